#include "slurm/job.h"

#include <QHash>

namespace outrigger::slurm {

Phase phaseOf(const QString& state)
{
    static const QHash<QString, Phase> phases{
        {"PENDING", Phase::Waiting},       {"REQUEUED", Phase::Waiting},      {"REQUEUE_HOLD", Phase::Waiting},
        {"REQUEUE_FED", Phase::Waiting},   {"RESV_DEL_HOLD", Phase::Waiting}, {"SPECIAL_EXIT", Phase::Waiting},
        {"EXPEDITING", Phase::Waiting},    {"RUNNING", Phase::Running},       {"CONFIGURING", Phase::Running},
        {"COMPLETING", Phase::Running},    {"SUSPENDED", Phase::Running},     {"STOPPED", Phase::Running},
        {"RESIZING", Phase::Running},      {"SIGNALING", Phase::Running},     {"STAGE_OUT", Phase::Running},
        {"POWER_UP_NODE", Phase::Running}, {"COMPLETED", Phase::Done},        {"CANCELLED", Phase::Cancelled},
        {"REVOKED", Phase::Cancelled},     {"FAILED", Phase::Failed},         {"TIMEOUT", Phase::Failed},
        {"NODE_FAIL", Phase::Failed},      {"OUT_OF_MEMORY", Phase::Failed},  {"BOOT_FAIL", Phase::Failed},
        {"DEADLINE", Phase::Failed},       {"PREEMPTED", Phase::Failed},      {"LAUNCH_FAILED", Phase::Failed}};
    return phases.value(state, Phase::Unknown);
}

std::optional<double> Attempt::gpuHours() const
{
    if (timeUsed == Seconds(0) && nodeList.isEmpty())
        return 0;
    if (!gpus || !timeUsed)
        return std::nullopt;
    return *gpus * std::chrono::duration<double, std::ratio<3600>>(*timeUsed).count();
}

Attempt Job::latestAttempt() const
{
    const bool isWaiting = phase() == Phase::Waiting && !endTime;
    return {state, submitTime, isWaiting ? std::nullopt : startTime, endTime, timeUsed, nodeList, gpus};
}

std::optional<Seconds> Job::totalTimeUsed() const
{
    std::optional<Seconds> total = areAttemptsKnown() ? timeUsed : std::nullopt;
    for (const Attempt& attempt : earlierAttempts) {
        if (!total || !attempt.timeUsed || *total == unlimitedTime || *attempt.timeUsed == unlimitedTime)
            return std::nullopt;
        *total += *attempt.timeUsed;
    }
    return total;
}

bool Job::setId(const QString& text)
{
    const std::optional<JobId> parsed = JobId::parse(text);
    if (parsed) {
        id = text;
        key = *parsed;
    }
    return parsed.has_value();
}

std::optional<Seconds> Job::timeUsedAt(qint64 now) const
{
    if (!timeUsed || *timeUsed == unlimitedTime || state != "RUNNING")
        return timeUsed;
    const Seconds ticked = *timeUsed + Seconds(std::max<qint64>(now - seenAt, 0));
    // The estimate stops at the time limit, unless Slurm itself reported more.
    return std::min(ticked, std::max(timeLimit.value_or(unlimitedTime), *timeUsed));
}

} // namespace outrigger::slurm
