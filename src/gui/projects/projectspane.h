#pragma once

#include "gui/pane.h"

#include <QTimer>

class QComboBox;
class QLineEdit;
class QMenu;
class QPushButton;
class QStackedWidget;

namespace outrigger::gui {

class Card;
class EmptyState;
class LaunchBar;
class RunDetails;
class RunTable;
class Split;

/// Folders on this computer that are run on clusters, each with its runs.
class ProjectsPane : public Pane
{
    Q_OBJECT

public:
    explicit ProjectsPane(Context& context);

    bool mayClose() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildHeader();
    void buildBody();
    void fillMenu(QMenu* menu);
    void watchCluster(const cluster::ClusterPtr& cluster);
    Task<> synchronise(cluster::ClusterPtr cluster);

    /// Empty while all runs are shown.
    QByteArray folder() const;
    Task<> askForFolder();
    Task<> openFolder(QByteArray folder);
    void listProjects();
    void showProject();
    void showRun(const cluster::ClusterPtr& cluster, const QString& id, bool isAwaited);
    void listRuns();
    void showSelection();
    void explainEmptiness();
    QList<projects::Run> runsOfProject() const;

    QComboBox* m_projects;
    QLineEdit* m_filter;
    QPushButton* m_menu;
    QPushButton* m_run;
    LaunchBar* m_bar;
    Card* m_notice;
    RunTable* m_table;
    EmptyState* m_emptiness;
    QStackedWidget* m_tablePages;
    Split* m_split;
    RunDetails* m_details = nullptr;
    QTimer m_untilListing;
    QString m_awaitedRun;
};

} // namespace outrigger::gui
