#pragma once

#include "gui/context.h"
#include "gui/jobs/jobrow.h"

#include <QAction>

namespace outrigger::gui {

class FolderActions;

/// The actions on the selected jobs. Each applies only to the jobs that it makes sense for.
class JobActions : public QObject
{
    Q_OBJECT

public:
    JobActions(Context& context, QWidget* pane);

    void setSelection(const QList<JobRow>& rows);

    /// Returns the actions in menu order.
    QList<QAction*> all() const { return m_all; }
    QAction* action(slurm::Action which) const { return m_slurmActions[size_t(which)]; }
    QAction* changeAction() const { return m_change; }
    QAction* runAgainAction() const { return m_runAgain; }
    QAction* resubmitAction() const { return m_resubmit; }
    QAction* vsCodeAction() const { return m_vsCode; }
    const FolderActions& folderActions() const { return *m_folder; }

signals:
    void failed(const outrigger::Error& error);

private:
    using Applies = std::function<bool(const slurm::Job&)>;

    QAction* add(const QString& text, const QString& name, const std::function<void()>& run);
    QList<JobRow> rowsFor(const Applies& applies) const;
    Task<> perform(slurm::Action action);
    Task<> performOn(cluster::ClusterPtr cluster, slurm::Action action, QStringList ids, cluster::SnapshotPtr seenIn);
    void openChangeDialog();
    /// The id of the selected job, if an editor can be opened in it.
    QString oneActiveJob() const;
    void openInVsCode();
    void runAgain();
    Task<> openInEditor();

    Context& m_context;
    QWidget* m_pane;
    FolderActions* m_folder;
    QList<JobRow> m_selection;
    QList<QAction*> m_all;
    std::array<QAction*, 4> m_slurmActions{};
    QAction* m_change;
    QAction* m_runAgain;
    QAction* m_resubmit;
    QAction* m_vsCode;
    QAction* m_copyId;
};

} // namespace outrigger::gui
