#pragma once

#include "cluster/jobgroup.h"

#include <QSet>

// The window and the command line share one store, so each takes up what the other has learnt about a job.

namespace outrigger::cluster {

/// Returns the jobs of which the store may know more than the queue's rows `live` and the jobs in memory do.
QSet<slurm::GroupId> groupsToReload(const QList<slurm::Job>& live, const QList<JobGroup>& known);

/// Two processes that save at the same moment can leave a task in two rows. This keeps the one that says how it ended.
QList<slurm::Job> withEachTaskOnce(const QList<slurm::Job>& stored);

/// Replaces all rows of the jobs and arrays that `replacements` has rows of.
QList<slurm::Job> withGroupsReplaced(QList<slurm::Job> jobs, const QList<slurm::Job>& replacements);

} // namespace outrigger::cluster
