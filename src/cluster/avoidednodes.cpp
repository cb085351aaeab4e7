#include "cluster/avoidednodes.h"

#include "core/hostlist.h"
#include "core/text.h"
#include "core/tr.h"
#include "script/overrides.h"
#include "slurm/jobid.h"

#include <QDateTime>

namespace outrigger::cluster {
namespace {

QSet<QString> hostSet(const QString& list)
{
    const QStringList names = expandHostList(list).valueOr({});
    return {names.begin(), names.end()};
}

/// The user's own entry stays in the store as it is, and counts again once the fault is cleared.
void addFaultyNodes(store::Database& database, qint64 cluster, QMap<QString, AvoidedNodes::Entry>& entries)
{
    QSqlQuery rows = database.run("SELECT node, group_concat(place, ', '), max(noted_at) FROM gpu_faults "
                                  "WHERE cluster = ? AND cleared_at IS NULL AND NOT is_overridden GROUP BY node",
                                  {cluster});
    while (rows.next()) {
        AvoidedNodes::Entry& entry = entries[rows.value(0).toString()];
        entry.node = rows.value(0).toString();
        entry.fault = rows.isNull(1) ? Tr::tr("A check found a faulty GPU")
                                     : Tr::tr("A check found GPU %1 faulty").arg(rows.value(1).toString());
        entry.addedAt = std::max(entry.addedAt, rows.value(2).toLongLong());
        entry.expiresAt.reset();
    }
}

Task<Result<QList<slurm::Node>>> readNodesOn(Connection* connection, QString slurmCluster)
{
    const slurm::NodeQuery query;
    const Result<QByteArray> output = co_await connection->slurm(slurm::onCluster(slurmCluster, query.command()));
    if (!output)
        co_return output.error();
    const auto parse = [query, text = *output] { return query.parse(text); };
    co_return co_await inBackground(parse);
}

/// Empty if the job names no Slurm cluster, or lets Slurm choose among several.
QString slurmClusterOf(const Submission& submission)
{
    const QByteArray name = script::withOverrides(submission.script, submission.options, {}).value("clusters");
    return name.contains(',') || name.toLower() == "all" ? QString() : QString::fromUtf8(name);
}

} // namespace

QByteArrayList AvoidedNodes::Update::command() const
{
    return {"scontrol", "update", "JobId=" + slurm::addressOf(job), "ExcNodeList=" + excluded.toUtf8()};
}

AvoidedNodes::AvoidedNodes(Connection& connection, JobTracker& jobs, std::shared_ptr<store::Store> store,
                           qint64 cluster)
    : m_connection(connection)
    , m_jobs(jobs)
    , m_store(std::move(store))
    , m_cluster(cluster)
{
}

Task<Result<>> AvoidedNodes::load()
{
    const auto select = [cluster = m_cluster](store::Database& database) {
        QSqlQuery rows =
            database.run("SELECT node, reason, added_at, expires_at FROM avoided_nodes WHERE cluster = ?", {cluster});
        QMap<QString, Entry> entries;
        while (rows.next()) {
            entries.insert(rows.value(0).toString(),
                           {rows.value(0).toString(), rows.value(1).toString(), rows.value(2).toLongLong(),
                            rows.isNull(3) ? std::nullopt : std::optional(rows.value(3).toLongLong())});
        }
        addFaultyNodes(database, cluster, entries);
        return entries.values();
    };
    const Result<QList<Entry>> loaded = co_await guard(this, m_store->read(select));
    if (!loaded)
        co_return loaded.error();
    if (std::exchange(m_entries, *loaded) != *loaded)
        emit changed();
    co_return success();
}

QList<AvoidedNodes::Entry> AvoidedNodes::entries() const
{
    QList<Entry> current = m_entries;
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    current.removeIf([now](const Entry& entry) { return entry.expiresAt && *entry.expiresAt <= now; });
    return current;
}

QStringList AvoidedNodes::names() const
{
    QStringList names;
    for (const Entry& entry : entries())
        names.append(entry.node);
    return names;
}

Task<Result<>> AvoidedNodes::add(QStringList nodes, QString reason, std::optional<int> days)
{
    if (nodes.size() > mostNodes)
        co_return Error(Error::Kind::Refused, tr("At most %1 nodes can be avoided at once.").arg(mostNodes));
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QVariant expiry = days == 0 ? QVariant() : QVariant(now.addDays(days.value_or(usualDays)).toSecsSinceEpoch());
    QList<QVariantList> rows;
    for (const QString& node : std::as_const(nodes))
        rows.append({m_cluster, node, reason, now.toSecsSinceEpoch(), expiry, days.has_value()});
    const auto insert = [rows](store::Database& database) {
        // NULL means that the entry never expires, and SQLite's max() returns NULL if either value is NULL.
        database.runEach("INSERT INTO avoided_nodes VALUES (?, ?, ?, ?, ?) ON CONFLICT (cluster, node) DO UPDATE SET "
                         "reason = coalesce(nullif(excluded.reason, ''), reason), added_at = excluded.added_at, "
                         "expires_at = CASE WHEN ? THEN excluded.expires_at "
                         "ELSE max(expires_at, excluded.expires_at) END",
                         rows);
    };
    const Result<> saved = co_await guard(this, m_store->write(insert));
    if (!saved)
        co_return saved;
    co_return co_await load();
}

Task<Result<>> AvoidedNodes::remove(QStringList nodes)
{
    QList<QVariantList> rows;
    for (const QString& node : std::as_const(nodes))
        rows.append({m_cluster, node});
    const auto erase = [rows](store::Database& database) {
        database.runEach("DELETE FROM avoided_nodes WHERE cluster = ? AND node = ?", rows);
        database.runEach("UPDATE gpu_faults SET is_overridden = 1 WHERE cluster = ? AND node = ?", rows);
    };
    const Result<> saved = co_await guard(this, m_store->write(erase));
    if (!saved)
        co_return saved;
    co_return co_await load();
}

Task<Result<QList<slurm::Node>>> AvoidedNodes::readNodes()
{
    return guard(this, readNodesOn(&m_connection, QString()));
}

Task<NodeFiles> AvoidedNodes::readNodeFiles(Submission submission)
{
    const QByteArray& home = m_connection.facts().home;
    QByteArray folder = submission.workDir;
    if (!folder.startsWith('/'))
        folder = home + '/' + (folder == "~" || folder.startsWith("~/") ? folder.mid(1) : folder);
    NodeFiles files;
    const QByteArrayList names = nodeFilesOf(submission);
    for (const QByteArray& name : names) {
        auto command = ssh::Command::program(
            {"cat", "--", name.startsWith('/') ? name : QByteArray(folder + '/' + name)}, ssh::Command::Lane::Slow);
        command.outputCap = largestScript;
        const Result<Output> output = co_await guard(this, m_connection.run(command));
        if (output && output->exitCode == 0)
            files.insert(name, output->out);
    }
    co_return files;
}

Task<Result<Avoidance>> AvoidedNodes::planFor(Submission submission, QString defaultPartition)
{
    if (submission.ignoresAvoided)
        co_return preview(submission);
    auto loading = m_findFaults ? m_findFaults() : load();
    const Result<> loaded = co_await guard(this, std::move(loading));
    if (!loaded)
        co_return loaded.error();
    if (names().isEmpty())
        co_return preview(submission);

    const QString slurmCluster = slurmClusterOf(submission);
    const QList<slurm::Node> nodes = (co_await guard(this, readNodesOn(&m_connection, slurmCluster))).valueOr({});
    QStringList avoided = names();
    if (!slurmCluster.isEmpty() && !nodes.isEmpty()) {
        // sbatch refuses to exclude a node of another Slurm cluster.
        avoided.removeIf([&](const QString& name) { return std::ranges::count(nodes, name, &slurm::Node::name) == 0; });
        defaultPartition.clear();
    }
    const NodeFiles files = co_await readNodeFiles(submission);
    const Avoidance plan = avoidanceFor(submission, avoided, nodes, defaultPartition, files);
    if (!plan.unreadable.isEmpty())
        co_return Error(Error::Kind::Refused,
                        tr("Your avoided nodes cannot be added to the script's --exclude=%1.").arg(plan.unreadable),
                        tr("Give it a list of nodes, or the path of a file on the cluster that holds one."));
    co_return plan;
}

Task<Result<QList<AvoidedNodes::Update>>> AvoidedNodes::updatesForWaitingJobs()
{
    // Slurm 22.05 offers the excluded nodes only as a format letter. The fields are the id, excluded nodes, required
    // nodes, partitions and node count.
    const QByteArrayList fields{"%i", "%x", "%n", "%P", "%D"};
    const QByteArray marker = '^' + randomWord(7);
    const slurm::Table table(fields, marker);
    const QByteArrayList command{"squeue",           "--all",      "--me",
                                 "--states=PENDING", "--noheader", "--format=" + fields.join(marker) + marker};
    const Result<QByteArray> output = co_await guard(this, m_connection.slurm(command));
    if (!output)
        co_return output.error();
    QList<Update> updates;
    if (output->trimmed().isEmpty())
        co_return updates;
    const Result<QList<slurm::Node>> nodes = co_await readNodes();
    if (!nodes)
        co_return nodes.error();
    const Result<> read = co_await guard(this, m_jobs.refresh());
    if (!read)
        co_return read.error();

    QSet<QString> known;
    for (const slurm::Node& node : *nodes)
        known.insert(node.name);
    const QStringList avoidedNames = names();
    const QSet<QString> avoided = QSet<QString>(avoidedNames.begin(), avoidedNames.end()) & known;
    const Result<> whole = table.read(*output, [&](const slurm::Table::Row& row) {
        const QSet<QString> own = hostSet(row.text(1)) & known;
        const QSet<QString> all = own | (avoided - hostSet(row.text(2)));
        const slurm::Job* job = m_jobs.snapshot()->find(row.text(0));
        if (all == own || (job && job->isGpuCheck()))
            return;
        const QStringList partitions = row.text(3).split(u',');
        const auto left = std::ranges::count_if(*nodes, [&](const slurm::Node& node) {
            return !all.contains(node.name) && std::ranges::any_of(partitions, [&](const QString& name) {
                return node.partitions.contains(name);
            });
        });
        updates.append({row.text(0), compressHostList(all.values()), left < row.text(4).section(u'-', 0, 0).toInt()});
    });
    if (!whole)
        co_return whole.error();
    co_return updates;
}

Task<Result<>> AvoidedNodes::apply(QList<Update> updates)
{
    QStringList refused;
    Error last;
    for (const Update& update : std::as_const(updates)) {
        if (update.leavesTooFew)
            continue;
        const Result<QByteArray> done = co_await guard(this, m_connection.slurm(update.command()));
        if (!done) {
            refused.append(update.job);
            last = done.error();
        }
    }
    if (refused.isEmpty())
        co_return success();
    co_return Error(last.kind, tr("Could not update %1.").arg(refused.join(", ")),
                    tr("A job that has started meanwhile can only be cancelled or requeued."), last.text());
}

} // namespace outrigger::cluster
