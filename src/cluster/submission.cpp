#include "cluster/submission.h"

#include "cluster/jobattempts.h"
#include "cluster/jobcolumns.h"
#include "core/shellwords.h"
#include "core/text.h"

#include <QDateTime>

namespace outrigger::cluster {

using store::Database;

namespace {

const QStringList& submissionStates()
{
    static const QStringList names{"sending", "submitted", "unknown", "unsent"};
    return names;
}

QList<SubmissionRecord> selectRecords(Database& database, const QString& condition, const QVariantList& values)
{
    QSqlQuery rows = database.run("SELECT tag, state, changed_at, state_folder, script, "
                                  "file_name, work_dir, options, arguments, origin_path, origin_cluster, kind, owner "
                                  "FROM submissions WHERE "
                                      + condition + " ORDER BY changed_at",
                                  values);
    QList<SubmissionRecord> records;
    while (rows.next()) {
        const auto bytes = [&](int column) { return rows.value(column).toByteArray(); };
        records.append(
            {rows.value(0).toString(),
             SubmissionRecord::State(submissionStates().indexOf(rows.value(1).toString())),
             rows.value(2).toLongLong(),
             bytes(3),
             {bytes(4), bytes(5), bytes(6), shellSplit(bytes(7)).valueOr({}), shellSplit(bytes(8)).valueOr({})}});
        records.last().submission.origin = {bytes(9), rows.value(10).toLongLong()};
        records.last().submission.purpose = purposeIn(rows, 11);
    }
    return records;
}

} // namespace

slurm::Purpose purposeIn(const QSqlQuery& row, int column)
{
    slurm::Purpose purpose{.owner = row.value(column + 1).toString()};
    fromColumn(row.value(column), purpose.kind);
    return purpose;
}

QString tagOfJob(Database& database, qint64 cluster, const slurm::Identity& job)
{
    // Until the queue has listed its job, a submission knows only the number, and the time by this computer's clock.
    QSqlQuery row = database.run(
        "SELECT tag FROM submissions WHERE cluster = ? AND group_id = ? AND slurm_cluster = ? "
        "AND coalesce(first_submit_time = ?, abs(sent_at - ?) <= ?) "
        "ORDER BY first_submit_time IS NULL, changed_at DESC",
        {cluster, job.group.number, job.group.cluster, job.firstSubmitTime, job.firstSubmitTime, clockTolerance});
    return row.next() ? row.value(0).toString() : QString();
}

void adoptSubmission(Database& database, qint64 cluster, const Submission& job, const slurm::GroupId& group,
                     qint64 sentAt)
{
    const QVariant kind = toColumn(job.purpose.kind);
    database.run("INSERT INTO submissions (tag, cluster, state, changed_at, script, file_name, work_dir, options, "
                 "arguments, kind, owner, group_id, slurm_cluster, sent_at) "
                 "SELECT ?, ?, 'submitted', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? "
                 "WHERE NOT EXISTS (SELECT 1 FROM submissions WHERE owner = ? AND cluster = ? AND kind = ?)",
                 {QString(adoptedTag + QString::fromLatin1(randomWord(20))), cluster, sentAt * 1000, job.script,
                  job.fileName, job.workDir, shellJoin(job.options), shellJoin(job.arguments), kind, job.purpose.owner,
                  group.number, group.cluster, sentAt, job.purpose.owner, cluster, kind});
}

SubmissionLedger::SubmissionLedger(std::shared_ptr<store::Store> store, qint64 cluster)
    : m_store(std::move(store))
    , m_cluster(cluster)
{
}

Task<std::shared_ptr<QLockFile>> SubmissionLedger::lock(const QString& tag) const
{
    return inBackground([path = m_store->folder() + "/submission-" + tag + ".lock"] {
        auto file = std::make_shared<QLockFile>(path);
        file->setStaleLockTime(0);
        // If the file cannot be written, neither can the store, whose error says more.
        return file->tryLock() || file->error() != QLockFile::LockFailedError ? file : nullptr;
    });
}

Task<Result<bool>> SubmissionLedger::add(const SubmissionRecord& record) const
{
    return m_store->write([cluster = m_cluster, record](Database& database) {
        const Submission& job = record.submission;
        const QSqlQuery insert =
            database.run("INSERT INTO submissions (tag, cluster, state, changed_at, state_folder, script, file_name, "
                         "work_dir, options, arguments, origin_path, origin_cluster, kind, owner) "
                         "VALUES (?, ?, 'sending', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                         {record.tag, cluster, record.changedAt, record.stateFolder, job.script, job.fileName,
                          job.workDir, shellJoin(job.options), shellJoin(job.arguments), job.origin.path,
                          job.origin.cluster, toColumn(job.purpose.kind), job.purpose.owner});
        return insert.numRowsAffected() > 0;
    });
}

Task<Result<>> SubmissionLedger::markSubmitted(const SubmissionRecord& record, const slurm::GroupId& group) const
{
    return m_store->write([tag = record.tag, group](Database& database) {
        database.run("UPDATE submissions SET state = 'submitted', group_id = ?, slurm_cluster = ?, "
                     "sent_at = coalesce(sent_at, changed_at / 1000), changed_at = ? WHERE tag = ?",
                     {group.number, group.cluster, QDateTime::currentMSecsSinceEpoch(), tag});
    });
}

Task<Result<>> SubmissionLedger::mark(const QString& tag, SubmissionRecord::State state) const
{
    return m_store->write([tag, state](Database& database) {
        database.run("UPDATE submissions SET state = ? WHERE tag = ? AND state != 'submitted'",
                     {submissionStates()[int(state)], tag});
    });
}

Task<Result<>> SubmissionLedger::remove(const QString& tag) const
{
    return m_store->write([tag](Database& database) {
        database.run("DELETE FROM submissions WHERE tag = ? AND state != 'submitted'", {tag});
    });
}

Task<Result<QList<SubmissionRecord>>> SubmissionLedger::unsettled() const
{
    return m_store->read([cluster = m_cluster](Database& database) {
        return selectRecords(database, "cluster = ? AND state != 'submitted'", {cluster});
    });
}

Task<Result<std::optional<slurm::GroupId>>> SubmissionLedger::jobOf(const QString& tag) const
{
    return m_store->read([tag](Database& database) {
        QSqlQuery row = database.run(
            "SELECT group_id, slurm_cluster FROM submissions WHERE tag = ? AND state = 'submitted'", {tag});
        return row.next() ? std::optional(slurm::GroupId(row.value(0).toLongLong(), row.value(1).toString()))
                          : std::nullopt;
    });
}

Task<Result<QHash<slurm::Identity, QByteArray>>> SubmissionLedger::arguments() const
{
    return m_store->read([cluster = m_cluster](Database& database) {
        QSqlQuery row = database.run("SELECT group_id, slurm_cluster, first_submit_time, arguments FROM submissions "
                                     "WHERE cluster = ? AND first_submit_time IS NOT NULL",
                                     {cluster});
        QHash<slurm::Identity, QByteArray> arguments;
        while (row.next()) {
            const slurm::GroupId group(row.value(0).toLongLong(), row.value(1).toString());
            arguments.insert({group, row.value(2).toLongLong()}, row.value(3).toByteArray());
        }
        return arguments;
    });
}

Task<Result<std::optional<Submission>>> SubmissionLedger::find(const slurm::Identity& job) const
{
    return m_store->read([cluster = m_cluster, job](Database& database) {
        const QList<SubmissionRecord> records = selectRecords(database, "tag = ?", {tagOfJob(database, cluster, job)});
        return records.isEmpty() ? std::nullopt : std::optional(records.last().submission);
    });
}

} // namespace outrigger::cluster
