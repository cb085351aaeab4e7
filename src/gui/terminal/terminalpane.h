#pragma once

#include "gui/pane.h"
#include "terminal/console.h"

class QMenu;
class QStackedWidget;
class QTabBar;

namespace outrigger::gui {

class ClusterChoice;
class EmptyState;

/// Terminals in tabs, over each cluster's one login.
class TerminalPane : public Pane
{
    Q_OBJECT

public:
    explicit TerminalPane(Context& context);

    bool mayClose() override;

private:
    void buildTabs();
    void listRunningJobs(QMenu* menu);
    Task<> askForNewJob(cluster::ClusterPtr cluster);
    Task<> askForEditorJob(cluster::ClusterPtr cluster);
    void open(const cluster::ClusterPtr& cluster, const terminal::Launch& launch, const QString& title);
    Task<> closeTab(int index);
    Task<> confirmQuit(bool endsJob);
    void refresh();
    void countRunning();
    QList<terminal::Console*> runningConsoles() const;

    ClusterChoice* m_cluster;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    EmptyState* m_empty;
    bool m_mayQuit = false;
};

} // namespace outrigger::gui
