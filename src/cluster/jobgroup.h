#pragma once

#include "slurm/job.h"

#include <QList>

#include <array>

namespace outrigger::cluster {

/// What one call of sbatch made: a job, an array with its tasks, or a heterogeneous job with its parts.
struct JobGroup
{
    /// Counts these jobs as one group, in their order, even if they have different numbers. There must be at least one.
    static JobGroup of(QList<slurm::Job> jobs);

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
    /// Finds the member with this id, or the range that holds this task. The group's own number finds `lead()`.
    const slurm::Job* find(const slurm::JobId& key) const;

    slurm::Identity identity() const { return first().identity(); }

    slurm::GroupId id;
    QList<slurm::Job> members;   ///< Sorted by task or part, and never empty.
    std::array<int, 6> counts{}; ///< Tasks in each phase.
    qsizetype leadIndex = 0;
};

/// Removes and returns the jobs whose id was reused by a later job. Each id then occurs once in `jobs`.
QList<slurm::Job> takeEarlierJobs(QList<slurm::Job>& jobs);

/// The groups are sorted by id. No two jobs may have the same id.
QList<JobGroup> groupJobs(QList<slurm::Job> jobs);
const JobGroup* findGroup(const QList<JobGroup>& groups, const slurm::GroupId& id);

/// Returns text such as "22 done, 4 running, 1 failed".
QString countsInWords(const JobGroup& group);

/// A change in a job that the user is notified of.
struct JobEvent
{
    enum class Kind { Started, FirstTaskFailed, Ended };

    Kind kind;
    JobGroup group;
};

/// An array starts with its first task and ends with its last, so that it cannot flood the desktop.
QList<JobEvent> eventsBetween(const QList<JobGroup>& before, const QList<JobGroup>& after);

} // namespace outrigger::cluster
