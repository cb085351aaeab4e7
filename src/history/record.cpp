#include "history/record.h"

#include "cluster/jobattempts.h"
#include "core/hostlist.h"

#include <QHash>

#include <array>

namespace outrigger::history {
namespace {

template <typename T>
void fillIn(T& value, const T& other)
{
    if (value == T())
        value = other;
}

QStringList nodesOf(const slurm::Job& job)
{
    QStringList nodes = expandHostList(job.nodeList).valueOr({});
    for (const slurm::Attempt& attempt : job.earlierAttempts)
        nodes += expandHostList(attempt.nodeList).valueOr({});
    return nodes;
}

using IdAndTime = std::pair<QString, qint64>;

/// A figure that is missing for one attempt is unknown for the job, unless that attempt was too short to matter.
Usage usageOf(const QList<const Record*>& attempts)
{
    if (attempts.size() == 1)
        return attempts.first()->usage;
    const auto over = [&]<typename T>(std::optional<T> Usage::* figure, auto add) -> std::optional<T> {
        std::optional<T> all;
        for (const Record* attempt : attempts) {
            const std::optional<T>& one = attempt->usage.*figure;
            if (one)
                all = add(all.value_or(T()), *one, attempt->job.timeUsed.value_or(Seconds(0)));
            else if (attempt->job.timeUsed >= shortestMeasured)
                return std::nullopt;
        }
        return all;
    };
    const auto larger = [](auto a, auto b, Seconds) { return std::max(a, b); };
    double seconds = 0;
    const auto mean = [&seconds](double before, double one, Seconds time) {
        seconds += double(time.count());
        return seconds > 0 ? before + (one - before) * double(time.count()) / seconds : one;
    };
    return {.cpuTime = over(&Usage::cpuTime, [](Seconds a, Seconds b, Seconds) { return a + b; }),
            .peakMemory = over(&Usage::peakMemory, larger),
            .gpuBusy = over(&Usage::gpuBusy, mean),
            .gpuMemory = over(&Usage::gpuMemory, larger),
            .peakCpus = over(&Usage::peakCpus, larger)};
}

/// Copies the fields that are the same for all tasks of an array.
void fillInRequest(slurm::Job& job, const slurm::Job& seen)
{
    fillIn(job.stdOut, seen.stdOut);
    fillIn(job.stdErr, seen.stdErr);
    fillIn(job.command, seen.command);
    fillIn(job.workDir, seen.workDir);
    fillIn(job.memory, seen.memory);
    fillIn(job.timeLimit, seen.timeLimit);
    // Many sites do not account for GPUs.
    fillIn(job.gpus, seen.gpus);
    fillIn(job.gpuType, seen.gpuType);
    job.isBatch = seen.isBatch;
    job.purpose = seen.purpose;
}

void addSeen(Record& record, const slurm::Job& seen)
{
    slurm::Job& job = record.job;
    const QList<slurm::Attempt> accounted = job.attempts();
    // Accounting can lag behind the queue.
    if (job.isActive() || seen.submitTime > job.submitTime) {
        record.usage = {};
        record.isAccounted = false;
        job = seen;
        job.earlierAttempts = cluster::attemptsBefore(job, accounted, seen.earlierAttempts);
        return;
    }
    fillInRequest(job, seen);
    // A database that cannot store a character gives a question mark in its place.
    if (job.name.contains('?') && !seen.name.isEmpty())
        job.name = seen.name;
    job.earlierAttempts = cluster::attemptsBefore(job, accounted, seen.earlierAttempts);
    job.restarts = int(job.earlierAttempts.size());
    job.isIdReused = seen.isIdReused;
    if (seen.submitTime != job.submitTime)
        return;
    fillIn(job.batchHost, seen.batchHost);
    fillIn(job.reason, seen.reason);
    if (job.otherExitCode && seen.exitCode && !seen.otherExitCode) {
        job.exitCode = seen.exitCode;
        job.otherExitCode.reset();
    }
}

Records joinAccounted(const Records& attempts, const QList<slurm::Job>& seen)
{
    QHash<IdAndTime, const Record*> bySubmitTime;
    QList<slurm::Job> rows;
    rows.reserve(attempts.size());
    for (const Record& attempt : attempts) {
        bySubmitTime.insert({attempt.job.id, attempt.job.submitTime.value_or(0)}, &attempt);
        rows.append(attempt.job);
    }
    rows = cluster::joinAttempts(rows, seen);
    Records records;
    records.reserve(rows.size());
    for (slurm::Job& job : rows) {
        QList<const Record*> own;
        for (const slurm::Attempt& attempt : job.attempts())
            own.append(bySubmitTime.value({job.id, attempt.submitTime.value_or(0)}));
        Record& record = records.emplaceBack(Record{.job = std::move(job), .usage = usageOf(own)});
        record.isAccounted = !record.job.isActive();
        for (const Record* attempt : std::as_const(own))
            fillIn(record.submitLine, attempt->submitLine);
    }
    return records;
}

/// The queue and accounting fold an array's waiting tasks into rows in different ways, and neither keeps those rows up
/// to date. So a task's own row wins over a range, and otherwise the earlier row wins.
void keepEachTaskOnce(Records& records)
{
    const auto isOwnRow = [](const slurm::Job& job) {
        return job.key.kind == slurm::JobId::Kind::Task && (job.rawId > 0 || !job.nodeList.isEmpty());
    };
    cluster::TaskIndex listed;
    for (const Record& record : std::as_const(records)) {
        if (isOwnRow(record.job))
            listed.add(record.job);
    }
    for (Record& record : records) {
        if (!record.job.key.isArray() || isOwnRow(record.job))
            continue;
        const slurm::Tasks rest = listed.split(record.job).second;
        listed.add(record.job.identity(), rest);
        record.job = rest.empty() ? slurm::Job() : cluster::narrowedTo(record.job, rest);
    }
    records.removeIf([](const Record& record) { return record.job.id.isEmpty(); });
}

} // namespace

std::optional<double> Record::gpuHours() const
{
    std::optional<double> hours = job.areAttemptsKnown() ? job.latestAttempt().gpuHours() : std::nullopt;
    for (const slurm::Attempt& attempt : job.earlierAttempts) {
        const std::optional<double> more = attempt.gpuHours();
        hours = hours && more ? std::optional(*hours + *more) : std::nullopt;
    }
    return hours;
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
    const std::optional<Seconds> time = job.totalTimeUsed();
    if (!usage.cpuTime || time < shortestForCpuShare || job.cpus <= 0)
        return std::nullopt;
    return double(usage.cpuTime->count()) / double(time->count()) / *job.cpus;
}

std::optional<double> Record::memoryShare() const
{
    if (!usage.peakMemory || memoryPerNode() <= 0)
        return std::nullopt;
    return double(*usage.peakMemory) / double(*memoryPerNode());
}

Records join(const Records& accounted, const QList<slurm::Job>& seen)
{
    QHash<IdAndTime, const slurm::Job*> unmatched;
    QHash<slurm::Identity, const slurm::Job*> siblings;
    for (const slurm::Job& job : seen) {
        unmatched.insert({job.id, job.firstSubmitTime}, &job);
        siblings.insert(job.identity(), &job);
    }
    Records records = joinAccounted(accounted, seen);
    QSet<slurm::Identity> accountedJobs;
    for (Record& record : records) {
        slurm::Job& job = record.job;
        if (const slurm::Job* twin = unmatched.take({job.id, job.firstSubmitTime})) {
            addSeen(record, *twin);
        } else if (job.isActive()) {
            job = {};
        } else if (const slurm::Job* sibling = siblings.value(job.identity()); sibling && sibling->key.isArray()) {
            fillInRequest(job, *sibling);
            job.earlierAttempts = cluster::attemptsBefore(job, job.earlierAttempts, {});
        }
        accountedJobs.insert(job.identity());
    }
    for (const slurm::Job& job : seen) {
        // A job that was never listed may have turned out to be an array.
        const bool isReplaced = job.key.kind == slurm::JobId::Kind::Plain && accountedJobs.contains(job.identity());
        if (unmatched.contains({job.id, job.firstSubmitTime}) && !isReplaced)
            records.append({.job = job});
    }
    keepEachTaskOnce(records);

    QHash<QString, qint64> newest;
    for (const Record& record : std::as_const(records))
        newest[record.job.id] = std::max(newest.value(record.job.id), record.job.firstSubmitTime);
    for (Record& record : records)
        record.job.isIdReused = record.job.isIdReused || record.job.firstSubmitTime < newest.value(record.job.id);
    return records;
}

Records merge(const Records& accounted, const QList<slurm::Job>& seen)
{
    Records records = join(accounted, seen);
    records.removeIf([](const Record& record) { return record.job.isActive(); });
    // Records are large, so only their keys are sorted.
    std::vector<std::array<qint64, 4>> keys;
    keys.reserve(records.size());
    for (qsizetype row = 0; row < records.size(); ++row) {
        const Record& record = records.at(row);
        keys.push_back({record.date(), record.job.key.group.number, record.job.key.index, row});
    }
    std::sort(keys.begin(), keys.end());
    Records sorted;
    sorted.reserve(records.size());
    for (auto key = keys.crbegin(); key != keys.crend(); ++key)
        sorted.append(std::move(records[key->back()]));
    return sorted;
}

bool Filter::matches(const Record& record) const
{
    const slurm::Job& job = record.job;
    const QString jobName = QString::fromUtf8(job.name);
    const auto fits = [this](const QString& own) {
        return own.compare(state, Qt::CaseInsensitive) == 0
               || (state == u"failed" && slurm::phaseOf(own) == slurm::Phase::Failed);
    };
    const bool stateFits =
        state.isEmpty() || fits(job.state) || std::ranges::any_of(job.earlierAttempts, fits, &slurm::Attempt::state);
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
