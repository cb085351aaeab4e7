#pragma once

#include "gui/context.h"

#include <QDialog>
#include <QTimer>

namespace Ui {
class ActivityDialog;
}

namespace outrigger::gui {

/// The commands run on a cluster, the newest first.
class ActivityDialog : public QDialog
{
    Q_OBJECT

public:
    ActivityDialog(Context& context, const cluster::ClusterPtr& first, QWidget* parent);
    ~ActivityDialog() override;

private:
    void fill();

    std::unique_ptr<Ui::ActivityDialog> m_ui;
    QTimer m_untilFill;
    qint64 m_listedCount = 0;
};

} // namespace outrigger::gui
