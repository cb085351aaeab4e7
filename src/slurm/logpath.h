#pragma once

#include "slurm/job.h"

namespace outrigger::slurm {

enum class Stream { Output, Errors };

/// The file that a job writes to, with %j and the like filled in. Empty for an interactive job, and while the
/// name depends on something not yet decided, such as the node.
QByteArray logPath(const Job& job, Stream stream);

/// Whether that file's name holds the job's number, so that jobs with other numbers write elsewhere.
bool logNamesJob(const Job& job, Stream stream);

} // namespace outrigger::slurm
