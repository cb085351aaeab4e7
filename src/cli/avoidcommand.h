#pragma once

#include "cli/command.h"
#include "health/faults.h"

namespace outrigger::cli {

Command avoidCommand();

/// From now on keeps the cluster's submissions off its faulty nodes, and says so when another is found.
void watchForFaults(cluster::Cluster& cluster);
/// For a command that needs no login: it tries one, without a prompt, only if a check's result may be waiting.
Task<Result<>> catchUpOnChecks(cluster::ClusterPtr cluster);
/// For marking jobs, once the queue has been read. What cannot be brought up to date is reported, and left as it was.
Task<health::KnownFaults> currentFaults(cluster::ClusterPtr cluster);

} // namespace outrigger::cli
