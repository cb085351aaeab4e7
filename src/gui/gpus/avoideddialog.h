#pragma once

#include "cluster/cluster.h"

#include <QDialog>

namespace Ui {
class AvoidedDialog;
}

namespace outrigger::gui {

/// Lists and edits one cluster's avoided nodes. Each change applies at once.
class AvoidedDialog : public QDialog
{
    Q_OBJECT

public:
    /// `known` are the cluster's nodes, if they have been read.
    AvoidedDialog(cluster::ClusterPtr cluster, const QList<slurm::Node>& known, QWidget* parent);
    ~AvoidedDialog() override;

private:
    void showEntries();
    Task<> add();
    Task<> removeSelected();

    cluster::ClusterPtr m_cluster;
    QSet<QString> m_known;
    std::unique_ptr<Ui::AvoidedDialog> m_ui;
};

} // namespace outrigger::gui
