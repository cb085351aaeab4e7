#pragma once

#include "cli/command.h"
#include "health/ledger.h"

namespace outrigger::cli {

/// Prints the checks as the options ask, and returns the exit status for their verdicts. With --last, the JSON has only
/// each node's first check.
int printChecks(const Invocation& invocation, const cluster::ClusterPtr& cluster, QList<health::NodeCheck> checks);

} // namespace outrigger::cli
