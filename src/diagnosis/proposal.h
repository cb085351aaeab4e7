#pragma once

#include "cluster/cluster.h"
#include "diagnosis/repair.h"

namespace outrigger::diagnosis {

/// A submission for the user to review. Nothing here submits it.
struct Proposal
{
    QByteArray originalScript;
    history::Rerun rerun;
    QString summary; ///< What changes, and why. Empty if nothing does.
};

/// The job as it was. `tasks`, unless empty, picks from an array.
Task<Result<Proposal>> proposeRerun(cluster::ClusterPtr cluster, slurm::Job job, slurm::Tasks tasks);
/// The job with the finding's remedy. `Refused` if the remedy cannot help it.
Task<Result<Proposal>> proposeRepair(cluster::ClusterPtr cluster, slurm::Job job, slurm::Tasks tasks,
                                     JobFinding finding);
/// A script that sbatch has refused, with the finding's remedy.
Task<Result<Proposal>> proposeCorrection(cluster::ClusterPtr cluster, cluster::Submission refused, JobFinding finding);
/// The job with a request that fits what it used.
Task<Result<Proposal>> proposeRightSize(cluster::ClusterPtr cluster, history::Record record);

} // namespace outrigger::diagnosis
