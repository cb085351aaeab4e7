#pragma once

#include "core/process.h"

namespace outrigger::slurm {

/// The cause and next step for a Slurm command that failed. Accounting that is switched off is `NotFound`.
Error explainFailure(const QByteArray& program, const Output& output);

/// sbatch's answer to `--parsable`, among whatever else a site's wrapper printed. `Refused` if no job was made,
/// and `TimedOut` if one may have been.
Result<qint64> readSubmission(const Output& output);

} // namespace outrigger::slurm
