#pragma once

#include "projects/runlist.h"

// From a run to its jobs: arrays that fit the cluster's limits, stretches and dependencies.
namespace outrigger::projects {

/// Tasks that are about to be submitted. Nothing of it has been recorded yet.
struct JobPlan
{
    qsizetype taskCount() const;

    Run run;   ///< With the points that are to be added.
    Call call; ///< With the secrets that the run's record lacks.
    QList<Batch> batches;
    QList<QByteArrayList> newPoints;
    bool ignoresAvoided = false;
    std::optional<bool> isGuarded;
};

/// Splits a sweep's `tasks` into arrays, or refuses if they are more than the user may submit. `alsoPlanned` counts the
/// jobs that will be submitted before these. The cluster's limits must have been loaded for a sweep.
Task<Result<JobPlan>> planJobs(cluster::ClusterPtr cluster, Run run, Call call, slurm::Tasks tasks,
                               qsizetype alsoPlanned = 0);
/// Stands for all of the plan's jobs in `cluster::reviewTogether()`.
cluster::Submission submissionForReview(const JobPlan& plan);

struct SubmittedJobs
{
    QList<slurm::GroupId> jobs;
    std::optional<slurm::GroupId> environmentJob;
    /// Why not all were submitted. After `TimedOut` there may be one more job.
    std::optional<Error> problem;
};

/// Adds to the error that other jobs have been submitted, and what to do about the rest.
Error partlySubmitted(const Run& run, Error error);
/// The run must be in the list, and its folder must exist.
Task<SubmittedJobs> submitPlan(RunListPtr list, JobPlan plan, bool isReviewed);

} // namespace outrigger::projects
