#pragma once

#include "cluster/cluster.h"

namespace outrigger::cluster {

/// Requeues the jobs, and keeps them off the avoided nodes, unless that would leave one too few.
Task<Result<>> requeueOffAvoidedNodes(ClusterPtr cluster, QStringList ids);

} // namespace outrigger::cluster
