#pragma once

#include "cluster/cluster.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace Ui {
class ChangeJobDialog;
}

namespace outrigger::gui {

class Card;

/// Changes the time limit, partition or QOS of waiting jobs. It stays open if Slurm refuses.
class ChangeJobDialog : public QDialog
{
    Q_OBJECT

public:
    /// The fields start with the values of `example`, and only what is edited is sent.
    ChangeJobDialog(cluster::ClusterPtr cluster, QStringList ids, cluster::SnapshotPtr seenIn, slurm::Job example,
                    QWidget* parent);
    ~ChangeJobDialog() override;

    void accept() override;

private:
    std::optional<slurm::JobChange> change() const;
    void explain();
    Task<> offer(QComboBox* box, QByteArrayList listing);
    Task<> apply();

    cluster::ClusterPtr m_cluster;
    QStringList m_ids;
    cluster::SnapshotPtr m_seenIn;
    slurm::Job m_example;
    std::unique_ptr<Ui::ChangeJobDialog> m_ui;
    QLabel* m_command;
    Card* m_problem;
    QPushButton* m_apply = nullptr;
};

} // namespace outrigger::gui
