#include "history/chronicle.h"

#include "cluster/jobcolumns.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace outrigger::history {
namespace {

using store::Database;
using Lane = ssh::Command::Lane;

constexpr int mostRecords = 100'000;
constexpr qsizetype mostIdsPerQuery = 200;

template <typename RecordType, typename Visit>
void forEachRecordColumn(RecordType& record, Visit visit)
{
    cluster::forEachColumn(record.job, visit);
    visit("cpu_time", record.usage.cpuTime);
    visit("peak_memory", record.usage.peakMemory);
    visit("gpu_busy", record.usage.gpuBusy);
    visit("gpu_memory", record.usage.gpuMemory);
    visit("submit_line", record.submitLine);
}

QStringList recordColumns()
{
    QStringList names;
    const Record any;
    forEachRecordColumn(any, [&](const char* name, const auto&) { names.append(QString::fromLatin1(name)); });
    return names;
}

QHash<QString, Record> readRecords(Database& database, qint64 clusterId)
{
    QHash<QString, Record> records;
    QSqlQuery rows = database.run("SELECT id, " + recordColumns().join(u',')
                                      + " FROM accounted_jobs WHERE cluster = ? ORDER BY end_time DESC LIMIT ?",
                                  {clusterId, mostRecords});
    while (rows.next()) {
        Record record;
        int column = 0;
        forEachRecordColumn(record,
                            [&](const char*, auto& value) { cluster::fromColumn(rows.value(++column), value); });
        if (record.job.setId(rows.value(0).toString()))
            records.insert(record.job.id, record);
    }
    return records;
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

Records Annals::records() const
{
    QList<slurm::Job> seen;
    for (const cluster::JobGroup& group : queue->mine)
        seen += group.members;
    Records ended = accounted.values();
    ended.removeIf([](const Record& record) { return record.job.isActive(); });
    Records records = merge(ended, seen);
    for (Record& record : records) {
        record.clusterId = clusterId;
        record.cluster = clusterName;
    }
    return records;
}

bool Annals::hasAccounted(const slurm::Job& job) const
{
    const auto found = accounted.constFind(job.id);
    return found != accounted.cend() && !job.isActive() && !found->job.isActive() && isSameRun(found->job, job);
}

Record Annals::recordOf(const slurm::Job& job) const
{
    Record record = hasAccounted(job) ? merge(accounted.value(job.id), job) : Record{.job = job};
    record.clusterId = clusterId;
    record.cluster = clusterName;
    return record;
}

cluster::JobGroup Annals::group(qint64 id) const
{
    QHash<QString, slurm::Job> members;
    for (const Record& record : accounted) {
        if (record.job.key.group == id && !record.job.isActive())
            members.insert(record.job.id, record.job);
    }
    if (const cluster::JobGroup* seen = cluster::findGroup(queue->mine, id)) {
        for (const slurm::Job& job : seen->members)
            members.insert(job.id, recordOf(job).job);
    }
    return cluster::groupJobs(members.values()).value(0);
}

Chronicle& Chronicle::of(cluster::Cluster& cluster)
{
    auto* chronicle = cluster.findChild<Chronicle*>({}, Qt::FindDirectChildrenOnly);
    return chronicle ? *chronicle : *new Chronicle(cluster);
}

Chronicle::Chronicle(cluster::Cluster& cluster)
    : QObject(&cluster)
    , m_cluster(cluster)
{
}

Task<Result<>> Chronicle::load()
{
    const auto turn = co_await guard(this, m_turn.enter());
    if (m_isLoaded)
        co_return success();
    co_await guard(this, m_cluster.jobs().load());
    const auto read = [id = m_cluster.id()](Database& database) { return readRecords(database, id); };
    const auto records = co_await guard(this, m_cluster.store().read(read));
    if (!records)
        co_return records.error();
    m_isLoaded = true;
    m_accounted = *records;
    emit changed();
    co_return success();
}

AccountingQuery Chronicle::newQuery() const
{
    return AccountingQuery(m_cluster.connection().facts().slurmVersion.valueOr({}));
}

Task<Result<>> Chronicle::refresh(int days)
{
    const AccountingQuery query = newQuery();
    return ask(query, query.lastDays(days));
}

Task<Result<>> Chronicle::fetch(QStringList ids)
{
    const AccountingQuery query = newQuery();
    return ask(query, query.ofJobs(ids));
}

Task<Result<>> Chronicle::account(slurm::Job job)
{
    if (const Result<> loaded = co_await load(); !loaded)
        co_return loaded;
    if (job.isActive() || m_lacksAccounting || annals().hasAccounted(job))
        co_return success();
    co_return co_await fetch(QStringList(QString::number(job.key.group)));
}

Task<Result<>> Chronicle::ask(AccountingQuery query, QByteArrayList command)
{
    if (const Result<> loaded = co_await load(); !loaded)
        co_return loaded;
    const Result<QByteArray> output = co_await guard(this, m_cluster.connection().slurm(command, Lane::Slow));
    m_lacksAccounting = !output && output.error().kind == Error::Kind::NotFound;
    if (!output)
        co_return output.error();
    const auto parse = [query, output] { return query.parse(*output, QDateTime::currentSecsSinceEpoch()); };
    Result<Records> records = co_await guard(this, inBackground(parse));
    if (!records)
        co_return records.error();
    // Asked by id, or by an administrator, sacct also lists other users' jobs.
    const QString user = m_cluster.connection().facts().user;
    records->removeIf([&](const Record& record) { return record.job.user != user; });
    // Accounting can hear of a short job's end before its start, and until then lists a stub of this name.
    records->removeIf(
        [](const Record& record) { return record.job.name == "allocation" && record.job.partition.isEmpty(); });
    for (const Record& record : std::as_const(*records))
        m_accounted.insert(record.job.id, record);
    emit changed();
    const auto write = [id = m_cluster.id(), records](Database& database) { writeRecords(database, id, *records); };
    co_return co_await guard(this, m_cluster.store().write(write));
}

void Chronicle::followEndings()
{
    if (std::exchange(m_followsEndings, true))
        return;
    connect(&m_cluster.jobs(), &cluster::JobTracker::happened, this, [this](const cluster::JobEvent& event) {
        if (event.kind == cluster::JobEvent::Kind::Ended && !m_lacksAccounting && m_ended.size() < mostIdsPerQuery)
            m_ended.append(QString::number(event.group.id));
    });
    // Waiting for the next look at the queue gives accounting time to hear of the end.
    connect(&m_cluster.jobs(), &cluster::JobTracker::snapshotChanged, this, [this] {
        if (!m_ended.isEmpty() && m_cluster.connection().isConnected() && m_cluster.paneBudget().take())
            fetch(std::exchange(m_ended, {}));
    });
}

Annals Chronicle::annals() const
{
    return {m_cluster.id(), m_cluster.name(), m_cluster.jobs().snapshot(), m_accounted};
}

QByteArray Chronicle::submitLineOf(const slurm::Job& job) const
{
    const auto found = m_accounted.constFind(job.id);
    return found != m_accounted.cend() && found->job.name == job.name ? found->submitLine : QByteArray();
}

Task<Result<QList<FairShare>>> Chronicle::fairShares()
{
    const Result<QByteArray> output =
        co_await guard(this, m_cluster.connection().slurm(fairShareCommand(), Lane::Slow));
    if (!output)
        co_return output.error();
    co_return parseFairShares(*output);
}

Task<Result<QString>> Chronicle::allocation()
{
    ssh::Command command;
    command.text = m_cluster.profile().allocationCommand.toUtf8();
    command.lane = Lane::Slow;
    command.outputCap = 64 * KiB;
    if (command.text.isEmpty())
        co_return Error(Error::Kind::NotFound, Tr::tr("The site profile has no command for the allocation."));
    const Result<Output> output = co_await guard(this, m_cluster.connection().run(command));
    if (!output)
        co_return output.error();
    if (output->exitCode != 0) {
        co_return Error(Tr::tr("%1 failed.").arg(m_cluster.profile().allocationCommand),
                        Tr::tr("Check allocationCommand in the site profile."), output->complaint());
    }
    static const QRegularExpression colours("\x1b\\[[0-9;]*m");
    co_return QString::fromUtf8(output->out).remove(colours);
}

} // namespace outrigger::history
