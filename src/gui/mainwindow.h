#pragma once

#include "gui/panestack.h"

#include <QMainWindow>

class QLabel;

namespace outrigger::gui {

class Card;

/// The frame: menus, sidebar, the current pane and the status bar.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(const Folders& folders, const QString& sshConfig);
    ~MainWindow() override;

    Context& context() { return m_context; }
    PaneStack& panes() { return *m_panes; }

    /// Opens scripts on this computer in the editor.
    void openFiles(const QStringList& files);
    /// Shows `news` in the status bar for a moment.
    void announce(const QString& news);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool isForward) override;

private:
    void buildFrame();
    void holdFirstPaint();
    void finishStarting();
    void watchCluster(const cluster::ClusterPtr& cluster);
    Task<> openClusterDialog(cluster::ClusterPtr existing);
    Task<> loadClusters();
    Task<> reportStoreFailure(qint64 cluster, Error error);

    Context m_context;
    PaneStack* m_panes = nullptr;
    Card* m_problem = nullptr;
    QLabel* m_freshness = nullptr;
    bool m_hasLoadedClusters = false;
};

} // namespace outrigger::gui
