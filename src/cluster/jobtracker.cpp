#include "cluster/jobtracker.h"

#include "cluster/jobattempts.h"
#include "cluster/jobnames.h"
#include "core/text.h"
#include "core/tr.h"
#include "slurm/factsquery.h"
#include "slurm/outcomes.h"
#include "slurm/queue.h"

namespace outrigger::cluster {

using slurm::GroupId;
using slurm::Identity;
using slurm::Job;
using slurm::JobId;

namespace {

constexpr int mostAccountingTries = 2;
constexpr int mostGroupsPerAccountingQuery = 200;

Error notAJobId(const QString& text)
{
    return Error(Error::Kind::Refused, Tr::tr("“%1” is not a job id.").arg(text),
                 Tr::tr("Ids look like 1234, 1234_5 or 1234+1."));
}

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
        if (!m_lastQuery)
            markStale(m_lastQuery.error());
    }
    co_return m_lastQuery;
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
    QSet<QString> wanted = inUse.valueOr({}) | std::exchange(m_clustersWanted, {});
    for (const UnlistedSubmission& submission : std::as_const(submissions))
        wanted.insert(submission.group.cluster);
    for (const JobGroup& group : m_snapshot->mine) {
        if (!group.id.cluster.isEmpty() && group.isActive())
            wanted.insert(group.id.cluster);
    }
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
        next.staleBecause = other.error();
        next.staleBecause->cause = Tr::tr("Slurm cluster %1: %2").arg(cluster, other.error().cause);
        unread.insert(cluster, *next.staleBecause);
    }
    submissions.removeIf(
        [&](const UnlistedSubmission& submission) { return unread.contains(submission.group.cluster); });

    const QList<Job> known = co_await knownWith(live);
    const auto merge = [known, live, unread, submissions, cancelled = m_cancelled] {
        const auto isUnread = [&](const Job& job) { return unread.contains(job.key.group.cluster); };
        QList<Job> asked = known;
        asked.removeIf(isUnread);
        QList<Job> jobs = mergeWithQueue(asked, live, cancelled, QDateTime::currentSecsSinceEpoch());
        std::ranges::copy_if(known, std::back_inserter(jobs), isUnread);
        const QHash<QString, Identity> submitted = matchSubmissions(submissions, jobs);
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

/// A job that is new here and has been requeued may have been stored before that, by another copy of the app.
Task<QList<Job>> JobTracker::knownWith(QList<Job> live)
{
    QSet<GroupId> groups;
    for (const Job& job : std::as_const(live)) {
        if (job.restarts > 0 && !findGroup(m_snapshot->mine, job.key.group))
            groups.insert(job.key.group);
    }
    if (groups.isEmpty())
        co_return m_known;
    const Result<QList<Job>> stored = co_await guard(this, m_archive.loadGroups(groups));
    m_saved += stored.valueOr({});
    co_return m_known + stored.valueOr({});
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
    co_return *m_hidesOthersJobs;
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

Task<Result<>> JobTracker::act(slurm::Action action, QStringList ids, SnapshotPtr seenIn)
{
    const QStringList cancelledBefore = m_cancelled;
    const MakeCommand makeCommand = [this, action](const QStringList& some) {
        // Noted first, since a query that is already queued may see the result before we hear of it.
        if (action == slurm::Action::Cancel)
            m_cancelled += some;
        return slurm::actionCommand(action, some);
    };
    const Result<> done = co_await runOn(ids, seenIn, makeCommand);
    if (!done)
        m_cancelled = cancelledBefore;
    co_return done;
}

Task<Result<>> JobTracker::change(slurm::JobChange change, QStringList ids, SnapshotPtr seenIn)
{
    return runOn(std::move(ids), std::move(seenIn),
                 [change](const QStringList& some) { return slurm::changeCommand(change, some); });
}

Task<Result<>> JobTracker::runOn(QStringList ids, SnapshotPtr seenIn, MakeCommand makeCommand)
{
    QList<GroupId> groups;
    for (const QString& id : std::as_const(ids)) {
        const std::optional<slurm::TypedId> typed = slurm::TypedId::parse(id);
        if (!typed)
            co_return notAJobId(id);
        groups.append(typed->key.group);
    }
    if (groups.isEmpty())
        co_return success();
    Result<> done;
    if (seenIn)
        done = co_await checkUnchanged(groups, seenIn);
    if (!done)
        co_return done;

    const QList<QStringList> lists = slurm::splitByCluster(ids);
    for (const QStringList& list : lists) {
        const QByteArrayList command = makeCommand(list);
        const Result<QByteArray> output = co_await guard(this, m_connection.slurm(command));
        if (!output)
            done = output.error();
    }
    for (const GroupId& group : std::as_const(groups))
        m_clustersWanted.insert(group.cluster);
    emit actedOn(groups);
    co_return done;
}

Task<Result<>> JobTracker::checkUnchanged(QList<GroupId> groups, SnapshotPtr seenIn)
{
    for (const GroupId& group : std::as_const(groups))
        m_clustersWanted.insert(group.cluster);
    const Result<> read = co_await refresh();
    if (!read)
        co_return read;
    for (const GroupId& group : std::as_const(groups)) {
        if (m_unreadClusters.contains(group.cluster))
            co_return m_unreadClusters.value(group.cluster);
        if (const JobGroup* seen = findGroup(seenIn->mine, group); seen && !isListed(seen->identity())) {
            co_return Error(Error::Kind::NotFound,
                            Tr::tr("Job %1 has left the queue, so nothing was done.").arg(group.text()),
                            Tr::tr("Its id may now be another job's. Choose again from the list as it is now."));
        }
    }
    co_return success();
}

bool JobTracker::isListed(const Identity& job) const
{
    const JobGroup* own = m_listedGroups.contains(job.group) ? findGroup(m_snapshot->mine, job.group) : nullptr;
    const JobGroup* listed = own ? own : findGroup(m_snapshot->others, job.group);
    return listed && listed->identity() == job;
}

Task<Result<QByteArray>> JobTracker::script(Identity job)
{
    const auto stored = co_await guard(this, m_archive.script(job));
    if (stored && *stored)
        co_return **stored;

    // Slurm gives the script of whichever job has the number now.
    if (!isListed(job)) {
        m_clustersWanted.insert(job.group.cluster);
        const Result<> read = co_await refresh();
        if (!read)
            co_return read.error();
    }
    QByteArray text;
    if (isListed(job)) {
        const QByteArrayList words{"scontrol", "write", "batch_script", QByteArray::number(job.group.number), "-"};
        const Result<QByteArray> output =
            co_await guard(this, m_connection.slurm(slurm::onCluster(job.group.cluster, words)));
        if (!output && output.error().kind != Error::Kind::Refused)
            co_return output;
        text = output.valueOr({});
        m_scriptsAskedFor.insert(job);
    }
    // Every script starts so, and what comes before is a wrapper's.
    const qsizetype start = ('\n' + text).indexOf("\n#!");
    if (start < 0)
        co_return Error(
            Error::Kind::NotFound, Tr::tr("Slurm does not have this job's script."),
            Tr::tr("It keeps scripts only while a job is in the queue, and shows them only to their owner."));
    text.remove(0, start);
    const Result<> saved = co_await guard(this, m_archive.saveScript(job, text));
    if (!saved)
        emit storeFailed(saved.error());
    co_return text;
}

Task<Result<slurm::TypedId>> JobTracker::resolve(slurm::TypedId typed)
{
    const bool isClusterNamed = !typed.key.group.cluster.isEmpty();
    const Result<GroupId> group = co_await guard(this, withoutDefaultCluster(m_connection, typed.key.group));
    if (!group)
        co_return group.error();
    typed.key.group = *group;
    typed.id = slurm::idOn(group->cluster, typed.id);
    if (!group->cluster.isEmpty() && !m_listedGroups.contains(*group)) {
        m_clustersWanted.insert(group->cluster);
        co_await refresh();
        if (m_unreadClusters.contains(group->cluster) && !m_snapshot->group(*group))
            co_return m_unreadClusters.value(group->cluster);
    }

    QStringList ids = idsMeantBy(typed, isClusterNamed, m_snapshot->mine);
    if (ids.size() == 1) {
        typed.id = ids.first();
        typed.key = JobId::parse(typed.id).value_or(typed.key);
    }
    if (ids.size() <= 1)
        co_return typed;
    const Result<QString> ownName = co_await guard(this, defaultClusterName(m_connection));
    for (QString& id : ids) {
        const QString cluster = slurm::clusterOf(id);
        const Job* job = m_snapshot->find(id);
        id = Tr::tr("%1 (%2)").arg(slurm::idOn(cluster.isEmpty() ? ownName.valueOr({}) : cluster, id),
                                   job ? displayText(job->name) : QString());
    }
    co_return Error(Error::Kind::Refused, Tr::tr("You have a job %1 on more than one Slurm cluster.").arg(typed.id),
                    Tr::tr("Name the one that you mean: %1.").arg(ids.join(Tr::tr(" or "))));
}

Task<Result<Job>> JobTracker::lookUp(QString id)
{
    const std::optional<JobId> key = JobId::parse(id);
    if (!key)
        co_return notAJobId(id);
    const Job* job = m_snapshot->find(id);
    if (job && job->state != slurm::forgottenState && job->areAttemptsKnown()
        && (job->isActive() || m_listedGroups.contains(key->group)))
        co_return *job;

    const QList<GroupId> groups{key->group};
    const Result<QList<Job>> records = co_await settle(groups);
    if (const Job* settled = m_snapshot->find(id))
        co_return *settled;
    if (!records && records.error().kind != Error::Kind::NotFound)
        co_return records.error();

    QList<Job> accounted = joinAttempts(records.valueOr({}), m_known);
    std::ranges::stable_sort(accounted, {}, &Job::firstSubmitTime);
    // A task or a part also has a number of its own.
    if (key->kind == JobId::Kind::Plain && !accounted.isEmpty() && accounted.last().key.group != key->group)
        co_return accounted.last();
    const Identity latest = accounted.isEmpty() ? Identity() : accounted.last().identity();
    // The parts of a heterogeneous job can be submitted a second apart.
    accounted.removeIf([&](const Job& record) { return record.firstSubmitTime < latest.firstSubmitTime - 1; });
    const QueueSnapshot past{groupJobs(accounted)};
    if (const Job* found = past.find(id))
        co_return *found;
    co_return Error(Error::Kind::NotFound, Tr::tr("Job %1 is not in the queue, and there is no record of it.").arg(id),
                    Tr::tr("Check the id and the cluster."));
}

bool JobTracker::isBehind() const
{
    return !unsettledGroups().isEmpty() || jobLackingScript();
}

Task<> JobTracker::catchUp()
{
    if (const QList<GroupId> groups = unsettledGroups(); !groups.isEmpty()) {
        co_await settle(groups);
    } else if (const std::optional<Identity> job = jobLackingScript()) {
        const Result<QByteArray> text = co_await script(*job);
        if (text)
            m_scriptsAskedFor.insert(*job);
    }
}

/// Asks accounting, brings the known jobs up to date, and gives its records.
Task<Result<QList<Job>>> JobTracker::settle(QList<GroupId> groups)
{
    const slurm::OutcomeQuery query(groups, m_connection.facts().slurmVersion.valueOr({}));
    const Result<QByteArray> output =
        co_await guard(this, m_connection.slurm(query.command(), ssh::Command::Lane::Slow));
    if (!output) {
        m_hasAccounting = output.error().kind != Error::Kind::NotFound;
        co_return output.error();
    }
    const auto parse = [query, output] { return query.parse(*output, QDateTime::currentSecsSinceEpoch()); };
    const Result<QList<Job>> records = co_await guard(this, inBackground(parse));
    if (!records)
        co_return records;
    for (const GroupId& id : std::as_const(groups)) {
        if (const JobGroup* group = findGroup(m_snapshot->mine, id))
            ++m_accountingTries[group->identity()];
    }
    const auto turn = co_await guard(this, m_turn.enter());
    const auto merge = [known = m_known, records, user = m_connection.facts().user] {
        // Asked by id, sacct also lists other users' jobs.
        QList<Job> own = *records;
        own.removeIf([&](const Job& record) { return record.user != user; });
        return mergeWithAccounting(known, own);
    };
    const QList<Job> jobs = co_await guard(this, inBackground(merge));
    const QHash<QString, Identity> none;
    co_await publish(jobs, *m_snapshot, none);
    co_return records;
}

/// Those of one Slurm cluster, since one query reaches only one.
QList<GroupId> JobTracker::unsettledGroups() const
{
    QList<GroupId> groups;
    for (const JobGroup& group : m_snapshot->mine) {
        const bool lacksAttempts = !std::ranges::all_of(group.members, &Job::areAttemptsKnown);
        if (m_hasAccounting && (group.count(slurm::Phase::Unknown) > 0 || lacksAttempts)
            && m_accountingTries.value(group.identity()) < mostAccountingTries
            && groups.size() < mostGroupsPerAccountingQuery && groups.value(0, group.id).cluster == group.id.cluster)
            groups.append(group.id);
    }
    return groups;
}

std::optional<Identity> JobTracker::jobLackingScript() const
{
    const JobGroup* soonestForgotten = nullptr;
    for (const JobGroup& group : m_snapshot->mine) {
        if (!group.first().isBatch || !m_listedGroups.contains(group.id)
            || m_scriptsAskedFor.contains(group.identity()))
            continue;
        if (!group.isActive())
            return group.identity();
        if (!soonestForgotten || group.phase() < soonestForgotten->phase())
            soonestForgotten = &group;
    }
    return soonestForgotten ? std::optional(soonestForgotten->identity()) : std::nullopt;
}

} // namespace outrigger::cluster
