#pragma once

#include "history/jobhistory.h"
#include "logs/logfinder.h"

namespace outrigger::history {

/// As `logs::findLog`, and with what the job's submission adds to its record: the log's name where Slurm has not kept
/// it, and the name that the job had before it was renamed.
Task<Result<logs::LogLocation>> findJobLog(JobHistoryPtr jobHistory, slurm::Job job, slurm::Stream stream);

} // namespace outrigger::history
