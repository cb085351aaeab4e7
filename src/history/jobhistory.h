#pragma once

#include "cluster/cluster.h"
#include "history/accounting.h"

namespace outrigger::history {

/// What is known of one cluster's finished jobs at one moment. Copies are cheap, and any thread may read one.
struct HistorySnapshot
{
    /// Returns the finished jobs, newest first.
    Records records() const;
    /// Returns the job's record, with whatever accounting has reported about it.
    Record recordOf(const slurm::Job& job) const;
    bool hasAccounted(const slurm::Job& job) const { return recordOf(job).isAccounted; }
    /// Returns all known tasks of an array, ended or not. The group has no members if no task is known.
    cluster::JobGroup group(const slurm::Identity& array) const;

    qint64 clusterId = 0;
    QString clusterName;
    cluster::SnapshotPtr queue;
    QHash<QString, Records> accounted; ///< Each job id has one record for each attempt.
    QList<slurm::Job> older;           ///< Stored jobs from the queue that are beyond what the tracker holds.
};

/// One cluster's finished jobs: accounting's records, kept in the store, joined with what the queue showed.
class JobHistory : public QObject
{
    Q_OBJECT

public:
    explicit JobHistory(cluster::ClusterPtr cluster);

    const cluster::ClusterPtr& cluster() const { return m_cluster; }

    /// Reads the store once, and only the newest part of a long history. It needs no connection.
    Task<Result<>> load();
    /// Loads, and adds the older jobs that ended since this time.
    Task<Result<>> loadSince(qint64 time);
    /// `refresh` and `fetch` ask accounting, and fail with `NotFound` on a cluster that has none.
    Task<Result<>> refresh(int days);
    Task<Result<>> fetch(QList<slurm::GroupId> groups);
    /// Asks for a finished job's usage, or a requeued one's attempts, unless it is known or there is no accounting.
    Task<Result<>> account(slurm::Job job);
    /// From now on, fetches the usage of jobs as they end, as far as the limit on queries allows.
    void followEndings();

    HistorySnapshot historySnapshot() const;
    /// Returns the job's sbatch command line, even if the job has not ended. Empty if it is not known.
    QByteArray submitLineOf(const slurm::Job& job) const;
    bool lacksAccounting() const { return m_lacksAccounting; }

    Task<Result<QList<FairShare>>> fairShares();
    /// What the site profile's command prints about the remaining allocation.
    Task<Result<QString>> allocation();

signals:
    void changed();

private:
    AccountingQuery newQuery(const QString& slurmCluster) const;
    Task<Result<Records>> ask(AccountingQuery query, QByteArrayList command);
    Task<Result<Records>> askForPeriod(QString slurmCluster, std::chrono::minutes period);
    Task<Result<Records>> askForJobs(QString slurmCluster, QList<slurm::GroupId> groups);
    Task<Result<>> keep(Records records);

    cluster::ClusterPtr m_cluster;
    QHash<QString, Records> m_accounted;
    QList<slurm::Job> m_older;
    qint64 m_loadedSince = std::numeric_limits<qint64>::max();
    /// The longest period that sacct accepts. It is learnt from refusals, since sites do not report their limit.
    std::chrono::minutes m_longestPeriod = std::chrono::minutes::max();
    AsyncMutex m_turn;
    bool m_isLoaded = false;
    bool m_isWhole = false; ///< All of accounting's stored records are in memory.
    bool m_lacksAccounting = false;
    bool m_followsEndings = false;
    QList<slurm::GroupId> m_ended;
};

/// Coroutines take it like this, which keeps it and its cluster alive.
using JobHistoryPtr = std::shared_ptr<JobHistory>;

} // namespace outrigger::history
