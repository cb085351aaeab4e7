#pragma once

#include "cluster/cluster.h"
#include "health/plan.h"

namespace outrigger::health {

/// One query.
Task<Result<QList<slurm::Node>>> readNodes(cluster::ClusterPtr cluster);
/// Everyone's jobs that run on a node, as far as Slurm shows them. One query.
Task<Result<QList<slurm::Job>>> readJobsOn(cluster::ClusterPtr cluster, QString node);
/// All that `planChecks` needs, with the nodes' states as they are now.
Task<Result<Site>> readSite(cluster::ClusterPtr cluster);

/// Keeps a cluster's nodes fresh while somebody looks at them, within the cluster's budget for panes.
class NodeWatcher : public QObject
{
    Q_OBJECT

public:
    explicit NodeWatcher(cluster::ClusterPtr cluster, QObject* parent = nullptr);

    void setWatching(bool isWatching);
    /// For something that the user did, so outside the budget.
    Task<> refresh();

    /// The last good reading.
    const QList<slurm::Node>& nodes() const { return m_nodes; }
    /// "12 of 32 mi250x".
    const QString& freeGpus() const { return m_freeGpus; }
    /// Invalid before the first.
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
