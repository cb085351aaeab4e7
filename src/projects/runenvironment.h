#pragma once

#include "cluster/cluster.h"
#include "projects/run.h"

namespace outrigger::projects {

/// Looks for uv.lock, environment.yml and requirements.txt at the top, in that order.
EnvironmentRecipe recipeOf(const Manifest& files);

/// Returns true if building is worth offering: there is a recipe, and the script names no environment on the cluster.
bool couldUseBuiltEnvironment(const EnvironmentRecipe& recipe, const QByteArray& script);

struct RunEnvironment
{
    QByteArray folder;
    std::optional<slurm::GroupId> job; ///< Set while it is being built.
};

/// Finds the environment for the run's recipe, modules and container, and starts building it if nobody has.
Task<Result<RunEnvironment>> provideEnvironment(cluster::ClusterPtr cluster, Run run);

} // namespace outrigger::projects
