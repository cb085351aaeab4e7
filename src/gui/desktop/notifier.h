#pragma once

#include "gui/context.h"

#include <QSystemTrayIcon>

namespace outrigger::gui {

/// Desktop notifications, and the tray icon where there is a tray.
class Notifier : public QObject
{
    Q_OBJECT

public:
    Notifier(Context& context, QWidget* window);

private:
    void announce(cluster::Cluster& cluster, const cluster::JobEvent& event);
    void announceBatch();
    void notify(const QString& title, const QString& text);
    void notifyThroughTray(const QString& title, const QString& text);
    void addTrayIcon();
    void updateTrayText();

    Context& m_context;
    QWidget* m_window;
    QSystemTrayIcon* m_tray = nullptr;
    QList<std::pair<QString, QString>> m_batch;
};

} // namespace outrigger::gui
