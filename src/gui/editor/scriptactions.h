#pragma once

#include "gui/editor/scripttabs.h"

namespace outrigger::gui {

/// The editor's menu actions that need a dialog: opening, saving, templates, and moving to another cluster. All but
/// `openFile` need a current tab.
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
    Task<> startFromTemplate();
    Task<> keepAsTemplate();
    Task<> moveTo(cluster::ClusterPtr destination);

private:
    /// The returned path is empty if the user cancelled.
    Task<editing::ScriptLocation> askForFile(Place place, bool isForSaving);
    Task<QString> describeWorkDir(cluster::ClusterPtr destination, QByteArray folder);
    Task<> readFacts(cluster::ClusterPtr cluster);

    Context& m_context;
    ScriptTabs* m_tabs;
    bool m_isWaitingForFacts = false;
};

} // namespace outrigger::gui
