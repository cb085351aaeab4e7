#pragma once

#include "cluster/cluster.h"
#include "core/replyscope.h"
#include "projects/sweep.h"

#include <QDialog>

namespace Ui {
class SweepDialog;
}

namespace outrigger::gui {

/// Asks for a sweep's points, and shows its tasks and their cost. Show it with `runDialog()`.
class SweepDialog : public QDialog
{
    Q_OBJECT

public:
    /// `job` stands for one task. If `existing` has points, the dialog is for adding to them.
    SweepDialog(cluster::ClusterPtr cluster, cluster::Submission job, projects::Sweep existing, const QString& grid,
                QWidget* parent);
    ~SweepDialog() override;

    /// When points are added, it has only those.
    projects::Sweep sweep() const;
    QString grid() const;
    const QByteArrayList& arguments() const { return m_job.arguments; }

private:
    void setUpWidgets();
    Task<> readPoints();
    void showPoints();

    cluster::ClusterPtr m_cluster;
    cluster::Submission m_job;
    projects::Sweep m_existing;
    projects::Sweep m_points;
    ReplyScope m_replies;
    std::unique_ptr<Ui::SweepDialog> m_ui;
    QPushButton* m_accept = nullptr;
};

} // namespace outrigger::gui
