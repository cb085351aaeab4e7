#pragma once

#include "core/process.h"
#include "slurm/jobid.h"

namespace outrigger::slurm {

/// Returns the cause and next step for a Slurm command that failed. Accounting that is switched off gives `NotFound`.
Error explainFailure(const QByteArray& program, const Output& output);

/// Whether sacct refused a period because it is too long, or holds too many jobs.
bool isPeriodTooLong(const Error& error);

/// Finds sbatch's answer to `--parsable` among whatever else a site's wrapper printed. Fails with `Refused` if no job
/// was made, and with `TimedOut` if one may have been.
Result<GroupId> readSubmission(const Output& output);

} // namespace outrigger::slurm
