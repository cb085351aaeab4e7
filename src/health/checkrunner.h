#pragma once

#include "cluster/cluster.h"
#include "health/ledger.h"

namespace outrigger::health {

/// Runs one cluster's series: submits a few jobs at a time and collects their results. Each step is in the store
/// before it is taken, so a later run of the app carries on, and no job is sent twice. Results are read from files;
/// the only Slurm queries are those of the cluster's own poller, which must be running.
class CheckRunner : public QObject
{
    Q_OBJECT

public:
    struct Progress
    {
        bool operator==(const Progress&) const = default;
        bool isRunning() const { return !waiting.isEmpty(); }

        int total = 0;
        int finished = 0;
        int queued = 0;
        QSet<QString> waiting; ///< The nodes whose results are still to come.
        QString holdUp;        ///< Why it is not moving, if that is known.
    };

    explicit CheckRunner(cluster::ClusterPtr cluster, QObject* parent = nullptr);

    /// Reads the store, and carries on with every series that is under way.
    Task<Result<>> resume();
    /// Gives the series's name, once its first jobs are sent. Without `resume`, only the series started here are
    /// submitted.
    Task<Result<QString>> start(CheckPlan plan);
    /// Keeps the results so far, and cancels the jobs of all series.
    Task<Result<>> cancel();

    const CheckLedger& ledger() const { return m_ledger; }
    const HealthByNode& health() const { return m_health; }
    const Progress& progress() const { return m_progress; }

signals:
    void changed();
    void nodeChecked(const QString& node);
    void finished(const QString& series);

private:
    Task<> drive();
    Task<Result<>> reload();
    Task<Result<>> submitSome();
    /// False if no more should be sent for now.
    Task<Result<bool>> submit(NodeCheck check);
    Task<Result<>> collect();
    /// Why no result will come of it any more; empty while one may.
    QString endOf(const NodeCheck& check);
    std::optional<qint64> jobOf(const NodeCheck& check) const;
    QList<NodeCheck> inFlight() const;
    void setHoldUp(const QString& text);

    cluster::ClusterPtr m_cluster;
    CheckLedger m_ledger;
    HealthByNode m_health;
    bool m_isHealthLoaded = false;
    QList<NodeCheck> m_checks;
    Progress m_progress;

    bool m_resumesAll = false;
    QString m_ownSeries;
    bool m_isDriving = false;
    AsyncMutex m_turn;
    Wakeup m_nudge;
    QDeadlineTimer m_nextSubmission;
    int m_refusals = 0;
    QHash<qint64, QDateTime> m_missingSince;
};

} // namespace outrigger::health
