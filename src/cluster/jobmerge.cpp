#include "cluster/jobmerge.h"

#include <QHash>

namespace outrigger::cluster {

using slurm::Job;
using slurm::JobId;
using slurm::Tasks;

namespace {

/// The tasks that some rows name, by array.
class TaskIndex
{
public:
    void add(const QString& id, qint64 group)
    {
        for (const int task : slurm::tasksOf(id))
            m_tasks[group].insert(task);
    }

    /// The job's tasks that are in the index, and those that are not.
    std::pair<Tasks, Tasks> split(const Job& job) const
    {
        const QSet<int> indexed = m_tasks.value(job.key.group);
        std::pair<Tasks, Tasks> parts;
        for (const int task : slurm::tasksOf(job.id))
            (indexed.contains(task) ? parts.first : parts.second).push_back(task);
        return parts;
    }

private:
    QHash<qint64, QSet<int>> m_tasks;
};

Job narrowedTo(Job job, const Tasks& tasks)
{
    if (std::ssize(tasks) != job.key.count) {
        job.setId(JobId::ofTasks(job.key.group, tasks));
        job.rawId = 0;
    }
    return job;
}

Job asGone(Job job, bool wasCancelled, qint64 now)
{
    if (!job.isActive())
        return job;
    if (job.phase() == slurm::Phase::Waiting)
        job.startTime.reset();
    job.state = wasCancelled ? QStringLiteral("CANCELLED") : slurm::forgottenState.toString();
    job.reason.clear();
    job.timeUsed.reset();
    job.seenAt = now;
    return job;
}

/// Accounting knows how it ended; the queue knew the rest, such as the log's path.
Job withOutcome(Job job, const Job& accounted)
{
    job.setId(accounted.id);
    job.rawId = accounted.rawId;
    job.state = accounted.state;
    job.startTime = accounted.startTime;
    job.endTime = accounted.endTime;
    job.timeUsed = accounted.timeUsed;
    job.nodeList = accounted.nodeList;
    job.exitCode = accounted.exitCode;
    job.exitSignal = accounted.exitSignal;
    return job;
}

} // namespace

QList<Job> mergeWithQueue(const QList<Job>& known, const QList<Job>& live, const QStringList& cancelled, qint64 now)
{
    QSet<QString> liveIds;
    QSet<qint64> liveGroups;
    TaskIndex liveTasks;
    for (const Job& job : live) {
        liveIds.insert(job.id);
        liveGroups.insert(job.key.group);
        liveTasks.add(job.id, job.key.group);
    }
    TaskIndex cancelledTasks;
    for (const QString& id : cancelled)
        cancelledTasks.add(id, JobId::parse(id).value_or(JobId()).group);

    QList<Job> jobs = live;
    for (const Job& job : known) {
        if (liveIds.contains(job.id) || (job.key.kind == JobId::Kind::Plain && liveGroups.contains(job.key.group)))
            continue;
        if (!job.key.isArray()) {
            jobs.append(asGone(job, false, now));
            continue;
        }
        // Tasks leave their range as they start, and a waiting one that is cancelled leaves no record at all.
        const Tasks unlisted = liveTasks.split(job).second;
        if (unlisted.empty())
            continue;
        const Job rest = narrowedTo(job, unlisted);
        const auto [ours, others] =
            job.phase() == slurm::Phase::Waiting ? cancelledTasks.split(rest) : std::pair(Tasks(), unlisted);
        if (!ours.empty())
            jobs.append(asGone(narrowedTo(rest, ours), true, now));
        if (!others.empty())
            jobs.append(asGone(narrowedTo(rest, others), false, now));
    }
    return jobs;
}

QList<Job> mergeWithAccounting(const QList<Job>& known, const QList<Job>& accounted)
{
    QMultiHash<qint64, const Job*> records;
    for (const Job& record : accounted) {
        // Accounting can lag behind the queue.
        if (!record.isActive())
            records.insert(record.key.group, &record);
    }

    QList<Job> jobs;
    for (const Job& job : known) {
        if (job.state != slurm::forgottenState) {
            jobs.append(job);
            continue;
        }
        const Tasks all = slurm::tasksOf(job.id);
        TaskIndex settled;
        bool isSettled = false;
        for (const Job* record : records.values(job.key.group)) {
            Tasks shared;
            std::ranges::copy_if(slurm::tasksOf(record->id), std::back_inserter(shared),
                                 [&](int task) { return std::ranges::binary_search(all, task); });
            if (!shared.empty()) {
                jobs.append(withOutcome(job, narrowedTo(*record, shared)));
                settled.add(record->id, job.key.group);
            } else if (record->id == job.id || job.key.kind == JobId::Kind::Plain) {
                jobs.append(withOutcome(job, *record));
                isSettled = true;
            }
        }
        const Tasks open = settled.split(job).second;
        if (!isSettled && (!job.key.isArray() || !open.empty()))
            jobs.append(job.key.isArray() ? narrowedTo(job, open) : job);
    }
    return jobs;
}

JobChanges changesBetween(const QList<Job>& before, const QList<Job>& after)
{
    QHash<QString, const Job*> old;
    for (const Job& job : before)
        old.insert(job.id, &job);

    JobChanges changes;
    for (const Job& job : after) {
        const Job* previous = old.take(job.id);
        Job timeless = job;
        if (previous) {
            timeless.seenAt = previous->seenAt;
            timeless.timeUsed = previous->timeUsed;
        }
        if (!previous || timeless != *previous)
            changes.changed.append(job);
    }
    changes.removed = old.keys();
    return changes;
}

} // namespace outrigger::cluster
