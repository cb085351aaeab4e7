#pragma once

#include "diagnosis/clues.h"
#include "diagnosis/diagnose.h"
#include "diagnosis/diagnosisresults.h"
#include "diagnosis/silence.h"
#include "history/jobhistory.h"

namespace outrigger::diagnosis {

/// One cluster's diagnoses. Those of finished jobs are kept in the store.
class DiagnosisStore : public QObject
{
    Q_OBJECT

public:
    /// The user's own rules are read from `configFolder`.
    DiagnosisStore(history::JobHistoryPtr jobHistory, QString configFolder);

    /// What other services know about a job.
    struct Sources
    {
        CodeComparer hasOtherCode;
        std::function<GpuActivity(const slurm::Job&)> gpuActivity;
    };
    void setSources(Sources sources) { m_sources = std::move(sources); }

    const RuleSet& rules() const;
    void reloadRules();

    /// Reads the store, once. Needs no connection.
    Task<> load();
    /// Scans the job's logs on the cluster now.
    Task<DiagnosisResult> examine(slurm::Job job);
    /// Works like `examine`, but skips the scan if this attempt has a result by the time its turn comes.
    Task<> examineOnce(slurm::Job job);
    /// Reads only the ends of a running job's logs, and examines the job again if they show something new. It also
    /// notices a job that has hung.
    Task<> scanLogTails(slurm::Job job);

    const DiagnosisResults& reports() const { return m_reports; }

signals:
    /// A job has been examined. `id` is empty when the stored results have been loaded.
    void examined(const QString& id);
    /// A job that is still running has begun to go wrong.
    void warned(const outrigger::slurm::Job& job, const outrigger::diagnosis::JobFinding& finding);

private:
    /// Standard error first.
    Task<Result<QByteArrayList>> logsOf(slurm::Job job);
    Task<Result<Scan>> scan(slurm::Job job, QByteArray path);
    Task<JobFindings> judge(QList<Scan> logs, slurm::Job job);
    void noteSilence(const slurm::Job& job);
    Task<> save(slurm::Job job, JobFindings findings);

    history::JobHistoryPtr m_history;
    cluster::Cluster& m_cluster;
    QString m_configFolder;
    mutable std::optional<RuleSet> m_rules; ///< Read on first use, since that would slow the start.
    DiagnosisResults m_reports;
    QHash<std::pair<QString, qint64>, QByteArrayList> m_runningLogs; ///< By attempt, so that each is looked for once.
    /// For each running job, the sets of matched rules that have already made `scanLogTails` start a full scan.
    QHash<QString, QSet<QString>> m_tailMatches;
    QHash<DiagnosisResults::Key, Silence> m_silences;
    Sources m_sources;
    QSet<QString> m_inProgress;
    Wakeup m_progressed;
    AsyncMutex m_loading;
    bool m_isLoaded = false;
};

} // namespace outrigger::diagnosis
