#pragma once

#include "slurm/job.h"

#include <QList>
#include <QSet>

/// Keeps the user's jobs across the queue's forgetting. Nothing here guesses how a job ended.
namespace outrigger::cluster {

/// `live` plus what was `known` and is no longer listed. Of those, what was still active gets `forgottenState`,
/// unless we cancelled it ourselves (`cancelled` holds such ids).
QList<slurm::Job> mergeWithQueue(const QList<slurm::Job>& known, const QList<slurm::Job>& live,
                                 const QStringList& cancelled, qint64 now);

/// Fills in forgotten jobs from accounting's records.
QList<slurm::Job> mergeWithAccounting(const QList<slurm::Job>& known, const QList<slurm::Job>& accounted);

struct JobChanges
{
    QList<slurm::Job> changed;
    QStringList removed;
};

/// What must be saved. The mere passing of time is no change.
JobChanges changesBetween(const QList<slurm::Job>& before, const QList<slurm::Job>& after);

} // namespace outrigger::cluster
