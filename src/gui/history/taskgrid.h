#pragma once

#include "gui/context.h"

#include <QWidget>

class QLabel;
class QListView;
class QPushButton;

namespace outrigger::gui {

/// An array's tasks as cells, with a button that resubmits the failed ones.
class TaskGrid : public QWidget
{
    Q_OBJECT

public:
    explicit TaskGrid(Context& context, QWidget* parent = nullptr);

    /// Call it with each new snapshot too.
    void setArray(const cluster::ClusterPtr& cluster, const cluster::JobGroup& group);

signals:
    void taskChosen(const outrigger::cluster::ClusterPtr& cluster, const QString& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Cells;
    class CellPainter;

    void showTasks();

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    cluster::JobGroup m_group;

    Cells* m_cells;
    QListView* m_view;
    QLabel* m_counts;
    QPushButton* m_resubmit;
};

} // namespace outrigger::gui
