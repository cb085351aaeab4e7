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
        bool hasFirstAttempt = false; ///< So that nothing before `from` can belong to the job.
    };

    explicit SubmitTimes(const QList<slurm::Job>& seen);

    /// Of the job that this row or record belongs to. Null if its submit time is none of theirs.
    const Span* spanHolding(const slurm::Job& job) const;

private:
    QHash<slurm::GroupId, QList<Span>> m_spans;
};

/// Makes jobs of accounting's records, which are one for each attempt. Those that were `seen` in the queue get the
/// identity that they have there.
QList<slurm::Job> joinAttempts(const QList<slurm::Job>& records, const QList<slurm::Job>& seen);

/// The attempts that either knows and that came before the latest of `job`. Where both know one, `accounted` wins.
QList<slurm::Attempt> attemptsBefore(const slurm::Job& job, const QList<slurm::Attempt>& accounted,
                                     const QList<slurm::Attempt>& seen);

/// The tasks that some rows name, by array.
class TaskIndex
{
public:
    void add(const slurm::Job& job) { add(job.identity(), slurm::tasksOf(job.id)); }
    void add(const slurm::Identity& array, const slurm::Tasks& tasks);

    /// The job's tasks that are in the index, and those that are not.
    std::pair<slurm::Tasks, slurm::Tasks> split(const slurm::Job& job) const;

private:
    QHash<slurm::Identity, QSet<int>> m_tasks;
};

/// The row for only these of its tasks.
slurm::Job narrowedTo(slurm::Job job, const slurm::Tasks& tasks);

} // namespace outrigger::cluster
