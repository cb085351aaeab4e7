#pragma once

#include "diagnosis/proposal.h"
#include "gui/context.h"
#include "gui/widgets/diffdialog.h"

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace outrigger::gui {

class Card;
class DiagnosisCard;
class FileRepairCard;

/// Shows all that a job would be submitted again with, and submits it when the user says so.
class ResubmitDialog : public DiffDialog
{
    Q_OBJECT

public:
    /// Opens at once, and fills itself when the proposal arrives.
    static void review(Context& context, const cluster::ClusterPtr& cluster, const QString& title,
                       Task<Result<diagnosis::Proposal>> proposal, QWidget* parent);
    /// Opens the "Run again" dialog. If `tasks` is not empty, only those tasks of an array run.
    static void runAgain(Context& context, const cluster::ClusterPtr& cluster, const slurm::Job& job,
                         const slurm::Tasks& tasks, QWidget* parent);

    void accept() override;
    void reject() override;

private:
    ResubmitDialog(Context& context, cluster::ClusterPtr cluster, const QString& title, QWidget* parent);

    QWidget* buildForm();
    Task<> load(Task<Result<diagnosis::Proposal>> proposal);
    /// Returns the proposal with the user's edits to the fields.
    Result<history::Rerun> typedRerun() const;
    Result<cluster::Submission> submission() const;
    void showConsequences();
    Task<> submit();

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    std::optional<diagnosis::Proposal> m_proposal;
    std::optional<projects::Run> m_run; ///< Set if the job was a run.
    std::optional<bool> m_isGuarded;
    bool m_isSubmitting = false;

    QWidget* m_form = nullptr;
    QLineEdit* m_folder;
    QLineEdit* m_options;
    QLineEdit* m_arguments;
    QLabel* m_caveats;
    QLabel* m_command;
    QPushButton* m_copy;
    FileRepairCard* m_fileRepair;
    Card* m_overwriting;
    QCheckBox* m_keepLogs;
    DiagnosisCard* m_problem;
    QPushButton* m_submit;
    QPushButton* m_edit;
};

} // namespace outrigger::gui
