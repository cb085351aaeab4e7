#include "cluster/jobtracker.h"

#include "core/tr.h"
#include "slurm/factsquery.h"
#include "slurm/outcomes.h"
#include "slurm/queue.h"

namespace outrigger::cluster {

using slurm::Job;
using slurm::JobId;

namespace {

constexpr int mostAccountingTries = 2;
constexpr int mostGroupsPerAccountingQuery = 200;

struct QueueReading
{
    QList<Job> mine;
    QList<JobGroup> others;
};

Result<QueueReading> readRows(const slurm::QueueQuery& query, const QByteArray& output, const QString& onlyUser,
                              qint64 now)
{
    Result<QList<Job>> jobs = query.parse(output, now);
    if (!jobs)
        return jobs.error();
    const auto isMine = [&](const Job& job) { return onlyUser.isEmpty() || job.user == onlyUser; };
    QueueReading reading;
    std::ranges::copy_if(*jobs, std::back_inserter(reading.mine), isMine);
    jobs->removeIf([&](const Job& job) { return isMine(job) || !job.isActive(); });
    reading.others = groupJobs(std::move(*jobs));
    return reading;
}

Error notAJobId(const QString& text)
{
    return Error(Error::Kind::Refused, Tr::tr("“%1” is not a job id.").arg(text),
                 Tr::tr("Ids look like 1234, 1234_5 or 1234+1."));
}

} // namespace

const JobGroup* QueueSnapshot::group(qint64 id) const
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
    const Result<QSet<qint64>> withScript = co_await guard(this, m_archive.groupsWithScript());
    if (!jobs)
        emit storeFailed(jobs.error());
    m_scriptsAskedFor = withScript.valueOr({});
    m_saved = jobs.valueOr({});
    co_await publish(m_saved, *m_snapshot);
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

Task<Result<>> JobTracker::readQueue()
{
    const QDateTime startedAt = QDateTime::currentDateTimeUtc();
    const bool isEveryone = m_isEveryoneWanted;
    const slurm::QueueQuery query(isEveryone ? slurm::QueueQuery::Users::Everyone : slurm::QueueQuery::Users::Me);
    const Result<QByteArray> output = co_await guard(this, m_connection.slurm(query.command()));
    if (!output)
        co_return output.error();

    const qint64 now = QDateTime::currentSecsSinceEpoch();
    const QString user = isEveryone ? m_connection.facts().user : QString();
    const auto parse = [=] { return readRows(query, *output, user, now); };
    const Result<QueueReading> reading = co_await guard(this, inBackground(parse));
    if (!reading)
        co_return reading.error();

    const auto neverListed = co_await guard(this, m_archive.neverListed(startedAt.toMSecsSinceEpoch()));
    QList<Job> known = m_known;
    for (const Job& job : neverListed.valueOr({})) {
        if (!findGroup(m_snapshot->mine, job.key.group))
            known.append(job);
    }
    const auto merge = [=, cancelled = m_cancelled] { return mergeWithQueue(known, reading->mine, cancelled, now); };
    const QList<Job> jobs = co_await guard(this, inBackground(merge));

    m_listedGroups.clear();
    for (const Job& job : reading->mine)
        m_listedGroups.insert(job.key.group);
    QueueSnapshot next{{}, reading->others, QDateTime::currentDateTimeUtc(), std::nullopt};
    if (isEveryone && next.others.isEmpty())
        next.areOthersHidden = co_await hidesOthersJobs();
    co_await publish(jobs, next);
    co_return success();
}

/// squeue itself gives no sign of it.
Task<bool> JobTracker::hidesOthersJobs()
{
    if (!m_hidesOthersJobs) {
        const Result<QByteArray> config = co_await guard(this, m_connection.slurm(slurm::FactsQuery::configCommand()));
        slurm::Facts facts;
        slurm::FactsQuery::readConfig(config.valueOr({}), facts);
        m_hidesOthersJobs = facts.hidesOthersJobs;
    }
    co_return *m_hidesOthersJobs;
}

Task<> JobTracker::publish(QList<Job> jobs, QueueSnapshot snapshot)
{
    const auto digest = [jobs, saved = m_saved, before = m_snapshot] {
        const QList<JobGroup> groups = groupJobs(jobs);
        const bool hasLooked = before->updatedAt.isValid();
        return std::tuple(groups, changesBetween(saved, jobs),
                          hasLooked ? eventsBetween(before->mine, groups) : QList<JobEvent>());
    };
    const auto digested = co_await guard(this, inBackground(digest));
    const JobChanges changes = std::get<JobChanges>(digested);

    m_known = jobs;
    snapshot.mine = std::get<QList<JobGroup>>(digested);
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

    if (changes.changed.isEmpty() && changes.removed.isEmpty())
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

Task<Result<>> JobTracker::act(slurm::Action action, QStringList ids)
{
    // Noted first, since a query that is already queued may see the result before we hear of it.
    const QStringList cancelledBefore = m_cancelled;
    if (action == slurm::Action::Cancel)
        m_cancelled += ids;
    const Result<> done = co_await runOn(ids, slurm::actionCommand(action, ids));
    if (!done)
        m_cancelled = cancelledBefore;
    co_return done;
}

Task<Result<>> JobTracker::change(slurm::JobChange change, QStringList ids)
{
    return runOn(ids, slurm::changeCommand(change, ids));
}

Task<Result<>> JobTracker::runOn(QStringList ids, QByteArrayList command)
{
    QList<qint64> groups;
    for (const QString& id : std::as_const(ids)) {
        const std::optional<JobId> key = JobId::parse(id);
        if (!key)
            co_return notAJobId(id);
        groups.append(key->group);
    }
    if (groups.isEmpty())
        co_return success();
    const Result<QByteArray> output = co_await guard(this, m_connection.slurm(command));
    emit actedOn(groups);
    if (!output)
        co_return output.error();
    co_return success();
}

Task<Result<QByteArray>> JobTracker::script(qint64 group)
{
    const auto stored = co_await guard(this, m_archive.script(group));
    if (stored && *stored)
        co_return **stored;

    const QByteArrayList command{"scontrol", "write", "batch_script", QByteArray::number(group), "-"};
    const Result<QByteArray> text = co_await guard(this, m_connection.slurm(command));
    if (!text && text.error().kind != Error::Kind::Refused)
        co_return text;
    m_scriptsAskedFor.insert(group);
    if (!text || text->isEmpty())
        co_return Error(
            Error::Kind::NotFound, Tr::tr("Slurm does not have this job's script."),
            Tr::tr("It keeps scripts only while a job is in the queue, and shows them only to their owner."));
    const Result<> saved = co_await guard(this, m_archive.saveScript(group, *text));
    if (!saved)
        emit storeFailed(saved.error());
    co_return text;
}

Task<Result<Job>> JobTracker::lookUp(QString id)
{
    const std::optional<JobId> key = JobId::parse(id);
    if (!key)
        co_return notAJobId(id);
    const QList<qint64> groups{key->group};
    if (const Job* job = m_snapshot->find(id); job && job->state == slurm::forgottenState)
        co_await settleForgotten(groups);
    if (const Job* job = m_snapshot->find(id))
        co_return *job;

    const Result<QList<Job>> accounted = co_await readAccounting(groups);
    if (!accounted && accounted.error().kind != Error::Kind::NotFound)
        co_return accounted.error();
    const QueueSnapshot past{groupJobs(accounted.valueOr({}))};
    if (const Job* job = past.find(id))
        co_return *job;
    co_return Error(Error::Kind::NotFound, Tr::tr("Job %1 is not in the queue, and there is no record of it.").arg(id),
                    Tr::tr("Check the id and the cluster."));
}

bool JobTracker::isBehind() const
{
    return !unsettledGroups().isEmpty() || groupLackingScript();
}

Task<> JobTracker::catchUp()
{
    if (const QList<qint64> groups = unsettledGroups(); !groups.isEmpty()) {
        co_await settleForgotten(groups);
    } else if (const std::optional<qint64> group = groupLackingScript()) {
        const Result<QByteArray> text = co_await script(*group);
        if (text)
            m_scriptsAskedFor.insert(*group);
    }
}

Task<Result<QList<Job>>> JobTracker::readAccounting(QList<qint64> groups)
{
    const slurm::OutcomeQuery query(groups, m_connection.facts().slurmVersion.valueOr({}));
    const Result<QByteArray> output =
        co_await guard(this, m_connection.slurm(query.command(), ssh::Command::Lane::Slow));
    if (!output) {
        m_hasAccounting = output.error().kind != Error::Kind::NotFound;
        co_return output.error();
    }
    co_return query.parse(*output, QDateTime::currentSecsSinceEpoch());
}

Task<> JobTracker::settleForgotten(QList<qint64> groups)
{
    const Result<QList<Job>> accounted = co_await readAccounting(groups);
    if (!accounted)
        co_return;
    for (const qint64 group : std::as_const(groups))
        ++m_accountingTries[group];
    const auto turn = co_await guard(this, m_turn.enter());
    const auto merge = [known = m_known, records = *accounted] { return mergeWithAccounting(known, records); };
    const QList<Job> jobs = co_await guard(this, inBackground(merge));
    co_await publish(jobs, *m_snapshot);
}

QList<qint64> JobTracker::unsettledGroups() const
{
    QList<qint64> groups;
    for (const JobGroup& group : m_snapshot->mine) {
        if (m_hasAccounting && group.count(slurm::Phase::Unknown) > 0
            && m_accountingTries.value(group.id) < mostAccountingTries && groups.size() < mostGroupsPerAccountingQuery)
            groups.append(group.id);
    }
    return groups;
}

std::optional<qint64> JobTracker::groupLackingScript() const
{
    const JobGroup* soonestForgotten = nullptr;
    for (const JobGroup& group : m_snapshot->mine) {
        if (!group.first().isBatch || !m_listedGroups.contains(group.id) || m_scriptsAskedFor.contains(group.id))
            continue;
        if (!group.isActive())
            return group.id;
        if (!soonestForgotten || group.phase() < soonestForgotten->phase())
            soonestForgotten = &group;
    }
    return soonestForgotten ? std::optional(soonestForgotten->id) : std::nullopt;
}

} // namespace outrigger::cluster
