#include "notebooks/recipe.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "notebooks/tlskey.h"
#include "script/edits.h"
#include "script/miopen.h"
#include "script/move.h"
#include "script/setup.h"
#include "script/siterules.h"
#include "ssh/plainshell.h"
#include "tunnels/tunnel.h"

namespace outrigger::notebooks {
namespace {

constexpr QByteArrayView servingCommand = "sh \"$outrigger_notebook/serve.sh\" \"$outrigger_notebook\" ";

const QByteArrayList& interfaceNames()
{
    static const QByteArrayList names{"any", "lab", "classic", "tensorboard"};
    return names;
}

QByteArray preludeFor(const sites::Profile& profile, const QByteArray& notebooksFolder)
{
    return '\n' + ssh::plainShellLines() + "outrigger_notebooks=" + shellQuote(notebooksFolder) + "\noutrigger_route="
           + (profile.sshToNodes ? "hop" : "direct") + "\nIFS= read -r -d '' outrigger_serve <<'OUTRIGGER_END'\n"
           + resource("remote/notebooks/serve.sh") + "OUTRIGGER_END\n" + resource("remote/notebooks/job.sh");
}

/// An unknown vendor counts as AMD here, since an unused cache folder does no harm.
bool needsMiopenCache(const Recipe& recipe, const script::Request& request, const script::Target& target)
{
    const sites::Vendor vendor =
        target.vendorFor(QString::fromUtf8(request.partitions.value(0)), QString::fromUtf8(request.gpus.type));
    return vendor != sites::Vendor::Nvidia
           && !QByteArray(recipe.script + recipe.setup).contains("MIOPEN_USER_DB_PATH=");
}

QByteArray lastStepsFor(const Recipe& recipe, bool isInContainer, bool hasMiopenCache)
{
    QByteArray steps = QByteArray(recipe.setup).replace("\r\n", "\n").trimmed() + "\n\ntrap - ERR\n";
    if (hasMiopenCache)
        steps += script::miopenCacheLines(script::MiopenFiles::Cache).join('\n') + '\n';
    for (const char* variable : {"APPTAINER_BIND", "SINGULARITY_BIND"}) {
        if (isInContainer)
            steps += QByteArray("export V=\"${V:+$V,}$outrigger_notebook\"\n").replace('V', variable);
    }
    return steps;
}

} // namespace

QByteArray interfaceName(Interface interface)
{
    return interfaceNames()[int(interface)];
}

std::optional<Interface> interfaceNamed(const QByteArray& name)
{
    const qsizetype index = interfaceNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Interface(index));
}

Recipe usualRecipe(const script::Target& target)
{
    QByteArray text = "#!/bin/bash\n#SBATCH --time=02:00:00\n#SBATCH --nodes=1\n#SBATCH --gres=gpu:1\n"
                      "#SBATCH --cpus-per-task=4\n#SBATCH --mem=16G\n\njupyter lab\n";
    const auto lacksGpus = [](const slurm::Partition& partition) { return partition.gpus.isEmpty(); };
    if (target.facts && !target.facts->partitions.isEmpty() && std::ranges::all_of(target.facts->partitions, lacksGpus))
        text = script::withGpus(text, {}, 0, target.profile.gpuOption);
    return {script::fitToTarget(text, target)};
}

Result<cluster::Submission> submissionFor(const Recipe& recipe, const script::Target& target,
                                          const QByteArray& stateFolder)
{
    const sites::Profile& profile = target.profile;
    const script::Script chosen(recipe.script);
    const script::Request request = script::Request::of(chosen);
    QByteArray command = servingCommand.toByteArray() + interfaceName(recipe.interface);
    if (profile.srunRestatesRequest && request.gpus.count > 0)
        command.prepend("srun " + script::restatedRequest(request, profile) + ' ');

    const script::Script serving(script::withCommand(recipe.script, command, profile));
    QByteArray text = serving.text();
    const qsizetype commandAt = text.lastIndexOf(servingCommand);
    if (commandAt < 0)
        return Error(Error::Kind::Refused, Tr::tr("This notebook's settings cannot be read."),
                     Tr::tr("Make the choice again, and save it over the preset."));
    const bool isInContainer = !script::containerOf(chosen, profile).isEmpty();
    text.insert(text.lastIndexOf('\n', commandAt) + 1,
                lastStepsFor(recipe, isInContainer,
                             recipe.interface != Interface::TensorBoard && needsMiopenCache(recipe, request, target)));
    const QByteArray folder = stateFolder + "/notebooks";
    const bool isTensorBoard = recipe.interface == Interface::TensorBoard;
    if (isTensorBoard)
        text.insert(serving.header().end, "cat >\"$outrigger_notebook/board.py\" <<'OUTRIGGER_END'\n"
                                              + resource("remote/notebooks/board.py") + "OUTRIGGER_END\n");
    text.insert(serving.header().end, preludeFor(profile, folder));

    cluster::Submission submission;
    submission.script = text;
    submission.fileName = "jupyter.sh";
    submission.workDir = recipe.folder;
    submission.purpose.kind = slurm::Purpose::Kind::Notebook;
    // These are options rather than directives, since the user's SBATCH_* variables would override directives.
    submission.options = {"--job-name=outrigger-" + (isTensorBoard ? "tensorboard"_ba : "jupyter"_ba),
                          "--output=" + QByteArray(folder).replace('%', "%%") + "/outrigger-%j.log"};
    return submission;
}

Task<Result<QString>> submitNotebook(cluster::ClusterPtr cluster, Recipe recipe)
{
    const Result<> allowed = co_await tunnels::checkForwardingAllowed(cluster);
    if (!allowed)
        co_return allowed.error();
    cluster::Connection& connection = cluster->connection();
    const script::Target target{cluster->profile(), cluster->facts().current()};
    const auto submission = submissionFor(recipe, target, connection.facts().stateFolder);
    if (!submission)
        co_return submission.error();
    const Result<QByteArray> key = makeTlsKey();
    if (!key)
        co_return key.error();

    // Slurm does not create a log's folder.
    QByteArrayList arguments{"prepare"};
    for (const QString& job : notebookJobsIn(*cluster->jobs().snapshot()))
        arguments.append(job.toLatin1());
    ssh::Command prepare = connection.stateScript("notebooks/tidy.sh", arguments);
    prepare.input = *key;
    const Result<Output> prepared = co_await connection.run(prepare);
    if (!prepared)
        co_return prepared.error();
    if (prepared->exitCode == cluster::Connection::stateFolderUnusable)
        co_return Error(Error::Kind::Refused,
                        Tr::tr("The notebook was not started: %1 cannot be written.")
                            .arg(displayText(connection.facts().stateFolder)),
                        Tr::tr("Free some quota there, or edit the cluster and change “Outrigger's folder”."),
                        prepared->complaint());

    const Result<slurm::GroupId> id = co_await cluster->submitter().submit(*submission);
    if (!id)
        co_return id.error();
    co_return id->text();
}

QString programOf(const slurm::Job& job)
{
    return job.isNotebook() && job.name == "outrigger-tensorboard" ? u"TensorBoard"_s : u"Jupyter"_s;
}

QStringList notebookJobsIn(const cluster::QueueSnapshot& queue)
{
    QStringList ids;
    for (const cluster::JobGroup& group : queue.mine) {
        const slurm::Job& job = group.first();
        if (job.isNotebook() && job.isActive() && job.state != "COMPLETING" && !group.hasParts())
            ids.append(job.id);
    }
    return ids;
}

} // namespace outrigger::notebooks
