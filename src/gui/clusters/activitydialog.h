#pragma once

#include "gui/context.h"

#include <QDialog>
#include <QTimer>

class QPlainTextEdit;
class QTreeWidget;

namespace outrigger::gui {

class ClusterChoice;

/// The commands run on a cluster, the newest first.
class ActivityDialog : public QDialog
{
    Q_OBJECT

public:
    ActivityDialog(Context& context, const cluster::ClusterPtr& first, QWidget* parent);

private:
    void fill();

    ClusterChoice* m_cluster;
    QTreeWidget* m_list;
    QPlainTextEdit* m_command;
    QTimer m_untilFill;
    qint64 m_listedCount = 0;
};

} // namespace outrigger::gui
