#pragma once

#include "projects/runrequest.h"

// Starting runs: the script is checked, the code is sent, and the job goes through the cluster's submitter.

namespace outrigger::projects {

struct StartedRun
{
    /// Says what was sent, and what the run costs of a quota.
    QString costInWords() const;

    Run run;
    Sending sending;
    qint64 newEntries = 0; ///< The files and folders that it adds on the cluster, apart from its results.
    QStringList warnings;  ///< About the script. They also end the run's remarks.
    std::optional<slurm::GroupId> environmentJob;
    QList<slurm::GroupId> jobs;
};

/// The ways in which outrigger.toml may name this cluster.
QStringList namesInConfig(const cluster::Cluster& cluster);

/// Runs the project as it is now, or an earlier run's code. The errors are those of `Submitter::submit()`: after
/// `TimedOut` there may be a job, and `NeedsUser` stands for errors in the script.
Task<Result<StartedRun>> startRun(RunListPtr list, RunRequest request);
/// Starts runs that belong together. They share one snapshot and one review, and the jobs of `replaced` are cancelled
/// once that is agreed. If one is refused after others were submitted, it and the later ones stay as not submitted.
Task<Result<QList<StartedRun>>> startRuns(RunListPtr list, QList<RunRequest> requests,
                                          QList<slurm::Purpose> replaced = {});
/// Starts the steps, which must be in running order. `common` gives all but their scripts and arguments.
Task<Result<QList<StartedRun>>> startPipeline(RunListPtr list, RunRequest common, QList<Step> steps);

} // namespace outrigger::projects
