#pragma once

#include "slurm/job.h"

#include <QList>

namespace outrigger::history {

/// Slurm samples usage every 30 s by default, so it can miss all that a shorter job or step used.
inline constexpr Seconds shortestMeasured(120);
/// Times are in whole seconds, so the share of a shorter job or step would be mostly rounding.
inline constexpr Seconds shortestForCpuShare(10);

/// What a job used. What accounting did not measure is empty.
struct Usage
{
    bool operator==(const Usage&) const = default;

    std::optional<Seconds> cpuTime;
    std::optional<qint64> peakMemory; ///< Bytes on one node. Steps that ran at the same time are added up.
    std::optional<double> gpuBusy;    ///< From 0 to 1, over the job's GPUs.
    std::optional<qint64> gpuMemory;
    std::optional<double> peakCpus; ///< How many CPUs were busy while the busiest steps ran.
};

/// A finished job, with its usage over all attempts. A record straight from accounting covers only one attempt.
struct Record
{
    bool operator==(const Record&) const = default;

    std::optional<double> gpuHours() const;
    std::optional<qint64> memoryPerNode() const;
    /// These return the share of the request that was used, from 0 to 1. The time limit applies to each attempt, so the
    /// time share is that of the last attempt.
    std::optional<double> timeShare() const;
    std::optional<double> cpuShare() const;
    std::optional<double> memoryShare() const;
    /// Returns when the job ended or, if that is unknown, when it was last seen.
    qint64 date() const { return job.endTime.value_or(job.seenAt); }

    qint64 clusterId = 0;
    QString cluster;
    slurm::Job job;
    Usage usage;
    bool isAccounted = false; ///< True if accounting has reported how the job ended.
    QByteArray submitLine;
    QString cause;            ///< The cause of the job's failure, if it has been diagnosed.
    bool hasGpuFault = false; ///< It ran on a faulty GPU, or may have. The cause says which.
};

using Records = QList<Record>;

/// Combines accounting's attempts into jobs, and joins them with what the queue showed. Accounting decides how a job
/// ended, and the queue adds what only it knew, such as the log's path. Each job and task appears once.
Records join(const Records& accounted, const QList<slurm::Job>& seen);
/// Joins the jobs like `join`, but returns only the finished ones, newest first.
Records merge(const Records& accounted, const QList<slurm::Job>& seen);

struct Filter
{
    bool matches(const Record& record) const;

    QString text; ///< Each word must be part of the name, id, state, cause or a node's name.
    QString name;
    QString state; ///< A Slurm state, or "failed" for any kind of failure. It may match any attempt.
    QStringList nodes;
    std::optional<qint64> since;
    std::optional<qint64> until;
};

} // namespace outrigger::history
