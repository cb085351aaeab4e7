#pragma once

#include "gui/editor/scripttabs.h"

namespace outrigger::gui {

/// The editor's menu actions that need a dialog: opening, saving, templates, and moving to another cluster. Those
/// that take a file or a cluster to start from need no current tab.
class ScriptActions : public QObject
{
    Q_OBJECT

public:
    enum class Place { Here, OnCluster };

    ScriptActions(Context& context, ScriptTabs* tabs);

    Task<> open(Place place);
    Task<> openFile(editing::ScriptLocation location);
    void save();
    Task<> saveAs(Place place);
    Task<> startNewJob(cluster::ClusterPtr cluster);
    Task<> startFromTemplate(cluster::ClusterPtr cluster);
    Task<> keepAsTemplate();
    Task<> moveTo(cluster::ClusterPtr destination);

signals:
    /// A tab has been opened, perhaps while another pane is on screen.
    void started();

private:
    /// The returned path is empty if the user cancelled.
    Task<editing::ScriptLocation> askForFile(Place place, bool isForSaving);
    Task<QString> describeWorkDir(cluster::ClusterPtr destination, QByteArray folder);
    void openNew(const QString& name, const QByteArray& text, const cluster::ClusterPtr& cluster);
    Task<> startFromCommand(QByteArray command, cluster::ClusterPtr cluster);
    Task<> readFacts(cluster::ClusterPtr cluster);

    Context& m_context;
    ScriptTabs* m_tabs;
    bool m_isWaitingForFacts = false;
};

} // namespace outrigger::gui
