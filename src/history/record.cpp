#include "history/record.h"

#include "core/hostlist.h"

#include <QHash>

namespace outrigger::history {
namespace {

/// Times are in whole seconds, so the share of a shorter job would be mostly rounding.
constexpr Seconds shortestForCpuShare(10);

template <typename T>
void fillIn(T& value, const T& other)
{
    if (value == T())
        value = other;
}

QStringList nodesOf(const slurm::Job& job)
{
    return expandHostList(job.nodeList).valueOr({});
}

} // namespace

std::optional<double> Record::gpuHours() const
{
    if (!job.gpus || !job.timeUsed)
        return std::nullopt;
    return *job.gpus * std::chrono::duration<double, std::ratio<3600>>(*job.timeUsed).count();
}

std::optional<qint64> Record::memoryPerNode() const
{
    return job.memory > 0 ? std::optional(*job.memory / std::max(job.nodes.value_or(1), 1)) : std::nullopt;
}

std::optional<double> Record::timeShare() const
{
    if (!job.timeUsed || job.timeLimit <= Seconds(0) || job.timeLimit == unlimitedTime)
        return std::nullopt;
    return double(job.timeUsed->count()) / double(job.timeLimit->count());
}

std::optional<double> Record::cpuShare() const
{
    if (!usage.cpuTime || job.timeUsed < shortestForCpuShare || job.cpus <= 0)
        return std::nullopt;
    return double(usage.cpuTime->count()) / double(job.timeUsed->count()) / *job.cpus;
}

std::optional<double> Record::memoryShare() const
{
    if (!usage.peakMemory || memoryPerNode() <= 0)
        return std::nullopt;
    return double(*usage.peakMemory) / double(*memoryPerNode());
}

bool isSameRun(const slurm::Job& accounted, const slurm::Job& seen)
{
    // Slurm reuses ids once they wrap round or its database is reset, and a requeued job keeps its own.
    const bool isLater = seen.submitTime > accounted.submitTime && accounted.submitTime;
    return !isLater && (accounted.submitTime == seen.submitTime || accounted.name == seen.name || !seen.submitTime);
}

Record merge(Record accounted, const slurm::Job& seen)
{
    slurm::Job& job = accounted.job;
    fillIn(job.stdOut, seen.stdOut);
    fillIn(job.stdErr, seen.stdErr);
    fillIn(job.command, seen.command);
    fillIn(job.workDir, seen.workDir);
    fillIn(job.batchHost, seen.batchHost);
    fillIn(job.reason, seen.reason);
    fillIn(job.restarts, seen.restarts);
    fillIn(job.memory, seen.memory);
    fillIn(job.timeLimit, seen.timeLimit);
    // Many sites do not account for GPUs.
    fillIn(job.gpus, seen.gpus);
    fillIn(job.gpuType, seen.gpuType);
    job.isBatch = seen.isBatch;
    return accounted;
}

Records merge(const Records& accounted, const QList<slurm::Job>& seen)
{
    QHash<QString, slurm::Job> unmatched;
    for (const slurm::Job& job : seen)
        unmatched.insert(job.id, job);
    Records records;
    for (const Record& record : accounted) {
        const auto twin = unmatched.constFind(record.job.id);
        if (twin != unmatched.cend() && isSameRun(record.job, *twin)) {
            records.append(merge(record, *twin));
            unmatched.erase(twin);
        } else {
            records.append(record);
        }
    }
    for (const slurm::Job& job : std::as_const(unmatched))
        records.append({.job = job});
    records.removeIf([](const Record& record) { return record.job.isActive(); });
    std::ranges::sort(records, std::greater(), [](const Record& record) {
        return std::tuple(record.date(), record.job.key.group, record.job.key.index);
    });
    return records;
}

bool Filter::matches(const Record& record) const
{
    const slurm::Job& job = record.job;
    const QString jobName = QString::fromUtf8(job.name);
    const bool stateFits = state.isEmpty() || job.state.compare(state, Qt::CaseInsensitive) == 0
                           || (state == u"failed" && job.phase() == slurm::Phase::Failed);
    if (!stateFits || !jobName.contains(name, Qt::CaseInsensitive) || (since && record.date() < *since)
        || (until && record.date() >= *until))
        return false;
    if (nodes.isEmpty() && text.isEmpty())
        return true;
    const QStringList jobNodes = nodesOf(job);
    if (!nodes.isEmpty() && std::ranges::none_of(jobNodes, [&](const QString& node) { return nodes.contains(node); }))
        return false;
    const QString all = (QStringList{jobName, job.id, job.state, record.cause} + jobNodes).join(u'\n');
    return std::ranges::all_of(text.split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}

} // namespace outrigger::history
