#include "cluster/jobarchive.h"

#include "cluster/jobcolumns.h"
#include "cluster/submission.h"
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

QList<Job> selectJobs(Database& database, const QString& source, const QVariantList& values)
{
    QSqlQuery rows = database.run("SELECT id, " + jobColumns().join(u',') + " FROM " + source, values);
    const int kindColumn = 1 + int(jobColumns().indexOf(u"kind"));
    QList<Job> jobs;
    while (rows.next()) {
        Job job;
        int column = 0;
        forEachColumn(job, [&](const char*, auto& value) { fromColumn(rows.value(++column), value); });
        // The first release stored no purpose.
        if (rows.isNull(kindColumn))
            job.purpose = purposeWithoutRecord(job);
        if (job.setId(rows.value(0).toString()))
            jobs.append(std::move(job));
    }
    return jobs;
}

void saveJobs(Database& database, qint64 cluster, const QList<Job>& jobs)
{
    // Another copy of the app may have stored how the job ended, which a forgotten state must not overwrite.
    const QStringList columns = QStringList{"group_id", "is_active"} + jobColumns();
    const QString upsert =
        u"INSERT INTO jobs (cluster, id, %1) VALUES (?, ?%2) ON CONFLICT (cluster, id, first_submit_time) "
        "DO UPDATE SET (%1) = (excluded.%3) WHERE jobs.is_active OR excluded.state != '%4'"_s.arg(
            columns.join(u','), u", ?"_s.repeated(columns.size()), columns.join(", excluded."), slurm::forgottenState);
    // A row of values is larger than its job, so only some are made at a time.
    constexpr qsizetype rowsAtOnce = 250;
    for (qsizetype first = 0; first < jobs.size(); first += rowsAtOnce) {
        QList<QVariantList> rows;
        for (qsizetype at = first; at < std::min(first + rowsAtOnce, jobs.size()); ++at) {
            const Job& job = jobs[at];
            QVariantList& row = rows.emplaceBack(QVariantList{cluster, job.id, job.key.group.number, job.isActive()});
            row.reserve(2 + columns.size());
            forEachColumn(job, [&](const char*, const auto& value) { row.append(toColumn(value)); });
        }
        database.runEach(upsert, rows);
    }
}

constexpr auto newestJobs = "jobs WHERE cluster = ? ORDER BY is_active DESC, seen_at DESC, rowid DESC"_L1;

} // namespace

JobArchive::JobArchive(std::shared_ptr<store::Store> store, qint64 cluster)
    : m_store(std::move(store))
    , m_cluster(cluster)
{
}

Task<Result<QList<Job>>> JobArchive::load() const
{
    return m_store->read([cluster = m_cluster](Database& database) {
        return selectJobs(database, newestJobs + u" LIMIT ?"_s, {cluster, mostLoaded});
    });
}

Task<Result<QList<Job>>> JobArchive::loadRest(qint64 since) const
{
    return m_store->read([cluster = m_cluster, since](Database& database) {
        return selectJobs(database, u"(SELECT * FROM %1 LIMIT -1 OFFSET ?) WHERE seen_at >= ?"_s.arg(newestJobs),
                          {cluster, mostLoaded, since});
    });
}

Task<Result<QList<Job>>> JobArchive::loadGroups(const QSet<slurm::GroupId>& groups) const
{
    return m_store->read([cluster = m_cluster, groups](Database& database) {
        QList<Job> jobs;
        for (const slurm::GroupId& group : groups) {
            for (const Job& job :
                 selectJobs(database, "jobs WHERE cluster = ? AND group_id = ?", {cluster, group.number})) {
                if (job.key.group == group)
                    jobs.append(job);
            }
        }
        return jobs;
    });
}

Task<Result<>> JobArchive::save(const JobChanges& changes) const
{
    return m_store->write([cluster = m_cluster, changes](Database& database) {
        QList<QVariantList> rows;
        for (const Job& job : changes.removed)
            rows.append({cluster, job.id, job.firstSubmitTime});
        database.runEach("DELETE FROM jobs WHERE cluster = ? AND id = ? AND first_submit_time = ?", rows);

        saveJobs(database, cluster, changes.changed);

        for (const auto& [tag, job] : changes.submitted.asKeyValueRange()) {
            database.run("UPDATE submissions SET first_submit_time = ? WHERE tag = ? AND first_submit_time IS NULL",
                         {job.firstSubmitTime, tag});
        }
    });
}

Task<Result<QList<UnlistedSubmission>>> JobArchive::unlistedSubmissions() const
{
    return m_store->read([cluster = m_cluster](Database& database) {
        QSqlQuery rows =
            database.run("SELECT tag, group_id, slurm_cluster, sent_at, file_name, work_dir, kind, owner "
                         "FROM submissions WHERE cluster = ? AND state = 'submitted' AND first_submit_time IS NULL",
                         {cluster});
        QList<UnlistedSubmission> submissions;
        while (rows.next()) {
            submissions.append({rows.value(0).toString(),
                                slurm::GroupId(rows.value(1).toLongLong(), rows.value(2).toString()),
                                rows.value(3).toLongLong(), rows.value(4).toByteArray(), rows.value(5).toByteArray(),
                                purposeIn(rows, 6)});
        }
        return submissions;
    });
}

Task<Result<Purposes>> JobArchive::purposesFrom(qint64 number) const
{
    return m_store->read([cluster = m_cluster, number](Database& database) {
        QSqlQuery rows = database.run("SELECT group_id, slurm_cluster, first_submit_time, kind, owner FROM submissions "
                                      "WHERE cluster = ? AND group_id >= ? AND kind IS NOT NULL",
                                      {cluster, number});
        Purposes purposes;
        while (rows.next()) {
            const slurm::GroupId group(rows.value(0).toLongLong(), rows.value(1).toString());
            purposes.insert({group, rows.value(2).toLongLong()}, purposeIn(rows, 3));
        }
        return purposes;
    });
}

Task<Result<QSet<QString>>> JobArchive::clustersInUse() const
{
    return m_store->read([cluster = m_cluster](Database& database) {
        QSqlQuery rows =
            database.run("SELECT id FROM jobs WHERE cluster = ? AND is_active AND instr(id, '@')", {cluster});
        QSet<QString> names;
        while (rows.next())
            names.insert(slurm::clusterOf(rows.value(0).toString()));
        return names;
    });
}

Task<Result<std::optional<QByteArray>>> JobArchive::script(const slurm::Identity& job) const
{
    return m_store->read([cluster = m_cluster, job](Database& database) {
        QSqlQuery rows = database.run(
            "SELECT script FROM submissions WHERE tag = ? AND script IS NOT NULL UNION ALL "
            "SELECT script FROM scripts WHERE cluster = ? AND group_id = ? "
            "AND slurm_cluster = ? AND first_submit_time = ?",
            {tagOfJob(database, cluster, job), cluster, job.group.number, job.group.cluster, job.firstSubmitTime});
        return rows.next() ? std::optional(rows.value(0).toByteArray()) : std::nullopt;
    });
}

Task<Result<>> JobArchive::saveScript(const slurm::Identity& job, const QByteArray& script) const
{
    return m_store->write([cluster = m_cluster, job, script](Database& database) {
        database.run("INSERT OR REPLACE INTO scripts VALUES (?, ?, ?, ?, ?)",
                     {cluster, job.group.number, job.group.cluster, job.firstSubmitTime, script});
    });
}

Task<Result<QSet<slurm::Identity>>> JobArchive::jobsWithScript() const
{
    return m_store->read([cluster = m_cluster](Database& database) {
        QSqlQuery rows =
            database.run("SELECT group_id, slurm_cluster, first_submit_time FROM scripts WHERE cluster = ? UNION ALL "
                         "SELECT group_id, slurm_cluster, first_submit_time FROM submissions WHERE cluster = ?",
                         {cluster, cluster});
        QSet<slurm::Identity> jobs;
        while (rows.next())
            jobs.insert({{rows.value(0).toLongLong(), rows.value(1).toString()}, rows.value(2).toLongLong()});
        return jobs;
    });
}

} // namespace outrigger::cluster
