#pragma once

#include "slurm/job.h"

#include <QByteArrayList>
#include <QVersionNumber>

namespace outrigger::slurm {

/// Before 22.05, a step that has a GPU keeps it from the job's own steps, even with --overlap.
bool stepsCanShareGpus(const QVersionNumber& version);

/// Returns the start of an srun command for a step beside the job's own. Where steps can share GPUs, the step sees all
/// of the job's GPUs on its nodes, and blocks no other step. `version` is null if it is unknown.
QByteArrayList overlappingStep(const Job& job, bool hasGpus, const QVersionNumber& version);

} // namespace outrigger::slurm
