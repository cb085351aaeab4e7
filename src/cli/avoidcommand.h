#pragma once

#include "cli/command.h"
#include "health/faults.h"

namespace outrigger::cli {

Command avoidCommand();

/// Prints a note whenever a check finds a faulty GPU, whose node new jobs then stay off.
void watchForFaults(cluster::Cluster& cluster);
/// Reads the results of checks that have ended. It logs in, without a prompt, only if a result may be waiting.
Task<Result<>> catchUpOnChecks(cluster::ClusterPtr cluster);
/// Returns the faulty GPUs, for marking jobs. Read the queue first. If the refresh fails, it prints the error and
/// returns what was known before.
Task<health::KnownFaults> currentFaults(cluster::ClusterPtr cluster);

} // namespace outrigger::cli
