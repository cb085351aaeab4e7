#pragma once

#include "slurm/job.h"

/// Waiting jobs that Slurm will not start until somebody changes something.
namespace outrigger::slurm {

bool cannotStart(const Job& job);
/// Each task of an array counts.
int countThatCannotStart(const QList<Job>& jobs);
/// What the user can do about it. Empty for any other job.
QString stepToMakeItStart(const Job& job);

} // namespace outrigger::slurm
