#pragma once

#include "cluster/review.h"

namespace outrigger::cli {

/// Prints a job's cost and warnings. It asks only on a terminal, so a script that submits jobs never waits.
Task<bool> reviewOnTerminal(QString settingsFile, bool mayAsk, cluster::Review review);

} // namespace outrigger::cli
