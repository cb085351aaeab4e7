#pragma once

#include "diagnosis/diagnosisstore.h"

namespace outrigger::diagnosis {

/// Examines each of a cluster's jobs when it ends, and now and then while it runs. It also notices nodes on which jobs
/// keep failing.
class FailureMonitor : public QObject
{
    Q_OBJECT

public:
    /// Made, and set to work, on first use. It lives as long as the cluster.
    static FailureMonitor& of(cluster::Cluster& cluster, const QString& configFolder);

    const QList<Suspects>& suspects() const { return m_suspects; }

signals:
    void suspectsChanged();

private:
    FailureMonitor(cluster::Cluster& cluster, DiagnosisStore& diagnosisStore);

    Task<> examineDueJobs();
    QList<slurm::Job> endedJobsDue(qint64 now) const;
    QList<slurm::Job> runningJobsDue(qint64 now);
    Task<> findSuspectNodes();

    cluster::Cluster& m_cluster;
    DiagnosisStore& m_diagnosisStore;
    QHash<QString, qint64> m_glancedAt;
    QList<Suspects> m_suspects;
    QTimer m_recount;
    bool m_isExamining = false;
};

} // namespace outrigger::diagnosis
