#include "cluster/jobarchive.h"

#include "cluster/jobcolumns.h"
#include "core/tr.h"

namespace outrigger::cluster {

using slurm::Job;
using store::Database;

namespace {

QStringList jobColumns()
{
    QStringList names;
    const Job any;
    forEachColumn(any, [&](const char* name, const auto&) { names.append(QString::fromLatin1(name)); });
    return names;
}

} // namespace

JobArchive::JobArchive(std::shared_ptr<store::Store> store, qint64 cluster)
    : m_store(std::move(store))
    , m_cluster(cluster)
{
}

Task<Result<QList<Job>>> JobArchive::load() const
{
    return m_store->read([cluster = m_cluster](Database& database) {
        QSqlQuery rows =
            database.run("SELECT id, " + jobColumns().join(u',')
                             + " FROM jobs WHERE cluster = ? ORDER BY is_active DESC, seen_at DESC LIMIT ?",
                         {cluster, mostLoaded});
        QList<Job> jobs;
        while (rows.next()) {
            Job job;
            int column = 0;
            forEachColumn(job, [&](const char*, auto& value) { fromColumn(rows.value(++column), value); });
            if (job.setId(rows.value(0).toString()))
                jobs.append(std::move(job));
        }
        return jobs;
    });
}

Task<Result<>> JobArchive::save(const JobChanges& changes) const
{
    return m_store->write([cluster = m_cluster, changes](Database& database) {
        QList<QVariantList> rows;
        for (const QString& id : changes.removed)
            rows.append({cluster, id});
        database.runEach("DELETE FROM jobs WHERE cluster = ? AND id = ?", rows);

        rows.clear();
        for (const Job& job : changes.changed) {
            QVariantList& row = rows.emplaceBack(QVariantList{cluster, job.id, job.key.group, job.isActive()});
            forEachColumn(job, [&](const char*, const auto& value) { row.append(toColumn(value)); });
        }
        // Another copy of the app may have seen the end that this one missed.
        const QStringList columns = QStringList{"group_id", "is_active"} + jobColumns();
        database.runEach(u"INSERT INTO jobs (cluster, id, %1) VALUES (?, ?%2) ON CONFLICT (cluster, id) "
                         "DO UPDATE SET (%1) = (excluded.%3) WHERE jobs.is_active OR excluded.state != '%4'"_s.arg(
                             columns.join(u','), u", ?"_s.repeated(columns.size()), columns.join(", excluded."),
                             slurm::forgottenState),
                         rows);
    });
}

Task<Result<QList<Job>>> JobArchive::neverListed(qint64 milliseconds) const
{
    return m_store->read([cluster = m_cluster, milliseconds](Database& database) {
        QSqlQuery rows =
            database.run("SELECT group_id, file_name, work_dir, changed_at FROM submissions s "
                         "WHERE cluster = ? AND state = 'submitted' AND changed_at < ? "
                         "AND NOT EXISTS (SELECT 1 FROM jobs WHERE cluster = s.cluster AND group_id = s.group_id)",
                         {cluster, milliseconds});
        QList<Job> jobs;
        while (rows.next()) {
            Job& job = jobs.emplaceBack();
            job.setId(rows.value(0).toString());
            job.rawId = job.key.group;
            job.state = slurm::forgottenState.toString();
            job.name = rows.value(1).toByteArray();
            job.workDir = rows.value(2).toByteArray();
            job.seenAt = rows.value(3).toLongLong() / 1000;
        }
        return jobs;
    });
}

Task<Result<std::optional<QByteArray>>> JobArchive::script(qint64 group) const
{
    return m_store->read([cluster = m_cluster, group](Database& database) {
        QSqlQuery rows =
            database.run("SELECT script FROM scripts WHERE cluster = ? AND group_id = ?", {cluster, group});
        return rows.next() ? std::optional(rows.value(0).toByteArray()) : std::nullopt;
    });
}

Task<Result<>> JobArchive::saveScript(qint64 group, const QByteArray& script) const
{
    return m_store->write([cluster = m_cluster, group, script](Database& database) {
        database.run("INSERT OR REPLACE INTO scripts VALUES (?, ?, ?)", {cluster, group, script});
    });
}

Task<Result<QSet<qint64>>> JobArchive::groupsWithScript() const
{
    return m_store->read([cluster = m_cluster](Database& database) {
        QSet<qint64> groups;
        for (QSqlQuery rows = database.run("SELECT group_id FROM scripts WHERE cluster = ?", {cluster}); rows.next();)
            groups.insert(rows.value(0).toLongLong());
        return groups;
    });
}

} // namespace outrigger::cluster
