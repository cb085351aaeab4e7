#pragma once

#include "health/faultwatch.h"

namespace outrigger::health {

/// Runs one cluster's series. Each time the queue has been read, it collects results from their files and hands the
/// next checks to the submitter. So the cluster's poller must be running.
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

    CheckRunner(cluster::ClusterPtr cluster, FaultWatch& faults);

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
    Task<> advance();
    Task<> recoverSubmissions();
    Task<Result<>> reload();
    Task<Result<>> submitSome();
    /// An error says why no more can be sent for now.
    Task<Result<>> submit(NodeCheck check);
    Task<Result<>> collect();
    /// Why no result will come of it any more; empty while one may.
    QString endOf(const NodeCheck& check);
    QList<NodeCheck> inFlight() const;
    void setHoldUp(const QString& text);

    cluster::ClusterPtr m_cluster;
    FaultWatch& m_faults;
    CheckLedger m_ledger;
    HealthByNode m_health;
    bool m_isHealthLoaded = false;
    QList<NodeCheck> m_checks;
    Progress m_progress;

    bool m_resumesAll = false;
    QString m_ownSeries;
    bool m_isAdvanceDue = false;
    AsyncMutex m_turn;
    int m_refusals = 0;
    QHash<qint64, QDateTime> m_missingSince;
};

} // namespace outrigger::health
