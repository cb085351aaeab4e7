#pragma once

#include "gui/context.h"
#include "projects/results.h"

#include <QDialog>

namespace Ui {
class ResultsDialog;
}

namespace outrigger::gui {

/// Lists what a job wrote, and downloads some or all of it. The window stays usable meanwhile. It deletes itself.
class ResultsDialog : public QDialog
{
    Q_OBJECT

public:
    /// `tasks` holds the job, or those of an array's tasks that are meant.
    ResultsDialog(Context& context, cluster::ClusterPtr cluster, const QList<slurm::Job>& tasks, QWidget* parent);
    ~ResultsDialog() override;

private:
    void setUpWidgets();
    Task<> list(Task<Result<projects::Results>> listing);
    void applyFilter();
    projects::Results chosen() const;
    void showChoice();
    Task<> chooseTarget();
    Task<> download();
    void showProgress();
    void showOutcome(const Result<>& outcome, projects::Fetch& fetch);

    cluster::ClusterPtr m_cluster;
    projects::Results m_all;
    QList<projects::Results::File> m_shown;
    std::shared_ptr<projects::Fetch> m_fetch; ///< Set while a download is under way.

    std::unique_ptr<Ui::ResultsDialog> m_ui;
};

} // namespace outrigger::gui
