#pragma once

#include "cluster/environments.h"
#include "gui/pane.h"

class QMenu;
class QPushButton;

namespace outrigger::gui {

class ClusterChoice;
class CostLabel;
class GuardBox;
class ScriptActions;
class ScriptTabs;

/// Writes job scripts and submits them. It answers Context::editorRequested.
class EditorPane : public Pane
{
    Q_OBJECT

public:
    explicit EditorPane(Context& context);

    /// Raises the pane with a cluster's file in a tab.
    void openFile(const cluster::ClusterPtr& cluster, const QByteArray& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildHeader();
    void buildTextTools();
    void addFileActions(QMenu* menu);
    void fillMoveMenu(QMenu* menu);
    QAction* addAction(QMenu* menu, const QString& text, const QString& name, const QKeySequence& keys,
                       const std::function<void()>& work);

    void open(const cluster::ClusterPtr& cluster, const cluster::Submission& submission);
    void followTab();
    void watchCluster(const cluster::ClusterPtr& cluster);
    void retarget();
    Task<> readCluster();
    void refreshFreeGpus();

    ClusterChoice* m_cluster;
    ScriptTabs* m_tabs;
    ScriptActions* m_actions;
    QPushButton* m_estimate;
    CostLabel* m_cost;
    GuardBox* m_guard;
    QPushButton* m_submit;
    QPointer<QWidget> m_followedTab;
    qint64 m_followedCluster = 0;
    QHash<qint64, QDeadlineTimer> m_freeGpusStaleAt;
};

} // namespace outrigger::gui
