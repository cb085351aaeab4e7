#pragma once

#include "diagnosis/casebook.h"

namespace outrigger::diagnosis {

/// Examines a cluster's jobs unasked, each when it ends and now and then while it runs, and notices nodes on which
/// failures gather.
class Lookout : public QObject
{
    Q_OBJECT

public:
    /// Made, and set to work, on first use. It lives as long as the cluster.
    static Lookout& of(cluster::Cluster& cluster, const QString& configFolder);

    const QList<Suspects>& suspects() const { return m_suspects; }

signals:
    void suspectsChanged();

private:
    Lookout(cluster::Cluster& cluster, Casebook& casebook);

    Task<> patrol();
    QList<slurm::Job> endedJobsDue(qint64 now) const;
    QList<slurm::Job> runningJobsDue(qint64 now);
    Task<> findSuspectNodes();

    cluster::Cluster& m_cluster;
    Casebook& m_casebook;
    QHash<QString, qint64> m_glancedAt;
    QList<Suspects> m_suspects;
    QTimer m_recount;
    bool m_isPatrolling = false;
};

} // namespace outrigger::diagnosis
