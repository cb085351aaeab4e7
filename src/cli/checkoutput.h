#pragma once

#include "cli/command.h"
#include "health/ledger.h"

namespace outrigger::cli {

/// Prints them as the options ask, and gives the exit status that they amount to. With --last, JSON has only
/// each node's first.
int printChecks(const Invocation& invocation, cluster::Cluster& cluster, QList<health::NodeCheck> checks);

} // namespace outrigger::cli
