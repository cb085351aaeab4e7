#pragma once

#include "cli/command.h"
#include "slurm/logpath.h"

namespace outrigger::cli {

/// Prints the log of a job or task until that has ended, and gives the exit status.
Task<int> followLog(history::JobHistoryPtr jobHistory, QString id, slurm::Identity identity, slurm::Stream stream);

Command logCommand();

} // namespace outrigger::cli
