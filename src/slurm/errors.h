#pragma once

#include "core/process.h"
#include "slurm/jobid.h"

namespace outrigger::slurm {

/// The cause and next step for a Slurm command that failed. Accounting that is switched off is `NotFound`.
Error explainFailure(const QByteArray& program, const Output& output);

/// Whether sacct refused a period because it is too long, or holds too many jobs.
bool isPeriodTooLong(const Error& error);

/// sbatch's answer to `--parsable`, among whatever else a site's wrapper printed. `Refused` if no job was made,
/// and `TimedOut` if one may have been.
Result<GroupId> readSubmission(const Output& output);

} // namespace outrigger::slurm
