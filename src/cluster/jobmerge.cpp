#include "cluster/jobmerge.h"

#include "cluster/jobattempts.h"
#include "cluster/submission.h"

#include <QRegularExpression>

namespace outrigger::cluster {

using slurm::GroupId;
using slurm::Identity;
using slurm::Job;
using slurm::JobId;
using slurm::Tasks;

namespace {

using RowKey = std::pair<QString, qint64>;

RowKey rowKeyOf(const Job& job)
{
    return {job.id, job.firstSubmitTime};
}

/// Gives the rows the identity of the known job that they continue. Those of a new job get their earliest submit time.
void identify(QList<Job>& live, const QList<Job>& known)
{
    const SubmitTimes submitTimes(known);
    QHash<GroupId, const Job*> newest;
    QHash<RowKey, const Job*> rows;
    for (const Job& job : known) {
        rows.insert(rowKeyOf(job), &job);
        const Job*& holder = newest[job.key.group];
        if (!holder || holder->firstSubmitTime < job.firstSubmitTime)
            holder = &job;
    }

    QHash<GroupId, const Job*> earliest;
    for (const Job& job : std::as_const(live)) {
        const Job*& first = earliest[job.key.group];
        if (!first || job.submitTime < first->submitTime)
            first = &job;
    }
    QHash<GroupId, qint64> firstSubmitTimes;
    for (const Job* job : std::as_const(earliest)) {
        const Job* holder = newest.value(job->key.group);
        if (holder)
            holder = rows.value({job->id, holder->firstSubmitTime}, holder);
        const bool isRequeued = holder && job->restarts > 0 && job->command == holder->command
                                && job->workDir == holder->workDir
                                && (job->id != holder->id || job->restarts >= holder->restarts);
        const SubmitTimes::Span* span = submitTimes.spanHolding(*job);
        firstSubmitTimes.insert(job->key.group, span         ? span->firstSubmitTime
                                                : isRequeued ? holder->firstSubmitTime
                                                             : job->firstSubmitTime);
    }
    for (Job& job : live)
        job.firstSubmitTime = firstSubmitTimes.value(job.key.group);
}

/// The queue shows only the latest attempt, so the one before it is kept as it was last seen.
void carryAttempts(Job& live, const Job& known)
{
    live.earlierAttempts = known.earlierAttempts;
    // While the nodes of a requeued job are cleaned, its start is already an estimate for the next attempt.
    if (live.state == u"COMPLETING" && live.submitTime == known.submitTime) {
        if (!known.nodeList.isEmpty()) {
            live.startTime = known.startTime;
            live.nodeList = known.nodeList;
        } else if (live.restarts > known.restarts) {
            live.startTime.reset();
        }
    }
    if (live.submitTime == known.submitTime || known.nodeList.isEmpty())
        return;
    slurm::Attempt attempt = known.latestAttempt();
    if (!attempt.endTime) {
        attempt.state = "REQUEUED";
        attempt.timeUsed.reset();
        // The new submit time is the moment of the latest requeue.
        if (live.restarts <= known.restarts + 1)
            attempt.endTime = live.submitTime;
        if (attempt.startTime && attempt.endTime >= attempt.startTime)
            attempt.timeUsed = Seconds(*attempt.endTime - *attempt.startTime);
    }
    live.earlierAttempts.append(attempt);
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

/// Takes the outcome from accounting, and keeps what only the queue knew, such as the log's path.
Job withOutcome(Job job, const Job& accounted)
{
    const QList<slurm::Attempt> seen = job.earlierAttempts;
    if (job.submitTime && job.submitTime != accounted.submitTime)
        job.batchHost.clear();
    // The queue never listed this job, so only its submission was known.
    if (job.user.isEmpty()) {
        job.user = accounted.user;
        job.name = accounted.name;
        job.workDir = accounted.workDir;
        job.stdOut = accounted.stdOut;
        job.stdErr = accounted.stdErr;
    }
    job.setId(accounted.id);
    job.rawId = accounted.rawId;
    job.state = accounted.state;
    job.submitTime = accounted.submitTime;
    job.startTime = accounted.startTime;
    job.endTime = accounted.endTime;
    job.timeUsed = accounted.timeUsed;
    job.nodeList = accounted.nodeList;
    job.exitCode = accounted.exitCode;
    job.otherExitCode = accounted.otherExitCode;
    job.exitSignal = accounted.exitSignal;
    job.earlierAttempts = attemptsBefore(job, accounted.earlierAttempts, seen);
    job.restarts = int(job.earlierAttempts.size());
    return job;
}

/// What accounting says of the parts of one job that have ended.
struct Outcomes
{
    QList<const Job*> all;
    QHash<QString, const Job*> byId;
    QHash<int, const Job*> byTask;
};

/// Fills in a forgotten row from accounting. The result can be several rows, plus one for tasks that are still unknown.
QList<Job> settled(const Job& job, const Outcomes& outcomes)
{
    // Accounting can lag behind the queue by a whole attempt.
    const auto isLatest = [&](const Job* record) { return record && record->submitTime >= job.submitTime; };
    QList<Job> rows;
    if (!job.key.isArray()) {
        // A job that was never listed may turn out to be an array, or to have parts.
        const bool isWhole = job.key.kind == JobId::Kind::Plain;
        for (const Job* record : isWhole ? outcomes.all : QList{outcomes.byId.value(job.id)}) {
            if (isLatest(record))
                rows.append(withOutcome(job, *record));
        }
        return rows.isEmpty() ? QList{job} : rows;
    }
    QHash<const Job*, Tasks> tasksByRecord;
    for (const int task : slurm::tasksOf(job.id)) {
        const Job* record = outcomes.byTask.value(task);
        tasksByRecord[isLatest(record) ? record : nullptr].push_back(task);
    }
    rows.reserve(tasksByRecord.size());
    for (const auto& [record, tasks] : tasksByRecord.asKeyValueRange())
        rows.append(record ? withOutcome(job, narrowedTo(*record, tasks)) : narrowedTo(job, tasks));
    return rows;
}

} // namespace

QList<Job> mergeWithQueue(const QList<Job>& known, QList<Job> live, const QStringList& cancelled, qint64 now)
{
    identify(live, known);
    QHash<RowKey, qsizetype> liveRows;
    QSet<Identity> liveGroups;
    TaskIndex liveTasks;
    for (qsizetype row = 0; row < live.size(); ++row) {
        liveRows.insert(rowKeyOf(live[row]), row);
        liveGroups.insert(live[row].identity());
        liveTasks.add(live[row]);
    }
    QMultiHash<GroupId, QString> cancelledIds;
    for (const QString& id : cancelled)
        cancelledIds.insert(JobId::parse(id).value_or(JobId()).group, id);

    live.reserve(known.size());
    for (const Job& job : known) {
        if (const qsizetype row = liveRows.value(rowKeyOf(job), -1); row >= 0) {
            carryAttempts(live[row], job);
            continue;
        }
        if (job.key.kind == JobId::Kind::Plain && liveGroups.contains(job.identity()))
            continue;
        if (!job.key.isArray()) {
            live.append(asGone(job, false, now));
            continue;
        }
        // Tasks leave their range as they start, and a waiting one that is cancelled leaves no record at all.
        const Tasks unlisted = liveTasks.split(job).second;
        if (unlisted.empty())
            continue;
        const Job rest = narrowedTo(job, unlisted);
        TaskIndex cancelledTasks;
        if (job.phase() == slurm::Phase::Waiting) {
            for (const QString& id : cancelledIds.values(job.key.group))
                cancelledTasks.add(job.identity(), slurm::tasksOf(id));
        }
        const auto [ours, others] = cancelledTasks.split(rest);
        if (!ours.empty())
            live.append(asGone(narrowedTo(rest, ours), true, now));
        if (!others.empty())
            live.append(asGone(narrowedTo(rest, others), false, now));
    }
    return live;
}

QList<Job> mergeWithAccounting(const QList<Job>& known, const QList<Job>& records)
{
    QHash<GroupId, qint64> newest;
    for (const Job& job : known)
        newest[job.key.group] = std::max(newest.value(job.key.group), job.firstSubmitTime);

    const QList<Job> accounted = joinAttempts(records, known);
    QList<Job> jobs;
    jobs.reserve(std::max(known.size(), accounted.size()));
    QHash<Identity, Outcomes> outcomes;
    QHash<std::pair<QString, qint64>, const Job*> byJob;
    for (const Job& record : accounted) {
        byJob.insert({record.id, record.firstSubmitTime}, &record);
        // Accounting can lag behind the queue.
        if (record.isActive())
            continue;
        Outcomes& ofJob = outcomes[record.identity()];
        ofJob.all.append(&record);
        ofJob.byId.insert(record.id, &record);
        for (const int task : slurm::tasksOf(record.id)) {
            // The record of the waiting tasks can still name one that has since got its own.
            if (record.key.kind == JobId::Kind::Task || !ofJob.byTask.contains(task))
                ofJob.byTask.insert(task, &record);
        }
        if (record.firstSubmitTime > newest.value(record.key.group, record.firstSubmitTime))
            jobs.append(record);
    }
    for (Job job : known) {
        if (const Job* record = job.areAttemptsKnown() ? nullptr : byJob.value({job.id, job.firstSubmitTime}))
            job.earlierAttempts = attemptsBefore(job, record->attempts(), job.earlierAttempts);
        const auto found = job.state == slurm::forgottenState ? outcomes.constFind(job.identity()) : outcomes.cend();
        if (found == outcomes.cend())
            jobs.append(job);
        else
            jobs += settled(job, *found);
    }
    return jobs;
}

Job UnlistedSubmission::standIn() const
{
    Job job;
    job.setId(group.text());
    job.firstSubmitTime = sentAt;
    job.rawId = group.number;
    job.state = slurm::forgottenState.toString();
    job.name = fileName;
    job.workDir = workDir;
    job.seenAt = sentAt;
    return job;
}

bool UnlistedSubmission::made(const Job& job) const
{
    // The script's path holds the tag, unless a site's wrapper submits a copy.
    static const QRegularExpression tagged("/submissions/([a-z]{20})/script/");
    const QRegularExpressionMatch match = tagged.match(QString::fromLatin1(job.command));
    return job.key.group == group
           && (match.hasMatch() && !tag.startsWith(adoptedTag)
                   ? match.captured(1) == tag
                   : std::abs(job.firstSubmitTime - sentAt) <= clockTolerance);
}

QHash<QString, Identity> matchSubmissions(const QList<UnlistedSubmission>& submissions, QList<Job>& jobs)
{
    QHash<QString, Identity> identities;
    for (const UnlistedSubmission& submission : submissions) {
        // If two jobs match, the one submitted closer to `sentAt` wins.
        const auto distance = [&](const Job& job) { return std::abs(job.firstSubmitTime - submission.sentAt); };
        const Job* best = nullptr;
        for (const Job& job : std::as_const(jobs)) {
            if (job.key.group == submission.group && (!best || distance(job) < distance(*best)) && submission.made(job))
                best = &job;
        }
        identities.insert(submission.tag, (best ? *best : jobs.emplaceBack(submission.standIn())).identity());
    }
    return identities;
}

JobChanges changesBetween(const QList<Job>& before, const QList<Job>& after)
{
    QHash<RowKey, const Job*> old;
    for (const Job& job : before)
        old.insert(rowKeyOf(job), &job);

    std::vector<const Job*> changed;
    for (const Job& job : after) {
        const Job* previous = old.take(rowKeyOf(job));
        Job timeless = job;
        if (previous) {
            timeless.seenAt = previous->seenAt;
            timeless.timeUsed = previous->timeUsed;
        }
        if (!previous || timeless != *previous)
            changed.push_back(&job);
    }
    JobChanges changes;
    // Jobs are large, so a list that grew step by step would fill several times the memory that it needs.
    changes.changed.reserve(std::ssize(changed));
    for (const Job* job : changed)
        changes.changed.append(*job);
    changes.removed.reserve(old.size());
    for (const Job* job : std::as_const(old))
        changes.removed.append(*job);
    return changes;
}

} // namespace outrigger::cluster
