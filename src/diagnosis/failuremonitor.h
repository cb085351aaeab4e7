#pragma once

#include "diagnosis/diagnosisstore.h"
#include "history/jobhistory.h"

namespace outrigger::diagnosis {

/// Examines each of a cluster's jobs when it ends, and now and then while it runs. It also notices nodes on which jobs
/// keep failing.
class FailureMonitor : public QObject
{
    Q_OBJECT

public:
    FailureMonitor(history::JobHistory& jobHistory, DiagnosisStore& diagnosisStore);

    void start();

    const QList<Suspects>& suspects() const { return m_suspects; }
    /// What speaks against each suspect node, in words.
    QMap<QString, QString> evidenceByNode() const;

signals:
    void suspectsChanged();

private:
    Task<> examineDueJobs();
    QList<slurm::Job> endedJobsDue(qint64 now) const;
    QList<slurm::Job> runningJobsDue(qint64 now);
    Task<> findSuspectNodes();

    cluster::Cluster& m_cluster;
    history::JobHistory& m_history;
    DiagnosisStore& m_diagnosisStore;
    QHash<QString, qint64> m_tailsScannedAt;
    QList<Suspects> m_suspects;
    QTimer m_recount;
    bool m_isExamining = false;
};

} // namespace outrigger::diagnosis
