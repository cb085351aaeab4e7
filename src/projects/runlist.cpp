#include "projects/runlist.h"

#include "core/tr.h"
#include "projects/project.h"
#include "projects/results.h"
#include "projects/snapshots.h"

namespace outrigger::projects {
namespace {

constexpr qsizetype recordsReadAtOnce = 200;
constexpr QLatin1StringView
    appendingToRecord("UPDATE runs SET unsent = CAST(coalesce(unsent, '') || ? AS BLOB) WHERE cluster = ? AND id = ?");

/// The store knows a job a moment before the record does, and also if the connection dropped in between.
void addSubmissions(store::Database& database, Run& run)
{
    QSqlQuery row = database.run("SELECT owner, state, group_id, slurm_cluster, sent_at FROM submissions "
                                 "WHERE owner BETWEEN ? AND ? AND +cluster = ? AND kind = 'run'",
                                 {run.id, QString(run.id + "/~"), run.cluster});
    while (row.next()) {
        const QString part = row.value(0).toString().section(u'/', 1);
        const slurm::GroupId group(row.value(2).toLongLong(), row.value(3).toString());
        if (row.value(1).toString() == u"submitted")
            run.setJob(part, {group, row.value(4).toLongLong(), run.partOf(group) == part});
        else if (Batch* batch = run.batchOf(part); batch && row.value(1).toString() != u"unsent")
            batch->mayHaveJob = true;
    }
    run.isUnsubmitted = !run.job && !run.localFolder.isEmpty() && std::ranges::none_of(run.batches, &Batch::mayHaveJob);
}

QList<Run> selectRuns(store::Database& database, qint64 cluster, const QString& id, bool withDiff)
{
    QSqlQuery row =
        database.run("SELECT record, unsent, folder, local_folder, is_gone, is_fetched FROM runs WHERE cluster = ? AND "
                         + (id.isEmpty() ? u"? = ''"_s : u"id = ?"_s),
                     {cluster, id.isEmpty() ? u""_s : id});
    QList<Run> runs;
    while (row.next()) {
        std::optional<Run> run = Run::parse(row.value(0).toByteArray() + row.value(1).toByteArray());
        if (!run)
            continue;
        run->cluster = cluster;
        run->folder = row.value(2).toByteArray();
        run->localFolder = row.value(3).toByteArray();
        run->isGone = row.value(4).toBool();
        run->isFetched = row.value(5).toBool();
        addSubmissions(database, *run);
        if (!withDiff)
            run->revision.diff.clear();
        runs.append(*run);
    }
    return runs;
}

/// Records lie in PROJECT/.outrigger/runs/.
QByteArray runFolderOfRecord(const QByteArray& path)
{
    return joinPath(parentFolder(parentFolder(parentFolder(path))), baseName(path));
}

} // namespace

RunList::RunList(cluster::ClusterPtr cluster)
    : m_cluster(std::move(cluster))
{
}

std::optional<Run> RunList::inFolder(const QByteArray& folder) const
{
    const auto run = m_runs.constFind(QString::fromLatin1(baseName(folder)));
    return run != m_runs.cend() && run->folder == folder ? std::optional(*run) : std::nullopt;
}

bool RunList::belongsTo(const Run& run, const QByteArray& projectFolder)
{
    return run.localFolder.isEmpty() ? run.project == projectNameOf(projectFolder) : run.localFolder == projectFolder;
}

Task<Result<>> RunList::load(QString id)
{
    const auto select = [id, cluster = m_cluster->id()](store::Database& database) {
        return selectRuns(database, cluster, id, false);
    };
    const Result<QList<Run>> runs = co_await guard(this, m_cluster->store().read(select));
    if (!runs)
        co_return runs.error();
    if (id.isEmpty())
        m_runs.clear();
    m_runs.remove(id);
    for (const Run& run : *runs)
        m_runs.insert(run.id, run);
    emit changed();
    co_return success();
}

Task<Result<Run>> RunList::loadWhole(QString id)
{
    const auto select = [id, cluster = m_cluster->id()](store::Database& database) {
        return selectRuns(database, cluster, id, true);
    };
    const Result<QList<Run>> runs = co_await m_cluster->store().read(select);
    if (!runs)
        co_return runs.error();
    if (runs->isEmpty())
        co_return Error(Error::Kind::NotFound, Tr::tr("The run %1 has been deleted.").arg(id));
    co_return runs->first();
}

Task<Result<>> RunList::add(Run run)
{
    const auto insert = [run, cluster = m_cluster->id()](store::Database& database) {
        database.run("INSERT OR REPLACE INTO runs (cluster, id, folder, local_folder, record) VALUES (?, ?, ?, ?, ?)",
                     {cluster, run.id, run.folder, run.localFolder, run.record()});
    };
    return m_cluster->store().write(insert);
}

Task<Result<>> RunList::forget(QStringList ids)
{
    QList<QVariantList> rows;
    for (const QString& id : ids)
        rows.append({m_cluster->id(), id});
    const auto remove = [rows](store::Database& database) {
        database.runEach("DELETE FROM fetched_files WHERE (cluster, source_folder) IN (SELECT cluster, folder FROM "
                         "runs WHERE cluster = ? AND id = ?)",
                         rows);
        database.runEach("DELETE FROM runs WHERE cluster = ? AND id = ?", rows);
    };
    const Result<> removed = co_await guard(this, m_cluster->store().write(remove));
    if (!removed)
        co_return removed;
    co_return co_await load();
}

Task<Result<>> RunList::extendRecord(QString id, QByteArray line)
{
    const auto append = [id, line, cluster = m_cluster->id()](store::Database& database) {
        database.run(appendingToRecord, {line, cluster, id});
    };
    const Result<> stored = co_await guard(this, m_cluster->store().write(append));
    if (!stored)
        co_return stored;
    std::ignore = co_await load(id);
    const auto turn = co_await guard(this, m_turn.enter());
    std::ignore = co_await sendUnsentLines();
    co_return success();
}

Task<Result<>> RunList::markUnfetched(QString id)
{
    m_triedFetches.remove(id);
    const auto mark = [id, cluster = m_cluster->id()](store::Database& database) {
        database.run("UPDATE runs SET is_fetched = 0 WHERE cluster = ? AND id = ?", {cluster, id});
    };
    const Result<> marked = co_await guard(this, m_cluster->store().write(mark));
    if (!marked)
        co_return marked;
    co_return co_await load(id);
}

Task<Result<>> RunList::sendUnsentLines()
{
    const qint64 cluster = m_cluster->id();
    const auto select = [cluster](store::Database& database) {
        QList<std::pair<Run, QByteArray>> unsent;
        for (QSqlQuery row = database.run(
                 "SELECT id, folder, unsent FROM runs WHERE cluster = ? AND length(unsent) > 0", {cluster});
             row.next();)
            unsent.append(
                {{.id = row.value(0).toString(), .folder = row.value(1).toByteArray()}, row.value(2).toByteArray()});
        return unsent;
    };
    const auto unsent = co_await guard(this, m_cluster->store().read(select));
    if (!unsent || unsent->isEmpty())
        co_return unsent ? success() : unsent.error();
    QByteArrayList paths;
    QByteArrayList lines;
    QList<QVariantList> rows;
    for (const auto& [run, text] : *unsent) {
        paths.append(run.recordPath());
        lines.append(text);
        rows.append({cluster, run.id, text});
    }
    const ShellValues values = ShellValues().setList("paths", paths).setList("lines", lines);
    const Result<Output> sent = co_await guard(this, callOnCluster(m_cluster, "extend_records", values));
    if (!sent)
        co_return sent.error();
    // If more has been added meanwhile, all is sent again, which does no harm.
    const auto settle = [rows](store::Database& database) {
        database.runEach("UPDATE runs SET record = CAST(record || unsent AS BLOB), unsent = NULL WHERE cluster = ? AND "
                         "id = ? AND unsent = ?",
                         rows);
    };
    co_return co_await guard(this, m_cluster->store().write(settle));
}

Task<Result<>> RunList::readRecords(QByteArrayList paths)
{
    const ShellValues values = ShellValues().setList("paths", paths);
    const Result<Output> output = co_await guard(this, callOnCluster(m_cluster, "read_records", values));
    if (!output)
        co_return output.error();
    const auto save = [paths, text = output->out, cluster = m_cluster->id()](store::Database& database) {
        const QByteArrayList records = ScriptReply(text).fields;
        for (qsizetype at = 0; at < std::min(paths.size(), records.size()); ++at) {
            const std::optional<Run> run = Run::parse(records[at]);
            if (run && run->id.toLatin1() == baseName(paths[at]))
                database.run(
                    "INSERT INTO runs (cluster, id, folder, record) VALUES (?, ?, ?, ?) ON CONFLICT (cluster, id) "
                    "DO UPDATE SET record = excluded.record, folder = excluded.folder, is_gone = 0",
                    {cluster, run->id, runFolderOfRecord(paths[at]), records[at]});
        }
    };
    co_return co_await guard(this, m_cluster->store().write(save));
}

/// With a submission on record, another computer's job is tracked, named and repaired like one from here.
Task<Result<>> RunList::adoptJobs()
{
    QHash<QByteArray, const cluster::JobGroup*> byFolder;
    const cluster::SnapshotPtr queue = m_cluster->jobs().snapshot();
    for (const cluster::JobGroup& group : queue->mine) {
        if (!byFolder.contains(group.first().workDir))
            byFolder.insert(group.first().workDir, &group);
    }
    QList<Run> foreign;
    for (Run run : std::as_const(m_runs)) {
        // The other computer may have lost its connection before it noted the job.
        if (const cluster::JobGroup* group = byFolder.value(run.folder);
            group && !run.job && !group->first().isNotebook() && run.batches.size() == 1 && run.stretches.more == 0)
            run.setJob({}, {group->id, group->first().firstSubmitTime});
        if (run.job && (run.localFolder.isEmpty() || run.batches.size() > 1))
            foreign.append(run);
    }
    if (foreign.isEmpty())
        co_return success();
    const auto adopt = [foreign, cluster = m_cluster->id()](store::Database& database) {
        for (const Run& run : foreign) {
            for (const Batch& batch : run.batches) {
                const Call call = batch.repair.value_or(run.call());
                cluster::Submission submission{call.script, baseName(run.scriptPath), run.folder, call.options,
                                               call.arguments};
                for (const auto& [place, job] : batch.jobs.asKeyValueRange()) {
                    submission.purpose = run.purpose(batch.partFor(place));
                    cluster::adoptSubmission(database, cluster, submission, job.id, job.sentAt);
                }
            }
        }
    };
    const Result<> adopted = co_await guard(this, m_cluster->store().write(adopt));
    if (!adopted)
        co_return adopted;
    co_return co_await load();
}

/// A command that was killed just after it had submitted leaves a job that other computers cannot place.
Task<Result<>> RunList::recordMissingJobs()
{
    QList<QVariantList> rows;
    for (const Run& run : std::as_const(m_runs)) {
        for (const Batch& batch : run.isGone ? QList<Batch>() : run.batches) {
            for (const auto& [place, job] : batch.jobs.asKeyValueRange()) {
                if (!job.isInRecord)
                    rows.append({Run::lineForJob(batch.partFor(place), job), m_cluster->id(), run.id});
            }
        }
    }
    if (rows.isEmpty())
        co_return success();
    const auto append = [rows](store::Database& database) { database.runEach(appendingToRecord, rows); };
    const Result<> stored = co_await guard(this, m_cluster->store().write(append));
    if (!stored)
        co_return stored;
    co_return co_await sendUnsentLines();
}

Task<Result<>> RunList::synchronise()
{
    const auto turn = co_await guard(this, m_turn.enter());
    Result<> done = co_await sendUnsentLines();
    const qint64 cluster = m_cluster->id();
    const auto select = [cluster](store::Database& database) {
        QHash<QString, qint64> sizes;
        for (QSqlQuery row =
                 database.run("SELECT id, iif(is_gone, -1, length(record)) FROM runs WHERE cluster = ?", {cluster});
             row.next();)
            sizes.insert(row.value(0).toString(), row.value(1).toLongLong());
        return sizes;
    };
    Result<QHash<QString, qint64>> unseen = co_await guard(this, m_cluster->store().read(select));
    const ShellValues values = ShellValues().set("base", usualRunsFolder(*m_cluster));
    const Result<Output> listed = co_await guard(this, callOnCluster(m_cluster, "list_records", values));
    if (!unseen || !listed)
        co_return unseen ? listed.error() : unseen.error();

    QByteArrayList outdated;
    QSet<QString> seen;
    for (const QByteArrayList& record : ScriptReply(listed->out).records(2)) {
        const QString id = QString::fromLatin1(baseName(record[1]));
        if (Run::isId(id) && !seen.contains(id) && unseen->take(id) != record[0].toLongLong())
            outdated.append(record[1]);
        seen.insert(id);
    }
    for (qsizetype at = 0; at < outdated.size() && done; at += recordsReadAtOnce)
        done = co_await readRecords(outdated.mid(at, recordsReadAtOnce));
    QList<QVariantList> gone;
    for (const auto& [id, size] : unseen->asKeyValueRange()) {
        if (size >= 0)
            gone.append({cluster, id});
    }
    const auto markGone = [gone](store::Database& database) {
        database.runEach("UPDATE runs SET is_gone = 1 WHERE cluster = ? AND id = ?", gone);
        database.runEach(
            "DELETE FROM runs WHERE cluster = ? AND id = ? AND NOT EXISTS (SELECT 1 FROM submissions WHERE owner = id)",
            gone);
    };
    if (done && !gone.isEmpty())
        done = co_await guard(this, m_cluster->store().write(markGone));
    if (done)
        done = co_await load();
    if (done)
        done = co_await recordMissingJobs();
    if (!done)
        co_return done;
    co_return co_await adoptJobs();
}

void RunList::follow()
{
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, [this] { followQueue(); });
    connect(&m_cluster->jobs(), &cluster::JobTracker::happened, this, [this](const cluster::JobEvent& event) {
        if (event.kind == cluster::JobEvent::Kind::Ended
            && event.group.first().purpose.kind == slurm::Purpose::Kind::Run)
            synchronise();
    });
    connect(&m_cluster->submitter(), &cluster::Submitter::recovered, this, [this] { load(); });
    load();
}

/// The command line or another computer may have started a run.
Task<> RunList::followQueue()
{
    if (!m_cluster->connection().isConnected())
        co_return;
    bool hasNewRun = false;
    for (const cluster::JobGroup& group : m_cluster->jobs().snapshot()->mine) {
        if (!group.first().workDir.contains("/outrigger-runs"))
            continue;
        const QString id = QString::fromLatin1(baseName(group.first().workDir));
        const bool isKnown = m_runs.contains(id) && group.first().purpose.kind != slurm::Purpose::Kind::Script;
        if (Run::isId(id) && !isKnown && !m_soughtJobs.contains(group.identity())) {
            m_soughtJobs.insert(group.identity());
            hasNewRun = true;
        }
    }
    if (hasNewRun)
        std::ignore = co_await synchronise();
    co_await fetchWantedResults();
}

Task<> RunList::fetchWantedResults()
{
    const auto turn = co_await guard(this, m_fetchingTurn.enter());
    const QMap<QString, Run> runs = m_runs;
    for (const Run& run : runs) {
        if (run.isFetched || run.isGone || run.localFolder.isEmpty() || run.configText.isEmpty()
            || m_triedFetches.contains(run.id))
            continue;
        const QList<slurm::Job> jobs = run.jobsIn(*m_cluster->jobs().snapshot());
        // A job that the queue has not shown yet looks forgotten.
        const bool isKnown = m_cluster->jobs().snapshot()->updatedAt.toSecsSinceEpoch() > run.sentAt + 1
                             || (!jobs.isEmpty() && jobs.first().phase() != slurm::Phase::Unknown);
        if (jobs.isEmpty() || !isKnown || std::ranges::any_of(jobs, &slurm::Job::isActive))
            continue;
        const QByteArray folder = resultsFolderOf(run, run.localFolder);
        const Result<qint64> fetched = co_await guard(this, fetchWantedFiles(m_cluster, run));
        if (!fetched && fetched.error().kind == Error::Kind::Disconnected)
            co_return;
        m_triedFetches.insert(run.id);
        const auto mark = [id = run.id, cluster = m_cluster->id()](store::Database& database) {
            database.run("UPDATE runs SET is_fetched = 1 WHERE cluster = ? AND id = ?", {cluster, id});
        };
        if (fetched || fetched.error().kind == Error::Kind::Refused || fetched.error().kind == Error::Kind::NotFound)
            std::ignore = co_await guard(this, m_cluster->store().write(mark));
        if (!fetched || *fetched > 0)
            emit resultsFetched(run, folder, fetched);
    }
}

Task<Result<QStringList>> clustersWithRuns(store::Store& store)
{
    return store.read([](store::Database& database) {
        QStringList names;
        for (QSqlQuery row =
                 database.run("SELECT iif(is_listed, name, host) FROM clusters WHERE id IN (SELECT cluster FROM runs)");
             row.next();)
            names.append(row.value(0).toString());
        return names;
    });
}

} // namespace outrigger::projects
