#include "history/jobhistory.h"

#include "cluster/jobattempts.h"
#include "cluster/jobcolumns.h"
#include "core/text.h"
#include "core/tr.h"
#include "slurm/errors.h"

namespace outrigger::history {
namespace {

using store::Database;
using Lane = ssh::Command::Lane;

constexpr int mostRecordsAtStart = 100'000;
constexpr std::chrono::minutes shortestPeriod = 30min;
constexpr qsizetype mostIdsPerQuery = 200;

template <typename RecordType, typename Visit>
void forEachRecordColumn(RecordType& record, Visit visit)
{
    cluster::forEachColumn(record.job, visit);
    visit("cpu_time", record.usage.cpuTime);
    visit("peak_memory", record.usage.peakMemory);
    visit("gpu_busy", record.usage.gpuBusy);
    visit("gpu_memory", record.usage.gpuMemory);
    visit("peak_cpus", record.usage.peakCpus);
    visit("submit_line", record.submitLine);
}

QStringList recordColumns()
{
    QStringList names;
    const Record any;
    forEachRecordColumn(any, [&](const char* name, const auto&) { names.append(QString::fromLatin1(name)); });
    return names;
}

Records readRecords(Database& database, const QString& condition, const QVariantList& values)
{
    Records records;
    QSqlQuery rows =
        database.run("SELECT id, " + recordColumns().join(u',') + " FROM accounted_jobs WHERE " + condition, values);
    while (rows.next()) {
        Record record;
        int column = 0;
        forEachRecordColumn(record,
                            [&](const char*, auto& value) { cluster::fromColumn(rows.value(++column), value); });
        if (record.job.setId(rows.value(0).toString()))
            records.append(std::move(record));
    }
    return records;
}

/// A record replaces an earlier one of the same attempt.
QHash<QString, Records> withRecords(QHash<QString, Records> byId, const Records& records)
{
    for (const Record& record : records) {
        Records& attempts = byId[record.job.id];
        attempts.removeIf([&](const Record& other) { return other.job.submitTime == record.job.submitTime; });
        attempts.append(record);
    }
    return byId;
}

/// Asked for a period, sacct leaves out the attempts and steps outside it, and an attempt that never got to start.
QList<slurm::GroupId> groupsCutShort(const Records& records, qint64 periodStart)
{
    QHash<QString, const slurm::Job*> latest;
    QSet<slurm::GroupId> groups;
    for (const Record& record : records) {
        const slurm::Job*& job = latest[record.job.id];
        if (!job || job->submitTime < record.job.submitTime)
            job = &record.job;
        if (record.job.endTime && record.job.submitTime < periodStart + cluster::clockTolerance)
            groups.insert(record.job.key.group);
    }
    for (const slurm::Job* job : std::as_const(latest)) {
        if (job->endTime && job->isActive())
            groups.insert(job->key.group);
    }
    return groups.values();
}

void writeRecords(Database& database, qint64 clusterId, const Records& records)
{
    QList<QVariantList> rows;
    for (const Record& record : records) {
        QVariantList& row = rows.emplaceBack(QVariantList{clusterId, record.job.id});
        forEachRecordColumn(record, [&](const char*, const auto& value) { row.append(cluster::toColumn(value)); });
    }
    const QStringList columns = recordColumns();
    database.runEach(u"INSERT OR REPLACE INTO accounted_jobs (cluster, id, %1) VALUES (?, ?%2)"_s.arg(
                         columns.join(u','), u", ?"_s.repeated(columns.size())),
                     rows);
}

} // namespace

Records HistorySnapshot::records() const
{
    QList<slurm::Job> seen = queue->earlier + older;
    for (const cluster::JobGroup& group : queue->mine)
        seen += group.members;
    Records attempts;
    attempts.reserve(accounted.size());
    for (const Records& some : accounted)
        attempts += some;
    Records records = merge(attempts, seen);
    for (Record& record : records) {
        record.clusterId = clusterId;
        record.cluster = clusterName;
    }
    return records;
}

Record HistorySnapshot::recordOf(const slurm::Job& job) const
{
    Record own{.job = job};
    for (const Record& record : join(accounted.value(job.id), {job})) {
        if (record.job.isSameJob(job))
            own = record;
    }
    // A job that the caller sees as active stays active, even if accounting has already recorded its end.
    if (job.isActive() && own.isAccounted) {
        const QList<slurm::Attempt> earlier = cluster::attemptsBefore(job, own.job.earlierAttempts, {});
        own = {.job = job, .submitLine = own.submitLine};
        own.job.earlierAttempts = earlier;
    }
    own.clusterId = clusterId;
    own.cluster = clusterName;
    return own;
}

cluster::JobGroup HistorySnapshot::group(const slurm::Identity& array) const
{
    Records attempts;
    for (const Records& some : accounted) {
        if (some.first().job.key.group == array.group)
            attempts += some;
    }
    QList<slurm::Job> seen = queue->earlier + older;
    seen.removeIf([&](const slurm::Job& job) { return job.key.group != array.group; });
    if (const cluster::JobGroup* listed = cluster::findGroup(queue->mine, array.group))
        seen += listed->members;
    QList<slurm::Job> members;
    for (const Record& record : join(attempts, seen)) {
        if (record.job.identity() == array)
            members.append(record.job);
    }
    return cluster::groupJobs(members).value(0);
}

JobHistory::JobHistory(cluster::ClusterPtr cluster)
    : m_cluster(std::move(cluster))
{
}

Task<Result<>> JobHistory::load()
{
    const auto turn = co_await guard(this, m_turn.enter());
    if (m_isLoaded)
        co_return success();
    co_await guard(this, m_cluster->jobs().load());
    const auto read = [id = m_cluster->id()](Database& database) {
        const Records records =
            readRecords(database, "cluster = ? ORDER BY end_time DESC LIMIT ?", {id, mostRecordsAtStart});
        return std::pair(withRecords({}, records), records.size() < mostRecordsAtStart);
    };
    const auto records = co_await guard(this, m_cluster->store().read(read));
    if (!records)
        co_return records.error();
    m_isLoaded = true;
    m_accounted = records->first;
    m_isWhole = records->second;
    emit changed();
    co_return success();
}

Task<Result<>> JobHistory::loadSince(qint64 time)
{
    if (const Result<> loaded = co_await load(); !loaded)
        co_return loaded;
    const auto turn = co_await guard(this, m_turn.enter());
    if (time >= m_loadedSince)
        co_return success();
    // The tracker may have saved more jobs since it loaded, so jobs that it still holds are removed from these.
    const Result<QList<slurm::Job>> older = co_await guard(this, m_cluster->jobs().archive().loadRest(time));
    if (!older)
        co_return older.error();
    const auto withoutTracked = [jobs = *older, queue = m_cluster->jobs().snapshot()]() mutable {
        QSet<std::pair<QString, qint64>> tracked;
        for (const cluster::JobGroup& group : jobs.isEmpty() ? QList<cluster::JobGroup>() : queue->mine) {
            for (const slurm::Job& job : group.members)
                tracked.insert({job.id, job.firstSubmitTime});
        }
        for (const slurm::Job& job : queue->earlier)
            tracked.insert({job.id, job.firstSubmitTime});
        jobs.removeIf([&](const slurm::Job& job) { return tracked.contains({job.id, job.firstSubmitTime}); });
        return jobs;
    };
    m_older = co_await guard(this, inBackground(withoutTracked));
    if (!m_isWhole) {
        const auto read = [id = m_cluster->id(), time, known = m_accounted](Database& database) {
            return withRecords(known, readRecords(database,
                                                  "cluster = ? AND id IN (SELECT id FROM accounted_jobs "
                                                  "WHERE cluster = ? AND coalesce(end_time, seen_at) >= ?)",
                                                  {id, id, time}));
        };
        const auto records = co_await guard(this, m_cluster->store().read(read));
        if (!records)
            co_return records.error();
        m_accounted = *records;
    }
    m_loadedSince = time;
    if (!m_isWhole || !m_older.isEmpty())
        emit changed();
    co_return success();
}

AccountingQuery JobHistory::newQuery(const QString& slurmCluster) const
{
    AccountingQuery query(m_cluster->connection().facts().slurmVersion.valueOr({}));
    query.setCluster(slurmCluster);
    return query;
}

Task<Result<>> JobHistory::refresh(int days)
{
    const std::chrono::days period(days);
    const qint64 since = QDateTime::currentSecsSinceEpoch() - Seconds(period).count();
    Result<> done = co_await loadSince(since);
    if (!done)
        co_return done;
    QStringList slurmClusters{QString()};
    const cluster::SnapshotPtr queue = m_cluster->jobs().snapshot();
    for (const cluster::JobGroup& group : queue->mine) {
        if (group.first().seenAt >= since && !slurmClusters.contains(group.id.cluster))
            slurmClusters.append(group.id.cluster);
    }
    for (const QString& name : std::as_const(slurmClusters)) {
        const Result<Records> records = co_await askForPeriod(name, period);
        Result<> kept;
        if (records)
            kept = co_await keep(*records);
        if (!records || !kept)
            done = records ? kept.error() : records.error();
    }
    co_return done;
}

Task<Result<>> JobHistory::fetch(QList<slurm::GroupId> groups)
{
    if (const Result<> loaded = co_await load(); !loaded)
        co_return loaded;
    QMap<QString, QList<slurm::GroupId>> bySlurmCluster;
    for (const slurm::GroupId& group : std::as_const(groups))
        bySlurmCluster[group.cluster].append(group);
    for (const QList<slurm::GroupId>& some : std::as_const(bySlurmCluster)) {
        const Result<Records> records = co_await askForJobs(some.first().cluster, some);
        if (!records)
            co_return records.error();
        if (const Result<> kept = co_await keep(*records); !kept)
            co_return kept;
    }
    co_return success();
}

Task<Result<>> JobHistory::account(slurm::Job job)
{
    if (const Result<> loaded = co_await load(); !loaded)
        co_return loaded;
    if ((job.isActive() && job.restarts == 0) || m_lacksAccounting || historySnapshot().hasAccounted(job))
        co_return success();
    const QList<slurm::GroupId> groups{job.key.group};
    co_return co_await fetch(groups);
}

Task<Result<Records>> JobHistory::askForPeriod(QString slurmCluster, std::chrono::minutes period)
{
    const AccountingQuery query = newQuery(slurmCluster);
    Records all;
    QSet<slurm::GroupId> cutShort;
    // The newest period is asked for first, so that time passing between the queries makes overlaps rather than gaps.
    for (std::chrono::minutes end(0); end < period;) {
        const std::chrono::minutes length = std::min(period - end, m_longestPeriod);
        const Result<Records> piece = co_await ask(query, query.between(end + length, end));
        if (!piece && slurm::isPeriodTooLong(piece.error()) && length > shortestPeriod) {
            m_longestPeriod = length / 2;
            continue;
        }
        if (!piece)
            co_return piece;
        end += length;
        for (const slurm::GroupId& group :
             groupsCutShort(*piece, QDateTime::currentSecsSinceEpoch() - Seconds(end).count()))
            cutShort.insert(group);
        // If an attempt has two records, the later one in the list is kept.
        all = *piece + all;
    }
    const Result<Records> whole = co_await askForJobs(slurmCluster, cutShort.values());
    if (!whole)
        co_return whole;
    co_return all + *whole;
}

/// A query by job id is not subject to a site's limit on the period.
Task<Result<Records>> JobHistory::askForJobs(QString slurmCluster, QList<slurm::GroupId> groups)
{
    const AccountingQuery query = newQuery(slurmCluster);
    Records all;
    for (qsizetype first = 0; first < groups.size(); first += mostIdsPerQuery) {
        const Result<Records> some = co_await ask(query, query.ofJobs(groups.mid(first, mostIdsPerQuery)));
        if (!some)
            co_return some;
        all += *some;
    }
    co_return all;
}

Task<Result<Records>> JobHistory::ask(AccountingQuery query, QByteArrayList command)
{
    const Result<QByteArray> output = co_await guard(this, m_cluster->connection().slurm(command, Lane::Slow));
    m_lacksAccounting = !output && output.error().kind == Error::Kind::NotFound;
    if (!output)
        co_return output.error();
    const auto parse = [query, output] { return query.parse(*output, QDateTime::currentSecsSinceEpoch()); };
    Result<Records> records = co_await guard(this, inBackground(parse));
    if (!records)
        co_return records;
    // Asked by id, or by an administrator, sacct also lists other users' jobs.
    const QString user = m_cluster->connection().facts().user;
    records->removeIf([&](const Record& record) { return record.job.user != user; });
    // Accounting can learn of a short job's end before its start, and until then lists a stub named "allocation".
    records->removeIf(
        [](const Record& record) { return record.job.name == "allocation" && record.job.partition.isEmpty(); });
    co_return records;
}

Task<Result<>> JobHistory::keep(Records records)
{
    const auto turn = co_await guard(this, m_turn.enter());
    const auto add = [known = m_accounted, records] { return withRecords(known, records); };
    m_accounted = co_await guard(this, inBackground(add));
    emit changed();
    const auto write = [id = m_cluster->id(), records](Database& database) { writeRecords(database, id, records); };
    co_return co_await guard(this, m_cluster->store().write(write));
}

void JobHistory::followEndings()
{
    if (std::exchange(m_followsEndings, true))
        return;
    connect(&m_cluster->jobs(), &cluster::JobTracker::happened, this, [this](const cluster::JobEvent& event) {
        if (event.kind == cluster::JobEvent::Kind::Ended && !m_lacksAccounting && m_ended.size() < mostIdsPerQuery)
            m_ended.append(event.group.id);
    });
    // Waiting for the next look at the queue gives accounting time to hear of the end.
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, [this] {
        if (!m_ended.isEmpty() && m_cluster->connection().isConnected() && m_cluster->paneBudget().take())
            fetch(std::exchange(m_ended, {}));
    });
}

HistorySnapshot JobHistory::historySnapshot() const
{
    return {m_cluster->id(), m_cluster->name(), m_cluster->jobs().snapshot(), m_accounted, m_older};
}

QByteArray JobHistory::submitLineOf(const slurm::Job& job) const
{
    return historySnapshot().recordOf(job).submitLine;
}

Task<Result<QList<FairShare>>> JobHistory::fairShares()
{
    const Result<QByteArray> output =
        co_await guard(this, m_cluster->connection().slurm(fairShareCommand(), Lane::Slow));
    if (!output)
        co_return output.error();
    co_return parseFairShares(*output);
}

Task<Result<QString>> JobHistory::allocation()
{
    ssh::Command command;
    command.text = m_cluster->profile().allocationCommand.toUtf8();
    command.lane = Lane::Slow;
    command.outputCap = 64 * KiB;
    if (command.text.isEmpty())
        co_return Error(Error::Kind::NotFound, Tr::tr("The site profile has no command for the allocation."));
    const Result<Output> output = co_await guard(this, m_cluster->connection().run(command));
    if (!output)
        co_return output.error();
    if (output->exitCode != 0) {
        co_return Error(Tr::tr("%1 failed.").arg(m_cluster->profile().allocationCommand),
                        Tr::tr("Check allocationCommand in the site profile."), output->complaint());
    }
    co_return withoutEscapes(QString::fromUtf8(output->out));
}

} // namespace outrigger::history
