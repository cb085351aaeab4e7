#include "experiments/metricskeeper.h"

#include "slurm/logpath.h"

#include <QCborArray>

namespace outrigger::experiments {

using diagnosis::CurveFile;

namespace {

constexpr int fullDetail = 1000;
constexpr int leastDetail = 40;
constexpr int samplesPerRun = 40'000;
constexpr qint64 mostBytesAtOnce = 96 * MiB;
constexpr qsizetype mostFilesAtOnce = 400;
/// A file server may show a file's old size for a while.
constexpr qint64 secondsToSettle = 120;
constexpr auto pauseBetweenWatches = 5min;

QByteArray packCurves(const TaskCurves& curves)
{
    QCborArray files;
    for (const CurveFile& file : curves.files)
        files.append(file.toCbor());
    return QCborValue(QCborMap{{u"batch"_s, curves.batch}, {u"isSettled"_s, curves.isSettled}, {u"files"_s, files}})
        .toCbor();
}

TaskCurves unpackCurves(const QByteArray& bytes)
{
    const QCborMap map = QCborValue::fromCbor(bytes).toMap();
    TaskCurves curves{map[u"batch"_s].toString(), map[u"isSettled"_s].toBool()};
    for (const QCborValue file : map[u"files"_s].toArray())
        curves.files.append(CurveFile::fromCbor(file.toMap()));
    return curves;
}

QByteArrayList filesOfTask(const projects::Run& run, const projects::RunTask& task)
{
    const bool hasStarted = task.notes.startTime > 0 || (!task.job.id.isEmpty() && slurm::mayHaveLog(task.job));
    if (!hasStarted)
        return {};
    QByteArrayList paths;
    // The tasks of the script's own array share their folder, so a metrics file there is nobody's.
    if (task.number < 0 || !run.sweep.isEmpty()) {
        for (const char* name : {"metrics.jsonl", "metrics.csv"})
            paths.append(joinPath(run.folderOfTask(task.number), name));
    }
    for (const QByteArray& log : task.notes.logs)
        paths.append(log.startsWith('/') ? log : joinPath(run.folder, log));
    if (task.notes.logs.isEmpty() && !task.job.stdOut.isEmpty())
        paths << slurm::logPath(task.job, slurm::Stream::Output) << slurm::logPath(task.job, slurm::Stream::Errors);
    paths.removeAll(QByteArray());
    return paths;
}

} // namespace

QList<TaskCurves::Metric> TaskCurves::metrics() const
{
    QList<Metric> all;
    QSet<QString> names;
    for (const CurveFile& file : files) {
        for (const diagnosis::Curve& curve : file.measurements()) {
            if (!names.contains(curve.name))
                all.append({curve, file.stretches});
            names.insert(curve.name);
        }
    }
    return all;
}

bool TaskCurves::startsOver() const
{
    return std::ranges::any_of(files, [](const CurveFile& file) {
        return file.stretches.size() > 1
               && std::ranges::any_of(file.measurements().mid(0, 1),
                                      [&](const diagnosis::Curve& curve) { return curve.startsOver(file.stretches); });
    });
}

/// One task whose files are being looked at.
struct MetricsKeeper::Reading
{
    QString run;
    int task = -1;
    TaskCurves curves;
    bool settles = false;
    bool isChanged = false;
};

MetricsKeeper::MetricsKeeper(projects::RunListPtr runs)
    : m_runs(std::move(runs))
    , m_cluster(m_runs->cluster())
{
}

Task<Result<>> MetricsKeeper::load(QStringList runs)
{
    runs.removeIf([this](const QString& run) { return m_curves.contains(run); });
    if (runs.isEmpty())
        co_return success();
    const auto select = [runs, cluster = m_cluster->id()](store::Database& database) {
        QHash<QString, RunCurves> stored;
        for (const QString& run : runs) {
            RunCurves& curves = stored[run];
            for (QSqlQuery row =
                     database.run("SELECT task, curves FROM task_curves WHERE cluster = ? AND run = ?", {cluster, run});
                 row.next();)
                curves.insert(row.value(0).toInt(), unpackCurves(row.value(1).toByteArray()));
        }
        return stored;
    };
    Result<QHash<QString, RunCurves>> stored = co_await guard(this, m_cluster->store().read(select));
    if (!stored)
        co_return stored.error();
    stored->insert(m_curves);
    m_curves = *stored;
    emit changed();
    co_return success();
}

Task<Result<>> MetricsKeeper::update(QStringList runs)
{
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
    const Result<> loaded = co_await load(runs);
    if (!loaded)
        co_return loaded;
    const auto choose = [runs, all = m_runs->all(), known = m_curves, queue = m_cluster->jobs().snapshot()] {
        const qint64 now = QDateTime::currentSecsSinceEpoch();
        QList<Reading> readings;
        for (const QString& id : runs) {
            const projects::Run run = all.value(id);
            const QList<projects::RunTask> tasks =
                run.job && !run.isGone ? run.tasksIn(*queue) : QList<projects::RunTask>();
            for (const projects::RunTask& task : tasks) {
                Reading reading{id, task.number, known.value(id).value(task.number)};
                const QString& batch = run.batches[task.batch].key;
                reading.isChanged = reading.curves.batch != batch;
                if (reading.isChanged)
                    reading.curves = {batch};
                if (reading.curves.isSettled && !task.job.isActive())
                    continue;
                for (const QByteArray& path : filesOfTask(run, task)) {
                    if (std::ranges::count(reading.curves.files, path, &CurveFile::path) == 0)
                        reading.curves.files.append(
                            {path, std::clamp(int(samplesPerRun / tasks.size()), leastDetail, fullDetail)});
                }
                for (CurveFile& file : reading.curves.files)
                    file.isFinal = !task.job.isActive();
                reading.settles = !task.job.isActive() && !task.notes.logs.isEmpty()
                                  && now - task.job.endTime.value_or(now) > secondsToSettle;
                readings.append(reading);
            }
        }
        return readings;
    };
    const QList<Reading> chosen = co_await guard(this, inBackground(choose));
    const Result<QList<Reading>> observed = co_await observe(chosen);
    if (!observed)
        co_return observed.error();
    co_return co_await readAll(*observed, true);
}

Task<Result<QList<MetricsKeeper::Reading>>> MetricsKeeper::observe(QList<Reading> readings)
{
    auto command = ssh::Command::program({"xargs", "-0", "stat", "--dereference", "--printf=%s\\0%Y\\0%n\\0", "--"},
                                         ssh::Command::Lane::Slow);
    command.deadline = 5min;
    for (const Reading& reading : std::as_const(readings)) {
        for (const CurveFile& file : reading.curves.files)
            command.input += file.path + '\0';
    }
    if (command.input.isEmpty())
        co_return readings;
    const Result<Output> output = co_await guard(this, m_cluster->connection().run(command));
    if (!output)
        co_return output.error();
    const auto apply = [readings, text = output->out]() mutable {
        QHash<QByteArray, std::pair<qint64, qint64>> found;
        for (const QByteArrayList& record : ScriptReply(text).records(3))
            found.insert(record[2], {record[0].toLongLong(), record[1].toLongLong()});
        for (Reading& reading : readings) {
            // A file that has been purged keeps its curves.
            for (CurveFile& file : reading.curves.files) {
                const auto [size, modified] = found.value(file.path, {file.covered, file.modified});
                file.observe(size, modified);
            }
        }
        return readings;
    };
    co_return co_await guard(this, inBackground(apply));
}

Task<Result<>> MetricsKeeper::readAll(QList<Reading> readings, bool showsParts)
{
    const auto isRead = [](const Reading& reading) {
        return std::ranges::all_of(reading.curves.files, &CurveFile::isRead);
    };
    Result<> outcome;
    while (outcome && !readings.isEmpty()) {
        QList<CurveFile> pieces;
        QList<std::pair<qsizetype, qsizetype>> places;
        qint64 bytes = 0;
        for (qsizetype at = 0; at < readings.size() && bytes < mostBytesAtOnce && pieces.size() < mostFilesAtOnce;
             ++at) {
            const QList<CurveFile>& files = readings.at(at).curves.files;
            for (qsizetype file = 0; file < files.size(); ++file) {
                if (files[file].isRead())
                    continue;
                pieces.append(files[file]);
                places.append({at, file});
                bytes += files[file].nextPieceSize();
            }
        }
        Result<QList<CurveFile>> further = pieces;
        if (!pieces.isEmpty())
            further = co_await guard(this, diagnosis::readNextPieces(m_cluster, pieces));
        if (!further)
            co_return further.error();
        for (qsizetype at = 0; at < places.size(); ++at) {
            Reading& reading = readings[places[at].first];
            reading.curves.files[places[at].second] = further->at(at);
            reading.isChanged = true;
        }

        QList<Reading> changes;
        for (Reading& reading : readings) {
            const bool isSettled = reading.settles && isRead(reading);
            reading.isChanged |= std::exchange(reading.curves.isSettled, isSettled) != isSettled;
            if ((showsParts || isRead(reading)) && std::exchange(reading.isChanged, false))
                changes.append(reading);
        }
        readings.removeIf(isRead);
        outcome = co_await save(changes);
    }
    co_return outcome;
}

Task<Result<>> MetricsKeeper::save(QList<Reading> readings)
{
    if (readings.isEmpty())
        co_return success();
    QSet<QString> startingOver;
    for (const Reading& reading : std::as_const(readings)) {
        const TaskCurves before = std::exchange(m_curves[reading.run][reading.task], reading.curves);
        if (reading.curves.startsOver() && !before.startsOver() && !reading.curves.files.first().isFinal)
            startingOver.insert(reading.run);
    }
    emit changed();
    for (const QString& run : std::as_const(startingOver))
        emit startedOver(m_runs->all().value(run));
    const auto insert = [readings, cluster = m_cluster->id()](store::Database& database) {
        QList<QVariantList> rows;
        for (const Reading& reading : readings)
            rows.append({reading.task, packCurves(reading.curves), cluster, reading.run});
        database.runEach(
            "INSERT OR REPLACE INTO task_curves SELECT cluster, id, ?, ? FROM runs WHERE cluster = ? AND id = ?", rows);
    };
    co_return co_await guard(this, m_cluster->store().write(insert));
}

Task<Result<>> MetricsKeeper::refine(QString run, QList<int> tasks)
{
    const AsyncMutex::Turn turn = co_await guard(this, m_turn.enter());
    QList<Reading> readings;
    for (const int task : std::as_const(tasks)) {
        Reading reading{run, task, m_curves.value(run).value(task)};
        reading.settles = reading.curves.isSettled;
        bool isCoarse = false;
        for (CurveFile& file : reading.curves.files) {
            const auto lacksValues = [](const diagnosis::Curve& curve) { return curve.samples.size() < curve.reports; };
            if (file.detail >= fullDetail || std::ranges::none_of(file.curves, lacksValues))
                continue;
            file.detail = fullDetail;
            file.restartAt(0);
            isCoarse = true;
        }
        if (isCoarse && !m_runs->all().value(run).isGone)
            readings.append(reading);
    }
    Result<QList<Reading>> observed = co_await observe(readings);
    if (!observed)
        co_return observed.error();
    // The few samples of a file that has been purged are better than none.
    observed->removeIf([](const Reading& reading) {
        return std::ranges::any_of(reading.curves.files, [](const CurveFile& file) {
            return file.size == 0 && file.modified > 0 && file.detail == fullDetail;
        });
    });
    co_return co_await readAll(*observed, false);
}

void MetricsKeeper::follow()
{
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, [this] { watchStretches(); });
    connect(&m_cluster->jobs(), &cluster::JobTracker::happened, this, [this](const cluster::JobEvent& event) {
        const QString run = projects::Run::idOf(event.group.first().purpose);
        if (event.kind == cluster::JobEvent::Kind::Ended && !run.isEmpty())
            update({run});
    });
}

Task<> MetricsKeeper::watchStretches()
{
    QStringList runs;
    for (const cluster::JobGroup& group : m_cluster->jobs().snapshot()->mine) {
        const auto run = m_runs->all().constFind(projects::Run::idOf(group.first().purpose));
        const bool mayHaveRestarted = group.lead().restarts > 0 || group.first().purpose.owner.contains(u'/');
        if (group.phase() == slurm::Phase::Running && mayHaveRestarted && run != m_runs->all().cend()
            && run->stretches.more > 0)
            runs.append(run->id);
    }
    if (runs.isEmpty() || !m_untilWatching.hasExpired() || !m_cluster->connection().isConnected())
        co_return;
    m_untilWatching.setRemainingTime(pauseBetweenWatches);
    runs.removeDuplicates();
    std::ignore = co_await update(runs);
}

} // namespace outrigger::experiments
