#pragma once

#include "cluster/cluster.h"

#include <QDialog>

class QLineEdit;
class QSpinBox;
class QTreeWidget;

namespace outrigger::gui {

class Card;

/// Lists and edits one cluster's avoided nodes. Each change applies at once.
class AvoidedDialog : public QDialog
{
    Q_OBJECT

public:
    /// `known` are the cluster's nodes, if they have been read.
    AvoidedDialog(cluster::ClusterPtr cluster, const QList<slurm::Node>& known, QWidget* parent);

private:
    void showEntries();
    Task<> add();
    Task<> removeSelected();

    cluster::ClusterPtr m_cluster;
    QSet<QString> m_known;
    QTreeWidget* m_list;
    QPushButton* m_remove;
    QPushButton* m_copy;
    QLineEdit* m_nodes;
    QLineEdit* m_reason;
    QSpinBox* m_days;
    Card* m_problem;
};

} // namespace outrigger::gui
