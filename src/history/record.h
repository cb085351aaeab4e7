#pragma once

#include "slurm/job.h"

#include <QList>

namespace outrigger::history {

/// What a job used. What accounting did not measure is empty.
struct Usage
{
    bool operator==(const Usage&) const = default;

    std::optional<Seconds> cpuTime;
    std::optional<qint64> peakMemory; ///< Bytes on one node, in the step that used most.
    std::optional<double> gpuBusy;    ///< From 0 to 1, over the job's GPUs.
    std::optional<qint64> gpuMemory;
};

/// A finished job.
struct Record
{
    bool operator==(const Record&) const = default;

    std::optional<double> gpuHours() const;
    std::optional<qint64> memoryPerNode() const;
    /// The parts of the request that were used, from 0 to 1.
    std::optional<double> timeShare() const;
    std::optional<double> cpuShare() const;
    std::optional<double> memoryShare() const;
    /// When it ended, or failing that when it was last seen.
    qint64 date() const { return job.endTime.value_or(job.seenAt); }

    qint64 clusterId = 0;
    QString cluster;
    slurm::Job job;
    Usage usage;
    QByteArray submitLine;
    QString cause;            ///< Of its failure, if it has been diagnosed.
    bool hasGpuFault = false; ///< It ran on a faulty GPU, or may have. The cause says which.
};

using Records = QList<Record>;

bool isSameRun(const slurm::Job& accounted, const slurm::Job& seen);
/// Accounting's word on how a job ended, with what only the queue knew, such as the log's path.
Record merge(Record accounted, const slurm::Job& seen);
/// The finished jobs of both, newest first.
Records merge(const Records& accounted, const QList<slurm::Job>& seen);

struct Filter
{
    bool matches(const Record& record) const;

    QString text; ///< Each word must be part of the name, id, state, cause or a node's name.
    QString name;
    QString state; ///< Slurm's, or "failed" for any kind of failure.
    QStringList nodes;
    std::optional<qint64> since;
    std::optional<qint64> until;
};

} // namespace outrigger::history
