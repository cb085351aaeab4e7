#pragma once

#include "slurm/job.h"

#include <QList>

#include <array>

namespace outrigger::cluster {

/// What one call of sbatch made: a job, an array with its tasks, or a heterogeneous job with its parts.
struct JobGroup
{
    bool isArray() const { return first().key.isArray(); }
    bool hasParts() const { return first().key.kind != slurm::JobId::Kind::Plain; }
    bool isActive() const { return count(slurm::Phase::Running) + count(slurm::Phase::Waiting) > 0; }

    int count(slurm::Phase phase) const { return counts[size_t(phase)]; }
    int total() const;
    /// The phase that matters most: running before waiting, and any failure before success.
    slurm::Phase phase() const { return lead().phase(); }

    const slurm::Job& first() const { return members.first(); }
    /// The first member in the group's phase.
    const slurm::Job& lead() const { return members[leadIndex]; }
    /// The member with this id, or the range that holds this task. The group's own number gives the lead.
    const slurm::Job* find(const slurm::JobId& key) const;

    slurm::Identity identity() const { return first().identity(); }

    slurm::GroupId id;
    QList<slurm::Job> members;   ///< By task or part; never empty.
    std::array<int, 6> counts{}; ///< Tasks in each phase.
    qsizetype leadIndex = 0;
};

/// Takes out the jobs whose id has passed to a later one, and gives them. What is left has each id once.
QList<slurm::Job> takeEarlierJobs(QList<slurm::Job>& jobs);

/// Sorted by id. No two jobs may have the same one.
QList<JobGroup> groupJobs(QList<slurm::Job> jobs);
const JobGroup* findGroup(const QList<JobGroup>& groups, const slurm::GroupId& id);

/// "22 done, 4 running, 1 failed".
QString countsInWords(const JobGroup& group);

/// Something worth a notification.
struct JobEvent
{
    enum class Kind { Started, FirstTaskFailed, Ended };

    Kind kind;
    JobGroup group;
};

/// An array starts with its first task and ends with its last, so that it cannot flood the desktop.
QList<JobEvent> eventsBetween(const QList<JobGroup>& before, const QList<JobGroup>& after);

} // namespace outrigger::cluster
