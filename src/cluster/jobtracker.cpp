// The part of JobTracker that reads the queue and publishes snapshots.

#include "cluster/jobtracker.h"

#include "cluster/storedrows.h"
#include "core/logging.h"
#include "core/tr.h"
#include "slurm/factsquery.h"
#include "slurm/queue.h"

namespace outrigger::cluster {

using slurm::GroupId;
using slurm::Identity;
using slurm::Job;
using slurm::JobId;

namespace {

/// A Slurm cluster on which the user had a job this recently is asked for new ones at the start.
constexpr qint64 recentUseSeconds = 30 * 24 * 3600;

} // namespace

struct JobTracker::Reading
{
    QList<Job> mine;
    QList<JobGroup> others;
};

const JobGroup* QueueSnapshot::group(const GroupId& id) const
{
    const JobGroup* own = findGroup(mine, id);
    return own ? own : findGroup(others, id);
}

const JobGroup* QueueSnapshot::groupFor(const slurm::Purpose& purpose) const
{
    const auto isIt = [&](const JobGroup& each) { return each.first().purpose == purpose; };
    const auto found = std::find_if(mine.crbegin(), mine.crend(), isIt);
    return found == mine.crend() ? nullptr : &*found;
}

const Job* QueueSnapshot::find(const QString& id) const
{
    const std::optional<JobId> key = JobId::parse(id);
    const JobGroup* found = key ? group(key->group) : nullptr;
    return found ? found->find(*key) : nullptr;
}

JobTracker::JobTracker(Connection& connection, JobArchive archive)
    : m_connection(connection)
    , m_archive(std::move(archive))
{
    connect(&connection, &Connection::stateChanged, this, [this] {
        if (!m_connection.isConnected() && !m_connection.problem().cause.isEmpty())
            markStale(m_connection.problem());
    });
}

Task<> JobTracker::load()
{
    const auto turn = co_await guard(this, m_turn.enter());
    if (std::exchange(m_isLoaded, true))
        co_return;
    const Result<QList<Job>> jobs = co_await guard(this, m_archive.load());
    const Result<QSet<Identity>> withScript = co_await guard(this, m_archive.jobsWithScript());
    if (!jobs)
        emit storeFailed(jobs.error());
    m_scriptsAskedFor = withScript.valueOr({});
    m_saved = jobs.valueOr({});
    const qint64 recently = QDateTime::currentSecsSinceEpoch() - recentUseSeconds;
    for (const Job& job : std::as_const(m_saved)) {
        if (!job.key.group.cluster.isEmpty() && job.seenAt > recently)
            m_clustersWanted.insert(job.key.group.cluster);
    }
    const QHash<QString, Identity> none;
    co_await publish(m_saved, *m_snapshot, none);
}

Task<Result<>> JobTracker::refresh()
{
    const quint64 startedBefore = m_queriesStarted;
    if (!m_isLoaded)
        co_await load();
    const auto turn = co_await guard(this, m_turn.enter());
    if (m_queriesStarted == startedBefore) {
        ++m_queriesStarted;
        m_lastQuery = co_await readQueue();
        qCDebug(queueLog).noquote() << (m_lastQuery ? u"Read. Own jobs known: %1"_s.arg(m_snapshot->mine.size())
                                                    : "Not read. " + m_lastQuery.error().cause);
        if (!m_lastQuery)
            markStale(m_lastQuery.error());
    }
    co_return std::as_const(m_lastQuery);
}

Task<Result<JobTracker::Reading>> JobTracker::readCluster(QString cluster, bool isEveryone)
{
    slurm::QueueQuery query(isEveryone ? slurm::QueueQuery::Users::Everyone : slurm::QueueQuery::Users::Me);
    query.setCluster(cluster);
    const Result<QByteArray> output = co_await guard(this, m_connection.slurm(query.command()));
    if (!output)
        co_return output.error();

    const QString user = m_connection.facts().user;
    const auto parse = [=]() -> Result<Reading> {
        Result<QList<Job>> jobs = query.parse(*output, QDateTime::currentSecsSinceEpoch());
        if (!jobs)
            return jobs.error();
        const auto isMine = [&](const Job& job) { return !isEveryone || job.user == user; };
        Reading reading;
        std::ranges::copy_if(*jobs, std::back_inserter(reading.mine), isMine);
        jobs->removeIf([&](const Job& job) { return isMine(job) || !job.isActive(); });
        reading.others = groupJobs(std::move(*jobs));
        return reading;
    };
    co_return co_await guard(this, inBackground(parse));
}

Task<Result<>> JobTracker::readQueue()
{
    // Read before the queue, so that Slurm has all of these by the time that it is asked.
    const auto unlisted = co_await guard(this, m_archive.unlistedSubmissions());
    QList<UnlistedSubmission> submissions = unlisted.valueOr({});
    const auto inUse = co_await guard(this, m_archive.clustersInUse());
    QSet<QString> withJobs = inUse.valueOr({});
    for (const UnlistedSubmission& submission : std::as_const(submissions))
        withJobs.insert(submission.group.cluster);
    for (const JobGroup& group : m_snapshot->mine) {
        if (!group.id.cluster.isEmpty() && group.isActive())
            withJobs.insert(group.id.cluster);
    }
    QSet<QString> wanted = withJobs | std::exchange(m_clustersWanted, {});
    wanted.remove(QString());

    const bool isEveryone = m_isEveryoneWanted;
    const Result<Reading> reading = co_await readCluster(QString(), isEveryone);
    if (!reading)
        co_return reading.error();
    QList<Job> live = reading->mine;
    QueueSnapshot next{{}, reading->others};
    QHash<QString, Error> unread;
    for (const QString& cluster : std::as_const(wanted)) {
        const Result<Reading> other = co_await readCluster(cluster, false);
        if (other) {
            live += other->mine;
            continue;
        }
        Error problem = other.error();
        problem.cause = Tr::tr("Slurm cluster %1: %2").arg(cluster, problem.cause);
        unread.insert(cluster, problem);
        if (withJobs.contains(cluster))
            next.staleBecause = problem;
    }
    submissions.removeIf(
        [&](const UnlistedSubmission& submission) { return unread.contains(submission.group.cluster); });

    const QList<Job> known = co_await knownWith(live);
    qint64 lowestNumber = std::numeric_limits<qint64>::max();
    for (const Job& job : std::as_const(live))
        lowestNumber = std::min(lowestNumber, job.key.group.number);
    const Result<Purposes> recorded = co_await guard(this, m_archive.purposesFrom(lowestNumber));
    const auto merge = [known, live, unread, submissions, recorded, cancelled = m_cancelled] {
        const auto isUnread = [&](const Job& job) { return unread.contains(job.key.group.cluster); };
        QList<Job> asked = known;
        asked.removeIf(isUnread);
        QList<Job> jobs = mergeWithQueue(asked, live, cancelled, QDateTime::currentSecsSinceEpoch());
        std::ranges::copy_if(known, std::back_inserter(jobs), isUnread);
        const QHash<QString, Identity> submitted = matchSubmissions(submissions, jobs);
        Purposes purposes = recorded.valueOr({});
        for (const UnlistedSubmission& submission : submissions)
            purposes.insert(submitted.value(submission.tag), submission.purpose);
        assignPurposes(jobs, known, purposes);
        return std::pair(jobs, submitted);
    };
    const auto merged = co_await guard(this, inBackground(merge));

    m_unreadClusters = unread;
    m_listedGroups.clear();
    for (const Job& job : std::as_const(live))
        m_listedGroups.insert(job.key.group);
    m_cancelled.removeIf(
        [this](const QString& id) { return !m_listedGroups.contains(JobId::parse(id).value_or(JobId()).group); });
    for (const Identity& job : merged.second)
        m_scriptsAskedFor.insert(job);
    next.updatedAt = QDateTime::currentDateTimeUtc();
    if (isEveryone && next.others.isEmpty())
        next.areOthersHidden = co_await hidesOthersJobs();
    co_await publish(merged.first, next, merged.second);
    co_return success();
}

/// Another copy of the app may have stored more than the queue shows: a new job's earlier attempts, or that it has
/// cancelled waiting tasks. For such jobs, the stored rows replace the known ones.
Task<QList<Job>> JobTracker::knownWith(QList<Job> live)
{
    const auto choose = [live, before = m_snapshot] { return groupsToReload(live, before->mine); };
    const QSet<GroupId> groups = co_await guard(this, inBackground(choose));
    if (groups.isEmpty())
        co_return std::as_const(m_known);
    const QList<Job> stored = (co_await guard(this, m_archive.loadGroups(groups))).valueOr({});
    if (stored.isEmpty())
        co_return std::as_const(m_known);
    const auto replace = [stored, saved = m_saved, known = m_known] {
        return std::pair(withGroupsReplaced(saved, stored), withGroupsReplaced(known, withEachTaskOnce(stored)));
    };
    const auto replaced = co_await guard(this, inBackground(replace));
    m_saved = replaced.first;
    co_return replaced.second;
}

/// squeue itself gives no sign of it.
Task<bool> JobTracker::hidesOthersJobs()
{
    if (!m_hidesOthersJobs) {
        const Result<QByteArray> config = co_await guard(this, m_connection.slurm(slurm::FactsQuery::configCommand()));
        if (!config || !config->contains("PrivateData"))
            co_return false;
        slurm::Facts facts;
        slurm::FactsQuery::readConfig(*config, facts);
        m_hidesOthersJobs = facts.hidesOthersJobs;
    }
    co_return std::as_const(*m_hidesOthersJobs);
}

Task<> JobTracker::publish(QList<Job> jobs, QueueSnapshot snapshot, QHash<QString, Identity> submitted)
{
    const auto digest = [jobs, saved = m_saved, before = m_snapshot] {
        QList<Job> latest = jobs;
        const QList<Job> earlier = takeEarlierJobs(latest);
        const QList<JobGroup> groups = groupJobs(std::move(latest));
        const bool hasLooked = before->updatedAt.isValid();
        return std::tuple(groups, earlier, changesBetween(saved, jobs),
                          hasLooked ? eventsBetween(before->mine, groups) : QList<JobEvent>());
    };
    const auto digested = co_await guard(this, inBackground(digest));
    JobChanges changes = std::get<JobChanges>(digested);
    changes.submitted = submitted;

    m_known = jobs;
    snapshot.mine = std::get<QList<JobGroup>>(digested);
    snapshot.earlier = std::get<QList<Job>>(digested);
    if (!m_isEveryoneWanted) {
        snapshot.others.clear();
        snapshot.areOthersHidden = false;
    }
    if (!m_connection.isConnected())
        snapshot.staleBecause = m_snapshot->staleBecause;
    m_snapshot = std::make_shared<QueueSnapshot>(std::move(snapshot));
    emit snapshotChanged();
    for (const JobEvent& event : std::get<QList<JobEvent>>(digested))
        emit happened(event);

    if (changes.isEmpty())
        co_return;
    const Result<> saved = co_await guard(this, m_archive.save(changes));
    if (saved)
        m_saved = jobs;
    else
        emit storeFailed(saved.error());
}

void JobTracker::markStale(const Error& error)
{
    auto snapshot = std::make_shared<QueueSnapshot>(*m_snapshot);
    snapshot->staleBecause = error;
    m_snapshot = snapshot;
    emit snapshotChanged();
}

void JobTracker::setEveryoneWanted(bool wanted)
{
    if (std::exchange(m_isEveryoneWanted, wanted) != wanted && wanted)
        emit everyoneWanted();
}

bool JobTracker::isListed(const Identity& job) const
{
    const JobGroup* own = m_listedGroups.contains(job.group) ? findGroup(m_snapshot->mine, job.group) : nullptr;
    const JobGroup* listed = own ? own : findGroup(m_snapshot->others, job.group);
    return listed && listed->identity() == job;
}

} // namespace outrigger::cluster
