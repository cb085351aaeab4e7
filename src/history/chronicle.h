#pragma once

#include "cluster/cluster.h"
#include "history/accounting.h"

namespace outrigger::history {

/// What is known of one cluster's finished jobs at one moment. Copies are cheap, and any thread may read one.
struct Annals
{
    /// Newest first.
    Records records() const;
    /// The job with whatever accounting has said of it.
    Record recordOf(const slurm::Job& job) const;
    bool hasAccounted(const slurm::Job& job) const;
    /// All tasks of an array that are known, ended or not. It has no members if none is.
    cluster::JobGroup group(qint64 id) const;

    qint64 clusterId = 0;
    QString clusterName;
    cluster::SnapshotPtr queue;
    QHash<QString, Record> accounted;
};

/// One cluster's finished jobs: accounting's records, kept in the store, joined with what the queue showed.
class Chronicle : public QObject
{
    Q_OBJECT

public:
    /// Made on first use. It lives as long as the cluster.
    static Chronicle& of(cluster::Cluster& cluster);

    /// Reads the store, once. Needs no connection.
    Task<Result<>> load();
    /// These ask accounting, and fail with `NotFound` where there is none.
    Task<Result<>> refresh(int days);
    Task<Result<>> fetch(QStringList ids);
    /// Asks for a finished job's usage, unless it is known or there is no accounting.
    Task<Result<>> account(slurm::Job job);
    /// From now on, fetches the usage of jobs as they end, as far as the limit on queries allows.
    void followEndings();

    Annals annals() const;
    /// Also for a job that has not ended. Empty if it is not known.
    QByteArray submitLineOf(const slurm::Job& job) const;
    bool lacksAccounting() const { return m_lacksAccounting; }

    Task<Result<QList<FairShare>>> fairShares();
    /// What the site profile's command prints about the remaining allocation.
    Task<Result<QString>> allocation();

signals:
    void changed();

private:
    explicit Chronicle(cluster::Cluster& cluster);

    Task<Result<>> ask(AccountingQuery query, QByteArrayList command);
    AccountingQuery newQuery() const;

    cluster::Cluster& m_cluster;
    QHash<QString, Record> m_accounted;
    Turnstile m_turn;
    bool m_isLoaded = false;
    bool m_lacksAccounting = false;
    bool m_followsEndings = false;
    QStringList m_ended;
};

} // namespace outrigger::history
