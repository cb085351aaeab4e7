#pragma once

#include "cluster/cluster.h"
#include "slurm/logpath.h"

namespace outrigger::logs {

struct LogLocation
{
    QByteArray path;        ///< Empty if the job has no log, or nothing is known of its name.
    bool isSettled = false; ///< False if `path` is only the likeliest name of a file that was not found.
};

/// The file that the job's latest attempt writes to. Where the job's record leaves more than one name, this looks on
/// the cluster for the one that has been written since the job started, and fails rather than choose among several.
/// `formerName` is one that the job may have had before.
Task<Result<LogLocation>> findLog(cluster::ClusterPtr cluster, slurm::Job job, slurm::Stream stream,
                                  QByteArray formerName = {});

} // namespace outrigger::logs
