#pragma once

#include "cli/command.h"
#include "health/faults.h"

namespace outrigger::cli {

Command avoidCommand();

/// Prints a note whenever a check finds a faulty GPU, whose node new jobs then stay off.
void reportNewFaults(services::ClusterServices& services);
/// Reads the results of checks that have ended. It logs in, without a prompt, only if a result may be waiting.
Task<Result<>> catchUpOnChecks(services::ClusterServices* services);
/// Returns the faulty GPUs, for marking jobs. Read the queue first. If the refresh fails, it prints the error and
/// returns what was known before.
Task<health::KnownFaults> currentFaults(services::ClusterServices* services);

} // namespace outrigger::cli
