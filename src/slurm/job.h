#pragma once

#include "core/duration.h"
#include "slurm/jobid.h"

#include <QByteArray>

namespace outrigger::slurm {

/// Slurm's many states, as users think of them. The order is that of the Jobs table.
enum class Phase : quint8 { Running, Waiting, Failed, Unknown, Cancelled, Done };

/// Our own state, for a job that left the queue without its end being seen.
inline constexpr QStringView forgottenState = u"UNKNOWN";

Phase phaseOf(const QString& state);

/// One row of the queue: a job, an array's task or waiting tasks, or a part of a heterogeneous job.
/// Times are seconds since 1970. What Slurm did not say is empty.
struct Job
{
    /// False, and no change, if `text` is no job id.
    bool setId(const QString& text);

    Phase phase() const { return phaseOf(state); }
    bool isActive() const { return phase() == Phase::Running || phase() == Phase::Waiting; }
    /// `timeUsed`, plus the time since it was read if the job runs. `now` is by this computer's clock.
    std::optional<Seconds> timeUsedAt(qint64 now) const;

    bool operator==(const Job&) const = default;

    QString id;
    JobId key;
    qint64 rawId = 0; ///< What %j stands for; each array task has its own.
    QString state;
    QString reason;
    QString dependency;

    QByteArray name;
    QString user;
    QString account;
    QString partition;
    QString qos;

    std::optional<qint64> submitTime;
    std::optional<qint64> startTime; ///< An estimate while the job waits.
    std::optional<qint64> endTime;   ///< Only once it has ended.
    std::optional<Seconds> timeUsed;
    std::optional<Seconds> timeLimit;
    qint64 seenAt = 0; ///< When the row was read, by this computer's clock.

    QString nodeList;
    QString batchHost;
    std::optional<int> nodes;
    std::optional<int> cpus;
    std::optional<qint64> memory; ///< Bytes, over all nodes.
    std::optional<int> gpus;      ///< Over all nodes; for an array, of each task.
    QString gpuType;

    std::optional<int> exitCode;
    std::optional<int> exitSignal;
    int restarts = 0;

    bool isBatch = true;
    QByteArray workDir;
    QByteArray command;
    QByteArray stdOut; ///< Patterns such as %j are still in these: see logpath.h.
    QByteArray stdErr;
};

} // namespace outrigger::slurm
