#pragma once

#include "cluster/cluster.h"

namespace outrigger::cluster {

/// Requeues the jobs, and keeps them off the avoided nodes, unless that would leave a job too few nodes. See
/// `JobTracker::act` for `seenIn`.
Task<Result<>> requeueOffAvoidedNodes(ClusterPtr cluster, QStringList ids, SnapshotPtr seenIn);

} // namespace outrigger::cluster
