#pragma once

#include "slurm/job.h"

#include <QVariant>

/// A job as a row of the store.
namespace outrigger::cluster {

template <typename JobType, typename Visit>
void forEachColumn(JobType& job, Visit visit)
{
    visit("first_submit_time", job.firstSubmitTime);
    visit("raw_id", job.rawId);
    visit("state", job.state);
    visit("reason", job.reason);
    visit("dependency", job.dependency);
    visit("name", job.name);
    visit("user", job.user);
    visit("account", job.account);
    visit("partition", job.partition);
    visit("qos", job.qos);
    visit("submit_time", job.submitTime);
    visit("start_time", job.startTime);
    visit("end_time", job.endTime);
    visit("time_used", job.timeUsed);
    visit("time_limit", job.timeLimit);
    visit("seen_at", job.seenAt);
    visit("node_list", job.nodeList);
    visit("batch_host", job.batchHost);
    visit("nodes", job.nodes);
    visit("cpus", job.cpus);
    visit("memory", job.memory);
    visit("gpus", job.gpus);
    visit("gpu_type", job.gpuType);
    visit("exit_code", job.exitCode);
    visit("other_exit_code", job.otherExitCode);
    visit("exit_signal", job.exitSignal);
    visit("restarts", job.restarts);
    visit("earlier_attempts", job.earlierAttempts);
    visit("is_batch", job.isBatch);
    visit("work_dir", job.workDir);
    visit("command", job.command);
    visit("std_out", job.stdOut);
    visit("std_err", job.stdErr);
    visit("kind", job.purpose.kind);
    visit("owner", job.purpose.owner);
}

template <typename T>
QVariant toColumn(const T& value)
{
    return value;
}

/// Stores the attempts as a JSON list.
QVariant toColumn(const QList<slurm::Attempt>& attempts);
QVariant toColumn(slurm::Purpose::Kind kind);

inline QVariant toColumn(Seconds value)
{
    return qint64(value.count());
}

template <typename T>
QVariant toColumn(const std::optional<T>& value)
{
    return value ? toColumn(*value) : QVariant();
}

template <typename T>
void fromColumn(const QVariant& column, T& value)
{
    value = column.value<T>();
}

void fromColumn(const QVariant& column, QList<slurm::Attempt>& attempts);
void fromColumn(const QVariant& column, slurm::Purpose::Kind& kind);

inline void fromColumn(const QVariant& column, Seconds& value)
{
    value = Seconds(column.toLongLong());
}

template <typename T>
void fromColumn(const QVariant& column, std::optional<T>& value)
{
    if (!column.isNull())
        fromColumn(column, value.emplace());
}

} // namespace outrigger::cluster
