#pragma once

#include "diagnosis/curvefile.h"
#include "projects/runlist.h"

namespace outrigger::experiments {

/// What a task's latest job has logged.
struct TaskCurves
{
    struct Metric
    {
        diagnosis::Curve curve;
        QList<qint64> stretches;
    };

    /// One for each name. A metrics file wins over a log.
    QList<Metric> metrics() const;
    bool startsOver() const;

    QString batch;
    bool isSettled = false; ///< Its job ended a while ago and all has been read, so its files are not looked at again.
    QList<diagnosis::CurveFile> files;
};

/// By task.
using RunCurves = QMap<int, TaskCurves>;

/// The curves of one cluster's runs. They are read on the cluster and kept in the store. It asks Slurm nothing.
class MetricsKeeper : public QObject
{
    Q_OBJECT

public:
    explicit MetricsKeeper(projects::RunListPtr runs);

    /// Empty until the run has been loaded or updated.
    RunCurves of(const QString& run) const { return m_curves.value(run); }
    /// Reads the store, and needs no connection.
    Task<Result<>> load(QStringList runs);
    /// Loads, and reads what the runs' files have gained.
    Task<Result<>> update(QStringList runs);
    /// The tasks of a large sweep get few samples each. This reads these ones again, for drawing.
    Task<Result<>> refine(QString run, QList<int> tasks);
    /// From now on reads each run when it ends, and runs in stretches now and then.
    void follow();

signals:
    void changed();
    void startedOver(const outrigger::projects::Run& run);

private:
    struct Reading;

    Task<Result<QList<Reading>>> observe(QList<Reading> readings);
    Task<Result<>> readAll(QList<Reading> readings, bool showsParts);
    Task<Result<>> save(QList<Reading> readings);
    Task<> watchStretches();

    projects::RunListPtr m_runs;
    cluster::ClusterPtr m_cluster;
    QHash<QString, RunCurves> m_curves;
    AsyncMutex m_turn;
    QDeadlineTimer m_untilWatching{0};
};

} // namespace outrigger::experiments
