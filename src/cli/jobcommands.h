#pragma once

#include "cli/command.h"

namespace outrigger::cli {

/// From now on says when avoided nodes have a bearing on a new job, and asks if too few others are left.
void reportAvoidance(cluster::Cluster& cluster);

Command jobsCommand();
Command submitCommand();
Command cancelCommand();

/// Reads the queue, and finds the job that the user means. `typed` becomes its id as the queue writes it.
Task<Result<slurm::Job>> findNamedJob(cluster::ClusterPtr cluster, slurm::TypedId* typed);

/// The fields that every listing of jobs shares. What is unknown is null.
QJsonObject jobToJson(const slurm::Job& job);

} // namespace outrigger::cli
