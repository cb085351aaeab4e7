#pragma once

#include "gui/context.h"

#include <QAbstractButton>

namespace outrigger::gui {

/// A cluster in the sidebar. A click logs in if the cluster needs a login, and otherwise opens its menu.
class ClusterButton : public QAbstractButton
{
    Q_OBJECT

public:
    ClusterButton(Context& context, cluster::ClusterPtr cluster);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void showMenu(const QPoint& position);
    Task<> askAndRemove();

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    QTimer m_countdown;
};

} // namespace outrigger::gui
