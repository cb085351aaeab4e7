#pragma once

#include "cluster/cluster.h"
#include "script/lint.h"

namespace outrigger::notebooks {

/// TensorBoard shows the recipe's folder, and answers Outrigger as Jupyter does.
enum class Interface { Any, Lab, Classic, TensorBoard };

/// Returns "any", "lab", "classic" or "tensorboard", untranslated.
QByteArray interfaceName(Interface interface);
std::optional<Interface> interfaceNamed(const QByteArray& name);

/// What the user chooses for a notebook.
struct Recipe
{
    bool operator==(const Recipe&) const = default;

    /// The request and the environment, as a script that the editor's form can show. Its command is replaced.
    QByteArray script;
    QByteArray folder; ///< Empty for the home folder.
    QByteArray setup;  ///< Bash, run after the script's modules and Python environment.
    Interface interface = Interface::Any;
};

/// Returns the default recipe: one GPU for two hours, fitted to the cluster.
Recipe usualRecipe(const script::Target& target);

Result<cluster::Submission> submissionFor(const Recipe& recipe, const script::Target& target,
                                          const QByteArray& stateFolder);

/// Returns the job's id. It submits nothing if the cluster forbids port forwarding.
Task<Result<QString>> submitNotebook(cluster::ClusterPtr cluster, Recipe recipe);

/// Returns "TensorBoard" or "Jupyter".
QString programOf(const slurm::Job& job);
/// The user's waiting and running notebook jobs, oldest first.
QStringList notebookJobsIn(const cluster::QueueSnapshot& queue);

} // namespace outrigger::notebooks
