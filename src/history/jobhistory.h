#pragma once

#include "cluster/cluster.h"
#include "history/accounting.h"

namespace outrigger::history {

/// What is known of one cluster's finished jobs at one moment. Copies are cheap, and any thread may read one.
struct HistorySnapshot
{
    /// Newest first.
    Records records() const;
    /// The job with whatever accounting has said of it.
    Record recordOf(const slurm::Job& job) const;
    bool hasAccounted(const slurm::Job& job) const { return recordOf(job).isAccounted; }
    /// All tasks of an array that are known, ended or not. It has no members if none is.
    cluster::JobGroup group(const slurm::Identity& array) const;

    qint64 clusterId = 0;
    QString clusterName;
    cluster::SnapshotPtr queue;
    QHash<QString, Records> accounted; ///< By id, a record for each attempt.
    QList<slurm::Job> older;           ///< Seen in the queue, and more than the tracker holds.
};

/// One cluster's finished jobs: accounting's records, kept in the store, joined with what the queue showed.
class JobHistory : public QObject
{
    Q_OBJECT

public:
    /// Made on first use. It lives as long as the cluster.
    static JobHistory& of(cluster::Cluster& cluster);

    /// Reads the store, once: of a long history, only the newest part. Needs no connection.
    Task<Result<>> load();
    /// Loads, and adds the older jobs that ended since this time.
    Task<Result<>> loadSince(qint64 time);
    /// These ask accounting, and fail with `NotFound` where there is none.
    Task<Result<>> refresh(int days);
    Task<Result<>> fetch(QList<slurm::GroupId> groups);
    /// Asks for a finished job's usage, or a requeued one's attempts, unless it is known or there is no accounting.
    Task<Result<>> account(slurm::Job job);
    /// From now on, fetches the usage of jobs as they end, as far as the limit on queries allows.
    void followEndings();

    HistorySnapshot historySnapshot() const;
    /// Also for a job that has not ended. Empty if it is not known.
    QByteArray submitLineOf(const slurm::Job& job) const;
    bool lacksAccounting() const { return m_lacksAccounting; }

    Task<Result<QList<FairShare>>> fairShares();
    /// What the site profile's command prints about the remaining allocation.
    Task<Result<QString>> allocation();

signals:
    void changed();

private:
    explicit JobHistory(cluster::Cluster& cluster);

    AccountingQuery newQuery(const QString& slurmCluster) const;
    Task<Result<Records>> ask(AccountingQuery query, QByteArrayList command);
    Task<Result<Records>> askForPeriod(QString slurmCluster, std::chrono::minutes period);
    Task<Result<Records>> askForJobs(QString slurmCluster, QList<slurm::GroupId> groups);
    Task<Result<>> keep(Records records);

    cluster::Cluster& m_cluster;
    QHash<QString, Records> m_accounted;
    QList<slurm::Job> m_older;
    qint64 m_loadedSince = std::numeric_limits<qint64>::max();
    /// Learnt from refusals, since sites do not tell their limit.
    std::chrono::minutes m_longestPeriod = std::chrono::minutes::max();
    AsyncMutex m_turn;
    bool m_isLoaded = false;
    bool m_isWhole = false; ///< All of accounting's stored records are in memory.
    bool m_lacksAccounting = false;
    bool m_followsEndings = false;
    QList<slurm::GroupId> m_ended;
};

} // namespace outrigger::history
