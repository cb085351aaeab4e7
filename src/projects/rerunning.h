#pragma once

#include "projects/starting.h"

// Going on with a sweep or a pipeline. Each of these reads the run's record and the queue first.
namespace outrigger::projects {

struct MoreTasks
{
    qsizetype count = 0;
    QList<slurm::GroupId> jobs;
};

/// Returns true for a run that is no sweep, and has had all its stretches without finishing.
bool canGetMoreStretches(const Run& run, const cluster::QueueSnapshot& queue);
/// Runs tasks of a sweep again, as part of it. Without `tasks`, those are the failed ones. Without a `repair`, they are
/// started as the latest batch was. A task or a run that has had all its stretches gets as many again, and goes on in
/// its folder.
Task<Result<MoreTasks>> rerunTasks(RunListPtr list, QString id, slurm::Tasks tasks = {},
                                   std::optional<Call> repair = {});
/// Adds a task for each point that the sweep lacks.
Task<Result<MoreTasks>> addPoints(RunListPtr list, QString id, Sweep points);

struct Resumption
{
    /// The project's folder on this computer, if the steps are to get today's code.
    QByteArray todaysCode;
    std::optional<Call> repair; ///< For the step from which it is run again.
    bool stopsAtLintErrors = true;
};

/// The steps that running again from this one would start: itself, those that wait for it, and failed ones that they
/// need.
QList<Run> stepsToRunAgain(const Run& from, const QMap<QString, Run>& runs, const cluster::QueueSnapshot& queue);
/// Runs those steps again, and cancels their waiting jobs. With the same code, a sweep keeps the tasks that succeeded.
Task<Result<QList<StartedRun>>> resumePipeline(RunListPtr list, QString from, Resumption how = {});

} // namespace outrigger::projects
