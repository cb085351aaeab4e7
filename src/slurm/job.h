#pragma once

#include "core/duration.h"
#include "slurm/jobid.h"

#include <QByteArray>
#include <QList>

namespace outrigger::slurm {

/// Slurm's many states, as users think of them. The order is that of the Jobs table.
enum class Phase : quint8 { Running, Waiting, Failed, Unknown, Cancelled, Done };

/// Our own state, for a job that left the queue without its end being seen.
inline constexpr QStringView forgottenState = u"UNKNOWN";

Phase phaseOf(const QString& state);

/// One run of a job. Slurm starts another under the same id, with a new submit time, when the job is requeued.
struct Attempt
{
    std::optional<double> gpuHours() const;
    bool operator==(const Attempt&) const = default;

    QString state;
    std::optional<qint64> submitTime;
    std::optional<qint64> startTime;
    std::optional<qint64> endTime;
    std::optional<Seconds> timeUsed;
    QString nodeList;
    std::optional<int> gpus;
};

/// What a job was submitted for. Slurm does not know this: it comes from the record of the submission.
struct Purpose
{
    enum class Kind : quint8 { Script, Notebook, GpuCheck, EnvironmentChange, Run, Editor };

    bool operator==(const Purpose&) const = default;

    Kind kind = Kind::Script;
    QString owner; ///< The tag of the check, or the id of the change or the run.
};

/// One row of the queue: a job, an array's task or waiting tasks, or a part of a heterogeneous job.
/// Times are seconds since 1970. What Slurm did not say is empty. The state, times and nodes are those of the
/// latest attempt.
struct Job
{
    /// Returns false and changes nothing if `text` is not a job id.
    bool setId(const QString& text);

    Phase phase() const { return phaseOf(state); }
    bool isActive() const { return phase() == Phase::Running || phase() == Phase::Waiting; }
    bool isNotebook() const { return purpose.kind == Purpose::Kind::Notebook; }
    bool isForEditor() const { return purpose.kind == Purpose::Kind::Editor; }
    bool isGpuCheck() const { return purpose.kind == Purpose::Kind::GpuCheck; }
    /// `timeUsed`, plus the time since it was read if the job runs. `now` is by this computer's clock.
    std::optional<Seconds> timeUsedAt(qint64 now) const;

    Identity identity() const { return {key.group, firstSubmitTime}; }
    /// Returns false for different jobs that have the same id.
    bool isSameJob(const Job& other) const { return id == other.id && firstSubmitTime == other.firstSubmitTime; }

    Attempt latestAttempt() const;
    /// Returns all attempts, oldest first.
    QList<Attempt> attempts() const { return earlierAttempts + QList<Attempt>{latestAttempt()}; }
    /// Returns false if the job has restarted more often than its known attempts account for.
    bool areAttemptsKnown() const { return earlierAttempts.size() >= restarts; }
    /// Returns the time used over all attempts.
    std::optional<Seconds> totalTimeUsed() const;

    bool operator==(const Job&) const = default;

    QString id;
    JobId key;
    /// The earliest submit time that was known when the job was first seen. It is the same for all of an array's
    /// tasks, and never changes, so it serves as part of a key.
    qint64 firstSubmitTime = 0;
    bool isIdReused = false; ///< A later job has the same id.
    qint64 rawId = 0;        ///< What %j stands for; each array task has its own.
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
    std::optional<qint64> endTime;   ///< Empty until the job has ended.
    std::optional<Seconds> timeUsed;
    std::optional<Seconds> timeLimit;
    qint64 seenAt = 0; ///< When the row was read, by this computer's clock.

    QString nodeList;
    QString batchHost;
    std::optional<int> nodes;
    std::optional<int> cpus;
    std::optional<qint64> memory; ///< Bytes, over all nodes.
    std::optional<int> gpus;      ///< The total over all nodes. For an array, it is that of one task.
    QString gpuType;

    std::optional<int> exitCode;
    std::optional<int> otherExitCode; ///< The other value that `exitCode` may have had, if accounting cannot tell.
    std::optional<int> exitSignal;
    int restarts = 0;
    QList<Attempt> earlierAttempts;

    bool isBatch = true;
    QByteArray workDir;
    QByteArray command;
    QByteArray stdOut; ///< Patterns such as %j are still in these: see logpath.h.
    QByteArray stdErr;
    Purpose purpose;
};

} // namespace outrigger::slurm
