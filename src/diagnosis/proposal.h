#pragma once

#include "diagnosis/repair.h"
#include "history/jobhistory.h"

namespace outrigger::diagnosis {

/// A submission for the user to review. Nothing here submits it.
struct Proposal
{
    QByteArray originalScript;
    history::Rerun rerun;
    QString summary; ///< What changes, and why. Empty if nothing does.
};

/// Proposes running the job again unchanged. If `tasks` is not empty, only those tasks of an array run.
Task<Result<Proposal>> proposeRerun(history::JobHistoryPtr jobHistory, slurm::Job job, slurm::Tasks tasks);
/// Proposes the job with the finding's remedy applied. Fails with `Refused` if the remedy cannot help it.
Task<Result<Proposal>> proposeRepair(history::JobHistoryPtr jobHistory, slurm::Job job, slurm::Tasks tasks,
                                     JobFinding finding);
/// Applies the finding's remedy to a script that sbatch has refused.
Task<Result<Proposal>> proposeCorrection(cluster::ClusterPtr cluster, cluster::Submission refused, JobFinding finding);
/// Proposes the job with a request that fits what it used.
Task<Result<Proposal>> proposeRightSize(history::JobHistoryPtr jobHistory, history::Record record);

} // namespace outrigger::diagnosis
