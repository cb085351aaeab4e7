#pragma once

#include "cluster/cluster.h"
#include "health/plan.h"

namespace outrigger::health {

/// Reads the nodes with one Slurm query.
Task<Result<QList<slurm::Node>>> readNodes(cluster::ClusterPtr cluster);
/// Reads all users' jobs on a node, as far as Slurm shows them, with one query.
Task<Result<QList<slurm::Job>>> readJobsOn(cluster::ClusterPtr cluster, QString node);
/// Reads all that `planChecks` needs, including the nodes' current states.
Task<Result<Site>> readSite(cluster::ClusterPtr cluster);

/// Keeps a cluster's nodes fresh while somebody looks at them, within the cluster's budget for panes.
class NodeWatcher : public QObject
{
    Q_OBJECT

public:
    explicit NodeWatcher(cluster::ClusterPtr cluster, QObject* parent = nullptr);

    void setWatching(bool isWatching);
    /// Reads the nodes now, outside the query budget. Call it only after a user's action.
    Task<> refresh();

    /// The last good reading.
    const QList<slurm::Node>& nodes() const { return m_nodes; }
    /// Returns text such as "12 of 32 mi250x".
    const QString& freeGpus() const { return m_freeGpus; }
    /// The time is invalid until the nodes have been read once.
    const QDateTime& updatedAt() const { return m_updatedAt; }
    const std::optional<Error>& problem() const { return m_problem; }

signals:
    void changed();

private:
    void schedule();

    cluster::ClusterPtr m_cluster;
    bool m_isWatching = false;
    bool m_isReading = false;
    QTimer m_timer;
    QDeadlineTimer m_fresh;
    QList<slurm::Node> m_nodes;
    QString m_freeGpus;
    QDateTime m_updatedAt;
    std::optional<Error> m_problem;
};

} // namespace outrigger::health
