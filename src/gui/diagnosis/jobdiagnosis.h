#pragma once

#include "core/replyscope.h"
#include "diagnosis/diagnosisstore.h"
#include "gui/context.h"
#include "gui/diagnosis/diagnosiscard.h"

namespace outrigger::gui {

/// The diagnosis card of one job, with its fixes as buttons. It examines the job itself, and hides while all is well.
class JobDiagnosis : public QWidget
{
    Q_OBJECT

public:
    explicit JobDiagnosis(Context& context, QWidget* parent = nullptr);

    /// Call it again with each new snapshot. For an array, a fix applies to `tasks`. A null cluster clears the card.
    void setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job, const slurm::Tasks& tasks = {});

signals:
    /// Asks to show a log line, because the user chose it or it explains a job that has ended.
    void evidenceWanted(const outrigger::diagnosis::Evidence& evidence);

private:
    diagnosis::DiagnosisStore& diagnosisStore() const;
    Task<> look();
    Task<> rescan();
    Task<> tryFix(diagnosis::JobFinding finding);
    Task<> checkGpus();
    Task<Result<environment::PythonSetup>> findPython();
    Task<> checkPrecision();
    Task<> openDoctor(QByteArray wantedModule);
    void showReport();
    void addButtons(const diagnosis::DiagnosisResult& report, const QString& node);
    QString verdictOn(const diagnosis::DiagnosisResult& report) const;
    QStringList notesOn(const diagnosis::DiagnosisResult& report, const QString& node) const;

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    slurm::Job m_job;
    slurm::Tasks m_tasks;
    ReplyScope m_replies;
    QString m_shown;
    std::optional<Error> m_whyNoFix;
    QString m_checkNote; ///< Says that a check of its GPUs is under way, or why it failed.
    bool m_hasShownEvidence = false;
    QTimer m_nextLook;

    DiagnosisCard* m_card;
    QLabel* m_progress;
};

} // namespace outrigger::gui
