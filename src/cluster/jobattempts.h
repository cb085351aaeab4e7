#pragma once

#include "slurm/job.h"

#include <QHash>
#include <QSet>

/// Tells the attempts of one job from jobs that merely have the same id. Slurm's records show both in the same way:
/// as one id with several submit times.
namespace outrigger::cluster {

/// How far this computer's clock is allowed to be from the cluster's, in seconds.
inline constexpr qint64 clockTolerance = 3600;

/// The submit times that the queue has shown for each job.
class SubmitTimes
{
public:
    struct Span
    {
        qint64 firstSubmitTime = 0;
        qint64 from = 0;
        qint64 to = 0;
        bool isExact = false;         ///< False for a job that was submitted and never listed.
        bool hasFirstAttempt = false; ///< True if nothing submitted before `from` can belong to the job.
    };

    explicit SubmitTimes(const QList<slurm::Job>& seen);

    /// Returns the span of the seen job that this row or record belongs to, or null if its submit time fits none.
    const Span* spanHolding(const slurm::Job& job) const;

private:
    QHash<slurm::GroupId, QList<Span>> m_spans;
};

/// Joins accounting's records, one for each attempt, into jobs. A job that was `seen` in the queue keeps the identity
/// that it has there.
QList<slurm::Job> joinAttempts(const QList<slurm::Job>& records, const QList<slurm::Job>& seen);

/// Merges the attempts in `accounted` and `seen` that came before the job's latest. If both have one, `accounted` wins.
QList<slurm::Attempt> attemptsBefore(const slurm::Job& job, const QList<slurm::Attempt>& accounted,
                                     const QList<slurm::Attempt>& seen);

/// A set of array tasks, grouped by array.
class TaskIndex
{
public:
    void add(const slurm::Job& job) { add(job.identity(), slurm::tasksOf(job.id)); }
    void add(const slurm::Identity& array, const slurm::Tasks& tasks);

    /// Splits the job's tasks into those that are in the index and those that are not.
    std::pair<slurm::Tasks, slurm::Tasks> split(const slurm::Job& job) const;

private:
    QHash<slurm::Identity, QSet<int>> m_tasks;
};

/// Returns a copy of the array's row that holds only these tasks.
slurm::Job narrowedTo(slurm::Job job, const slurm::Tasks& tasks);

} // namespace outrigger::cluster
