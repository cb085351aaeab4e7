#include "health/ledger.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "health/faultledger.h"

namespace outrigger::health {

using store::Database;

namespace {

const QStringList& checkStates()
{
    static const QStringList names{"open", "done", "cancelled"};
    return names;
}

using Depth = CheckLedger::Depth;

/// SQL for a column of the submission that belongs to a row of node_checks. It is NULL if there is none.
QString ofSubmission(const QString& column)
{
    return "(SELECT " + column
           + " FROM submissions WHERE kind = 'gpu-check' AND state != 'unsent' "
             "AND owner = node_checks.sweep || '-' || node_checks.id)";
}

/// An SQL condition on a row of node_checks.
QString hasSubmission()
{
    return u'(' + ofSubmission("tag") + " IS NOT NULL)";
}

QList<NodeCheck> selectChecks(Database& database, Depth depth, const QString& condition, const QVariantList& values)
{
    const QString more = depth == Depth::Whole ? u", options, script, records, messages"_s : QString();
    QSqlQuery rows = database.run("SELECT id, sweep, state, changed_at, coalesce(job, " + ofSubmission("group_id")
                                      + "), node, node_gpus, problem, verdict, " + hasSubmission() + more
                                      + " FROM node_checks WHERE " + condition,
                                  values);
    QList<NodeCheck> checks;
    while (rows.next()) {
        NodeCheck& check = checks.emplaceBack();
        check.id = rows.value(0).toLongLong();
        check.series = rows.value(1).toString();
        check.state = NodeCheck::State(checkStates().indexOf(rows.value(2).toString()));
        check.changedAt = rows.value(3).toLongLong();
        check.jobId = rows.isNull(4) ? std::nullopt : std::optional(rows.value(4).toLongLong());
        check.job = {rows.value(5).toString(), rows.value(6).toInt()};
        check.problem = rows.value(7).toString();
        check.report.verdict = verdictNamed(rows.value(8).toString());
        check.isSent = rows.value(9).toBool();
        if (depth == Depth::Brief)
            continue;
        check.job.options = shellSplit(rows.value(10).toByteArray()).valueOr({});
        check.job.script = rows.value(11).toByteArray();
        if (!rows.isNull(12))
            check.report = ProbeReport::parse(qUncompress(rows.value(12).toByteArray()));
        check.messages = rows.value(13).toString();
    }
    return checks;
}

/// The guard's answer does not replace a worse one from a check that tests more. The environment's checks are the same.
void keepFullerFindings(Database& database, qint64 cluster, const QString& node, QMap<QString, Verdict>& conclusions)
{
    QSqlQuery rows =
        database.run("SELECT subject, node_health.verdict FROM node_health JOIN node_checks ON id = check_id "
                     "WHERE node_health.cluster = ? AND node_health.node = ? AND sweep != 'guard'",
                     {cluster, node});
    while (rows.next()) {
        const QString subject = rows.value(0).toString();
        if (subject.startsWith(u"gpu") && verdictNamed(rows.value(1).toString()) > conclusions.value(subject))
            conclusions.remove(subject);
    }
}

void noteHealth(Database& database, qint64 cluster, const NodeCheck& check, const ProbeReport& report)
{
    const QString& node = check.job.node;
    QMap<QString, Verdict> conclusions = report.conclusions();
    conclusions.insert(subjects::latest, report.verdict);
    QMap<QString, QVariant> places;
    for (const GpuReport& gpu : report.gpus) {
        if (gpu.hasIdentity())
            places.insert(gpu.subject(), gpu.place ? QVariant(*gpu.place) : QVariant());
    }

    if (report.isByGuard())
        keepFullerFindings(database, cluster, node, conclusions);

    // A GPU that is not among all of the node's has been replaced, and its findings go with it.
    if (!report.isByGuard() && !places.isEmpty() && places.size() >= check.job.nodeGpus) {
        QSqlQuery known =
            database.run("SELECT subject FROM node_health WHERE cluster = ? AND node = ? AND subject LIKE ?",
                         {cluster, node, QString(subjects::gpuPrefix + u'%')});
        QList<QVariantList> gone;
        while (known.next()) {
            if (!places.contains(known.value(0).toString()))
                gone.append({cluster, node, known.value(0)});
        }
        database.runEach("DELETE FROM node_health WHERE cluster = ? AND node = ? AND subject = ?", gone);
    } else if (conclusions.value(subjects::gpus) == Verdict::NoFaultFound) {
        // A job with fewer GPUs does not show that a missing one is back.
        QSqlQuery larger =
            database.run("SELECT 1 FROM node_health WHERE cluster = ? AND node = ? AND subject = ? AND place > ?",
                         {cluster, node, subjects::gpus, report.gpusGranted()});
        if (larger.next())
            conclusions.remove(subjects::gpus);
    }
    places.insert(subjects::gpus, report.gpusGranted());
    for (const auto& [subject, verdict] : conclusions.asKeyValueRange()) {
        database.run("INSERT OR REPLACE INTO node_health VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     {cluster, node, subject, nameOf(verdict), places.value(subject),
                      report.isEmulated && subject != subjects::environment,
                      report.isByGuard() ? check.changedAt : QDateTime::currentSecsSinceEpoch(), check.id});
    }
}

QList<NodeCheck> selectHistory(Database& database, qint64 cluster, const QString& node)
{
    return selectChecks(database, Depth::Whole,
                        "cluster = ? AND node = ? AND state = 'done' AND is_history ORDER BY changed_at DESC, id DESC",
                        {cluster, node});
}

void reviewChecks(Database& database, qint64 cluster)
{
    const QString unreviewed = "cluster = ? AND needs_review";
    for (const NodeCheck& check :
         selectChecks(database, Depth::Whole, unreviewed + " ORDER BY changed_at, id", {cluster})) {
        const bool hasFault = std::ranges::count(check.report.gpus, Verdict::Fault, &GpuReport::verdict) > 0;
        noteFaults(database, cluster, check,
                   hasFault ? selectHistory(database, cluster, check.job.node) : QList<NodeCheck>());
    }
    // A standing fault stays the answer about its GPU, also after a result that is only suspect.
    if (database.run("UPDATE node_checks SET needs_review = 0 WHERE " + unreviewed, {cluster}).numRowsAffected() > 0)
        database.run("INSERT OR REPLACE INTO node_health SELECT cluster, node, subject, 'fault', place, is_emulated, "
                     "proven_at, check_id FROM gpu_faults WHERE cluster = ? AND cleared_at IS NULL",
                     {cluster});
}

void dropOldChecks(Database& database, qint64 cluster, const QString& node)
{
    const QString ofNode = "cluster = ? AND node = ?";
    database.run("DELETE FROM node_checks WHERE " + ofNode
                     + " AND state IN ('done', 'cancelled') "
                       "AND id NOT IN (SELECT id FROM node_checks WHERE "
                     + ofNode
                     + " ORDER BY id DESC LIMIT ?) "
                       "AND id NOT IN (SELECT check_id FROM node_health WHERE "
                     + ofNode + ")",
                 {cluster, node, cluster, node, CheckLedger::checksKeptPerNode, cluster, node});
}

void addGuardCheck(Database& database, qint64 cluster, const GuardResult& result, const QString& node,
                   const QByteArray& records)
{
    NodeCheck check{.changedAt = result.time, .job = {node}, .report = ProbeReport::parse(records)};
    const ProbeReport& report = check.report;
    if (report.verdict == Verdict::Incomplete || !report.isByGuard())
        return;
    check.id = database
                   .run("INSERT INTO node_checks (cluster, sweep, node, state, changed_at, expires_at, most_queued, "
                        "node_gpus, options, script, job, verdict, records, is_history, needs_review) "
                        "VALUES (?, 'guard', ?, 'done', ?, 0, 0, ?, '', '', ?, ?, ?, ?, ?)",
                        {cluster, node, result.time, report.nodeGpus, result.job.section(u'_', 0, 0).toLongLong(),
                         nameOf(report.verdict), qCompress(records), report.isHistory(), report.isHistory()})
                   .lastInsertId()
                   .toLongLong();
    // Results are not always read in the order in which they ran.
    const bool isOutdated = database
                                .run("SELECT 1 FROM node_health WHERE cluster = ? AND node = ? AND checked_at > ?",
                                     {cluster, node, result.time + 60})
                                .next();
    if (report.isHistory() && !isOutdated)
        noteHealth(database, cluster, check, report);
    reviewChecks(database, cluster);
    // Passes come with every job, and must not push the user's own checks out of the history.
    database.run(
        "DELETE FROM node_checks WHERE cluster = ? AND node = ? AND sweep = 'guard' AND verdict = 'no-fault-found' "
        "AND id NOT IN (SELECT check_id FROM node_health WHERE cluster = ? AND node = ?)",
        {cluster, node, cluster, node});
    dropOldChecks(database, cluster, node);
}

void readHealth(QSqlQuery rows, HealthByNode& health)
{
    while (rows.next()) {
        health[rows.value(0).toString()].answers.insert(
            rows.value(1).toString(), {verdictNamed(rows.value(2).toString()),
                                       rows.isNull(3) ? std::nullopt : std::optional(rows.value(3).toInt()),
                                       rows.value(4).toBool(), rows.value(5).toLongLong(), rows.value(6).toLongLong()});
    }
}

/// For `series LIKE ?`. Series are named with letters only.
QString seriesPattern(const QString& series)
{
    return series.isEmpty() ? u"%"_s : series;
}

} // namespace

Verdict NodeHealth::verdict() const
{
    Verdict worst = Verdict::NoFaultFound;
    for (const Answer& answer : answers)
        worst = std::max(worst, answer.verdict);
    return answers.isEmpty() ? Verdict::Incomplete : worst;
}

int NodeHealth::gpusChecked() const
{
    return int(std::count_if(answers.keyBegin(), answers.keyEnd(),
                             [](const QString& subject) { return subject.startsWith(subjects::gpuPrefix); }));
}

bool NodeHealth::isEmulated() const
{
    return std::ranges::any_of(answers, &Answer::isEmulated);
}

bool NodeHealth::blamesOnlyEnvironment() const
{
    for (const auto& [subject, answer] : answers.asKeyValueRange()) {
        if (answer.verdict >= Verdict::Suspect && subject != subjects::environment && subject != subjects::latest)
            return false;
    }
    return answers.value(subjects::environment).verdict == Verdict::Fault;
}

CheckLedger::CheckLedger(store::Store& store, qint64 cluster)
    : m_store(store)
    , m_cluster(cluster)
{
}

Task<Result<>> CheckLedger::add(const QString& series, const CheckPlan& plan) const
{
    return m_store.write([cluster = m_cluster, series, plan](Database& database) {
        const qint64 now = QDateTime::currentSecsSinceEpoch();
        const qint64 expiry = now + (seriesLife + plan.wait).count();
        QList<QVariantList> rows;
        for (const CheckPlan::Entry& entry : plan.entries) {
            const CheckJob& job = entry.job;
            rows.append({cluster, series, job.node, now, expiry, plan.mostQueued, job.nodeGpus, shellJoin(job.options),
                         job.script});
        }
        database.runEach("INSERT INTO node_checks (cluster, sweep, node, state, changed_at, expires_at, most_queued, "
                         "node_gpus, options, script) VALUES (?, ?, ?, 'open', ?, ?, ?, ?, ?, ?)",
                         rows);
    });
}

Task<Result<std::optional<NodeCheck>>> CheckLedger::nextToSend(const QString& series) const
{
    return m_store.write([cluster = m_cluster, series](Database& database) -> std::optional<NodeCheck> {
        // One that provably never reached Slurm makes way for another try. One in doubt goes once its check is over.
        database.run(
            "DELETE FROM submissions WHERE kind = 'gpu-check' AND cluster = ? AND (state = 'unsent' OR "
            "state = 'unknown' AND owner NOT IN (SELECT sweep || '-' || id FROM node_checks WHERE state = 'open'))",
            {cluster});
        const QString open = "cluster = ? AND state = 'open' AND ";
        database.run(
            "UPDATE node_checks SET state = 'cancelled', problem = ? WHERE " + open + "expires_at < ? AND NOT "
                + hasSubmission(),
            {Tr::tr("This node could not be checked within a day."), cluster, QDateTime::currentSecsSinceEpoch()});
        const QList<NodeCheck> next =
            selectChecks(database, Depth::Whole,
                         open + "sweep LIKE ? AND most_queued > (SELECT count(*) FROM node_checks WHERE " + open
                             + hasSubmission() + ") AND NOT " + hasSubmission() + " ORDER BY id LIMIT 1",
                         {cluster, seriesPattern(series), cluster});
        return next.isEmpty() ? std::nullopt : std::optional(next.first());
    });
}

Task<Result<>> CheckLedger::finish(const NodeCheck& check, const QByteArray& records, Shown shown) const
{
    return m_store.write([cluster = m_cluster, check, records, shown](Database& database) {
        const ProbeReport report = ProbeReport::parse(records);
        const QSqlQuery update =
            database.run("UPDATE node_checks SET state = 'done', verdict = ?, changed_at = ?, records = ?, "
                         "messages = ?, problem = ?, is_history = ?, needs_review = ?, is_unshown = ? "
                         "WHERE id = ? AND state = 'open'",
                         {nameOf(report.verdict), QDateTime::currentSecsSinceEpoch(), qCompress(records),
                          check.messages, report.isFinished ? QString() : check.problem, report.isHistory(),
                          report.isHistory(), shown == Shown::No, check.id});
        if (update.numRowsAffected() > 0 && report.isHistory())
            noteHealth(database, cluster, check, report);
        reviewChecks(database, cluster);
        dropOldChecks(database, cluster, check.job.node);
    });
}

Task<Result<QStringList>> CheckLedger::takeUnshown(const QString& series) const
{
    return m_store.write([cluster = m_cluster, series](Database& database) {
        const QString unshown = " WHERE cluster = ? AND is_unshown AND sweep LIKE ?";
        const QVariantList values{cluster, seriesPattern(series)};
        QStringList seriesNames;
        for (QSqlQuery rows = database.run("SELECT DISTINCT sweep FROM node_checks" + unshown, values); rows.next();)
            seriesNames.append(rows.value(0).toString());
        database.run("UPDATE node_checks SET is_unshown = 0" + unshown, values);
        return seriesNames;
    });
}

Task<Result<>> CheckLedger::cancel(const QString& series, Which which, const QString& reason) const
{
    return m_store.write([cluster = m_cluster, series, which, reason](Database& database) {
        database.run("UPDATE node_checks SET state = 'cancelled', changed_at = ?, problem = ? "
                     "WHERE cluster = ? AND state = 'open' AND sweep LIKE ? AND (? OR NOT "
                         + hasSubmission() + u')',
                     {QDateTime::currentSecsSinceEpoch(), reason, cluster, seriesPattern(series), which == Which::All});
    });
}

Task<Result<QList<NodeCheck>>> CheckLedger::ofOpenSeries() const
{
    return m_store.read([cluster = m_cluster](Database& database) {
        return selectChecks(database, Depth::Brief,
                            "cluster = ? AND sweep IN (SELECT sweep FROM node_checks WHERE cluster = ? "
                            "AND state = 'open') ORDER BY id",
                            {cluster, cluster});
    });
}

Task<Result<QList<NodeCheck>>> CheckLedger::inFlight() const
{
    return m_store.read([cluster = m_cluster](Database& database) {
        return selectChecks(database, Depth::Brief,
                            "cluster = ? AND state = 'open' AND " + hasSubmission() + " ORDER BY id", {cluster});
    });
}

Task<Result<QByteArrayList>> CheckLedger::closedAmong(const QByteArrayList& tags) const
{
    return m_store.read([cluster = m_cluster, tags](Database& database) {
        QByteArrayList closed;
        for (const QByteArray& tag : tags) {
            const qint64 id = tag.mid(tag.lastIndexOf('-') + 1).toLongLong();
            for (const NodeCheck& check :
                 selectChecks(database, Depth::Brief, "cluster = ? AND id = ?", {cluster, id})) {
                if (check.tag() == tag && !check.isOpen())
                    closed.append(tag);
            }
        }
        return closed;
    });
}

Task<Result<QList<NodeCheck>>> CheckLedger::ofSeries(const QString& series, Depth depth) const
{
    return m_store.read([cluster = m_cluster, series, depth](Database& database) {
        return selectChecks(database, depth, "cluster = ? AND sweep = ? ORDER BY node", {cluster, series});
    });
}

Task<Result<QList<NodeCheck>>> CheckLedger::history(const QString& node) const
{
    return m_store.read(
        [cluster = m_cluster, node](Database& database) { return selectHistory(database, cluster, node); });
}

Task<Result<HealthByNode>> CheckLedger::health(const QStringList& nodes) const
{
    return m_store.read([cluster = m_cluster, nodes](Database& database) {
        const QString select = "SELECT node, subject, verdict, place, is_emulated, checked_at, check_id "
                               "FROM node_health WHERE cluster = ?";
        HealthByNode health;
        if (nodes.isEmpty())
            readHealth(database.run(select, {cluster}), health);
        for (const QString& node : nodes)
            readHealth(database.run(select + " AND node = ?", {cluster, node}), health);
        return health;
    });
}

Task<Result<KnownFaults>> CheckLedger::faults(const KnownFaults& earlier) const
{
    return m_store.write([cluster = m_cluster, earlier](Database& database) {
        reviewChecks(database, cluster);
        return readFaults(database, cluster, earlier);
    });
}

Task<Result<>> CheckLedger::addGuardResults(const QByteArray& files) const
{
    return m_store.write([cluster = m_cluster, files](Database& database) {
        // Each job leaves a pass, and only a node's last one says anything about its health.
        QMap<QString, std::pair<GuardResult, QByteArray>> lastPasses;
        for (const QByteArrayList& file : ScriptReply(files).records(2)) {
            std::optional<GuardResult> result = GuardResult::named(QString::fromLatin1(file[0]));
            if (!result || file[1].isEmpty())
                continue;
            const QMap<QString, QByteArray> byNode = result->read(file[1]);
            if (!addGuardResult(database, cluster, *result))
                continue;
            for (const auto& [node, records] : byNode.asKeyValueRange()) {
                const auto last = lastPasses.constFind(node);
                const bool isPass = result->action == GuardResult::Action::Passed;
                if (last != lastPasses.cend() && (!isPass || last->first.gpus != result->gpus)) {
                    const auto [earlier, itsRecords] = lastPasses.take(node);
                    addGuardCheck(database, cluster, earlier, node, itsRecords);
                }
                if (isPass)
                    lastPasses.insert(node, {*result, records});
                else
                    addGuardCheck(database, cluster, *result, node, records);
            }
        }
        for (const auto& [node, pass] : lastPasses.asKeyValueRange())
            addGuardCheck(database, cluster, pass.first, node, pass.second);
    });
}

Task<Result<>> CheckLedger::noteHeldGpus(const QHash<QString, HeldGpus>& byJob) const
{
    QList<QVariantList> rows;
    for (const auto& [job, held] : byJob.asKeyValueRange())
        rows.append({m_cluster, job, held.startTime, held.text});
    return m_store.write(
        [rows](Database& database) { database.runEach("INSERT OR IGNORE INTO job_gpus VALUES (?, ?, ?, ?)", rows); });
}

} // namespace outrigger::health
