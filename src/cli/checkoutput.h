#pragma once

#include "cli/command.h"
#include "health/ledger.h"

namespace outrigger::cli {

/// Prints them as the options ask, and gives the exit status that they amount to.
int printChecks(const Invocation& invocation, QList<health::NodeCheck> checks);

} // namespace outrigger::cli
