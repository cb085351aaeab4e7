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
    std::optional<qint64> peakMemory; ///< Bytes on one node, with steps that ran side by side added up.
    std::optional<double> gpuBusy;    ///< From 0 to 1, over the job's GPUs.
    std::optional<qint64> gpuMemory;
    std::optional<double> peakCpus; ///< How many were busy while the busiest steps ran.
};

/// A finished job, with its usage over all attempts. As accounting gives it, one attempt.
struct Record
{
    bool operator==(const Record&) const = default;

    std::optional<double> gpuHours() const;
    std::optional<qint64> memoryPerNode() const;
    /// The parts of the request that were used, from 0 to 1. The time limit is for each attempt, so that share is
    /// the last one's.
    std::optional<double> timeShare() const;
    std::optional<double> cpuShare() const;
    std::optional<double> memoryShare() const;
    /// When it ended, or failing that when it was last seen.
    qint64 date() const { return job.endTime.value_or(job.seenAt); }

    qint64 clusterId = 0;
    QString cluster;
    slurm::Job job;
    Usage usage;
    bool isAccounted = false; ///< Accounting has told how it ended.
    QByteArray submitLine;
    QString cause;            ///< Of its failure, if it has been diagnosed.
    bool hasGpuFault = false; ///< It ran on a faulty GPU, or may have. The cause says which.
};

using Records = QList<Record>;

/// Makes jobs of accounting's attempts, and joins them with what the queue showed. Accounting's word on how a job
/// ended counts, and the queue adds what only it knew, such as the log's path. Each job and task is there once.
Records join(const Records& accounted, const QList<slurm::Job>& seen);
/// The finished jobs among these, newest first.
Records merge(const Records& accounted, const QList<slurm::Job>& seen);

struct Filter
{
    bool matches(const Record& record) const;

    QString text; ///< Each word must be part of the name, id, state, cause or a node's name.
    QString name;
    QString state; ///< Slurm's, or "failed" for any kind of failure. That of any attempt counts.
    QStringList nodes;
    std::optional<qint64> since;
    std::optional<qint64> until;
};

} // namespace outrigger::history
