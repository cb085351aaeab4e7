#pragma once

#include "gui/context.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace outrigger::gui {

class Card;
class Pane;
class Sidebar;

/// The frame: menus, sidebar, the current pane and the status bar.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(const Folders& folders, const QString& sshConfig);
    ~MainWindow() override;

    Context& context() { return m_context; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void buildFrame();
    void buildMenus();
    void addPanes();
    void addPane(Pane* pane);
    void watchCluster(const cluster::ClusterPtr& cluster);
    void openClusterDialog(const cluster::ClusterPtr& existing);
    Task<> loadClusters();
    Task<> reportStoreFailure(qint64 cluster, Error error);

    Context m_context;
    Sidebar* m_sidebar = nullptr;
    QStackedWidget* m_panes = nullptr;
    QMenu* m_viewMenu = nullptr;
    Card* m_problem = nullptr;
    QLabel* m_freshness = nullptr;
};

} // namespace outrigger::gui
