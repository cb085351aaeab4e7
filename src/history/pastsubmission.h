#pragma once

#include "history/jobhistory.h"
#include "history/rerun.h"

namespace outrigger::history {

/// How a job was submitted: from our own record, or else pieced together from Slurm and the script's file.
/// A task of an array gives the whole array; see `Rerun::restrictTo`.
Task<Result<Rerun>> findOriginalSubmission(JobHistoryPtr jobHistory, slurm::Job job);
/// As `findOriginalSubmission`, without what was meant for the first run alone.
Task<Result<Rerun>> findPastSubmission(JobHistoryPtr jobHistory, slurm::Job job);

/// Before Slurm 24.05, accounting does not say where a job wrote. For a job that was never seen in the queue, this
/// takes that from its command line and script.
Task<slurm::Job> withLogPaths(JobHistoryPtr jobHistory, slurm::Job job);

/// Returns an array's failed tasks, or none for a job that is not an array.
slurm::Tasks failedTasksOf(const cluster::JobGroup& group);

Rerun toRerun(const cluster::Submission& submission);
cluster::Submission toSubmission(const Rerun& rerun);

} // namespace outrigger::history
