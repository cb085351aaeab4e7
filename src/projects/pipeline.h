#pragma once

#include "projects/run.h"

// How runs wait for one another. `runs` holds those of one cluster, by id.
namespace outrigger::projects {

/// In a step's folder, this holds a link to the folder of each earlier step.
inline constexpr char earlierStepsFolder[] = "outrigger-steps";

/// All that the run waits for, directly or not. The nearest come first.
QList<Run> runsBefore(const Run& run, const QMap<QString, Run>& runs);
/// The latest run of each of the pipeline's steps, each after those that it waits for.
QList<Run> stepsOfPipeline(const QString& pipeline, const QMap<QString, Run>& runs);
/// The names of the steps that the run waits for directly.
QStringList stepsAwaitedBy(const Run& run, const QMap<QString, Run>& runs);
/// Returns true if a task has failed, was cancelled or was never submitted.
bool cannotSucceed(const Run& run, const cluster::QueueSnapshot& queue);
/// The earliest failed run that keeps this one from ever starting.
std::optional<Run> blockerOf(const Run& run, const QMap<QString, Run>& runs, const cluster::QueueSnapshot& queue);
/// The conditions of --dependency with which a job starts once this run has succeeded. There are none if it has.
Result<QByteArrayList> conditionsForSuccessOf(const Run& run, const cluster::QueueSnapshot& queue);

} // namespace outrigger::projects
