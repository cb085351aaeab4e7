#pragma once

#include "history/jobhistory.h"
#include "history/rerun.h"

namespace outrigger::history {

/// Finds how a job was submitted, from our own record or else from Slurm and the script's file. For a task of an array
/// it returns the whole array; see `Rerun::restrictTo`.
Task<Result<Rerun>> findOriginalSubmission(JobHistoryPtr jobHistory, slurm::Job job);
/// As `findOriginalSubmission`, without what was meant for the first run alone.
Task<Result<Rerun>> findPastSubmission(JobHistoryPtr jobHistory, slurm::Job job);

/// Before Slurm 24.05, accounting does not record a job's log paths. For a job that was never seen in the queue, this
/// takes them from its command line and script.
Task<slurm::Job> withLogPaths(JobHistoryPtr jobHistory, slurm::Job job);

/// Returns an array's failed tasks, or none for a job that is not an array.
slurm::Tasks failedTasksOf(const cluster::JobGroup& group);

Rerun toRerun(const cluster::Submission& submission);
cluster::Submission toSubmission(const Rerun& rerun);

} // namespace outrigger::history
