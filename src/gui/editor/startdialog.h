#pragma once

#include "gui/context.h"

#include <QButtonGroup>
#include <QDialog>

namespace Ui {
class StartDialog;
}

namespace outrigger::gui {

class ClusterChoice;

/// Asks what a new job is to do. Show it with `runDialog()`.
class StartDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Aim { Command, Project, Notebook, Shell, Template };

    StartDialog(Context& context, const cluster::ClusterPtr& cluster, QWidget* parent);
    ~StartDialog() override;

    Aim aim() const { return Aim(m_aims->checkedId()); }
    /// Null while the user has no cluster.
    cluster::ClusterPtr cluster() const;
    QByteArray command() const;

private:
    std::unique_ptr<Ui::StartDialog> m_ui;
    ClusterChoice* m_cluster;
    QButtonGroup* m_aims;
};

} // namespace outrigger::gui
