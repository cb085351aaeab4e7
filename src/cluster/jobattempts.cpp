#include "cluster/jobattempts.h"

#include <QMap>

namespace outrigger::cluster {

using slurm::Attempt;
using slurm::Job;

namespace {

/// The next attempt is submitted once the nodes have been cleaned, which a dead node can hold up.
constexpr qint64 longestCleanUp = 24 * 3600;
/// A job that has ended can be requeued only while Slurm remembers it, by default for five minutes.
constexpr qint64 longestRemembered = 600;

/// Guesses whether `later` is a requeue of `earlier`, for attempts that the queue never showed.
bool isNextAttempt(const Job& earlier, const Job& later)
{
    if (!earlier.endTime || !later.submitTime || earlier.workDir != later.workDir)
        return false;
    const qint64 pause = *later.submitTime - *earlier.endTime;
    if (earlier.state.startsWith("REQUEUE") || earlier.state == u"RESIZING")
        return pause <= longestCleanUp;
    const bool wasInterrupted = earlier.state == u"NODE_FAIL" || earlier.state == u"PREEMPTED";
    return earlier.name == later.name && pause <= (wasInterrupted ? longestCleanUp : longestRemembered);
}

} // namespace

SubmitTimes::SubmitTimes(const QList<Job>& seen)
{
    for (const Job& job : seen) {
        QList<Span>& spans = m_spans[job.key.group];
        const auto found = std::ranges::find(spans, job.firstSubmitTime, &Span::firstSubmitTime);
        const qint64 first = job.firstSubmitTime;
        Span& span = found != spans.end() ? *found : spans.emplaceBack(Span{first, first, first});
        if (!job.submitTime)
            continue;
        span.isExact = true;
        span.hasFirstAttempt = span.hasFirstAttempt || job.areAttemptsKnown();
        span.from = std::min({span.from, *job.submitTime, job.earlierAttempts.value(0).submitTime.value_or(first)});
        span.to = std::max(span.to, *job.submitTime);
    }
}

const SubmitTimes::Span* SubmitTimes::spanHolding(const Job& job) const
{
    const auto spans = m_spans.constFind(job.key.group);
    if (spans == m_spans.cend())
        return nullptr;
    const qint64 time = job.submitTime.value_or(job.firstSubmitTime);
    const Span* near = nullptr;
    for (const Span& span : *spans) {
        if (span.isExact && time >= span.from && time <= span.to)
            return &span;
        if (!span.isExact && std::abs(time - span.firstSubmitTime) <= clockTolerance)
            near = &span;
    }
    return near;
}

QList<Job> joinAttempts(const QList<Job>& records, const QList<Job>& seen)
{
    const SubmitTimes submitTimes(seen);
    std::vector<const Job*> order;
    order.reserve(records.size());
    for (const Job& record : records)
        order.push_back(&record);
    std::ranges::stable_sort(order, {}, [](const Job* record) { return record->submitTime; });

    QList<Job> jobs;
    jobs.reserve(records.size());
    std::vector<const SubmitTimes::Span*> spans;
    QHash<QString, qsizetype> latestById;
    for (const Job* record : order) {
        const SubmitTimes::Span* span = submitTimes.spanHolding(*record);
        const qsizetype at = latestById.value(record->id, -1);
        bool continues = false;
        if (at >= 0 && span && spans[at])
            continues = span == spans[at];
        else if (at >= 0)
            continues = !(span && span->hasFirstAttempt) && isNextAttempt(jobs[at], *record);

        Job job = *record;
        if (continues) {
            span = span ? span : spans[at];
            job.earlierAttempts = jobs[at].attempts();
            job.restarts = int(job.earlierAttempts.size());
        }
        job.firstSubmitTime = span ? span->firstSubmitTime : (continues ? jobs.at(at) : *record).firstSubmitTime;
        if (continues) {
            jobs[at] = std::move(job);
            spans[at] = span;
        } else {
            latestById.insert(record->id, jobs.size());
            jobs.append(std::move(job));
            spans.push_back(span);
        }
    }
    return jobs;
}

QList<Attempt> attemptsBefore(const Job& job, const QList<Attempt>& accounted, const QList<Attempt>& seen)
{
    QMap<qint64, Attempt> bySubmitTime;
    for (Attempt attempt : seen + accounted) {
        if (!attempt.submitTime || attempt.submitTime >= job.submitTime)
            continue;
        Attempt& kept = bySubmitTime[*attempt.submitTime];
        // Many sites do not account for GPUs.
        if (!attempt.gpus)
            attempt.gpus = kept.gpus ? kept.gpus : job.gpus;
        // Accounting can lag behind the queue.
        if (attempt.endTime || kept.state.isEmpty())
            kept = attempt;
    }
    return bySubmitTime.values();
}

void TaskIndex::add(const slurm::Identity& array, const slurm::Tasks& tasks)
{
    for (const int task : tasks)
        m_tasks[array].insert(task);
}

std::pair<slurm::Tasks, slurm::Tasks> TaskIndex::split(const Job& job) const
{
    const QSet<int> indexed = m_tasks.value(job.identity());
    std::pair<slurm::Tasks, slurm::Tasks> parts;
    for (const int task : slurm::tasksOf(job.id))
        (indexed.contains(task) ? parts.first : parts.second).push_back(task);
    return parts;
}

Job narrowedTo(Job job, const slurm::Tasks& tasks)
{
    if (std::ssize(tasks) != job.key.count) {
        job.setId(slurm::JobId::ofTasks(job.key.group, tasks));
        job.rawId = 0;
    }
    return job;
}

} // namespace outrigger::cluster
