#pragma once

#include "projects/runlist.h"

// Removing old runs from a cluster. The user sees what they hold first.

namespace outrigger::projects {

struct CountedRun
{
    Run run;
    qint64 files = 0; ///< Of its results.
    qint64 bytes = 0;
};

/// All but the `kept` newest runs of each project, and those that the user has given a name or a note.
QList<Run> olderRuns(QList<Run> runs, int kept);

/// Counts the results of those of the runs that can be cleared: no job is waiting or running in their folders.
Task<Result<QList<CountedRun>>> countForClearing(RunListPtr list, QList<Run> runs);

/// Says how many runs and results would be deleted.
QString clearingInWords(const QList<CountedRun>& runs);

struct Clearing
{
    QStringList cleared;
    QStringList problems; ///< A sentence for each run that stays.
};

/// Removes the runs' folders and records, and the snapshots that no other run has. What links lead to stays. A run
/// whose results have changed since they were counted stays too.
Task<Result<Clearing>> clearRuns(RunListPtr list, QList<CountedRun> runs);

} // namespace outrigger::projects
