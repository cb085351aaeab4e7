#pragma once

#include "cluster/cluster.h"
#include "projects/stretches.h"

#include <QDialog>

namespace Ui {
class StretchDialog;
}

namespace outrigger::gui {

class CostLabel;

/// Stands for the job with all its stretches, for a `CostLabel`.
cluster::Submission jobInStretches(const cluster::ClusterPtr& cluster, cluster::Submission job,
                                   const projects::Stretches& stretches);

/// Asks how a script goes on past its time limit. Show it with `runDialog()`.
class StretchDialog : public QDialog
{
    Q_OBJECT

public:
    /// If `chosen` has no stretches, it starts with as many as the script needs.
    StretchDialog(cluster::ClusterPtr cluster, cluster::Submission job, projects::Stretches chosen,
                  const QString& acceptText, QWidget* parent);
    ~StretchDialog() override;

    projects::Stretches stretches() const;

private:
    void showConsequences();

    cluster::ClusterPtr m_cluster;
    cluster::Submission m_job;
    std::unique_ptr<Ui::StretchDialog> m_ui;
};

} // namespace outrigger::gui
