#pragma once

#include "gui/pane.h"

class QComboBox;
class QLineEdit;
class QStackedWidget;

namespace outrigger::gui {

class ClusterChoice;
class EmptyState;
class JobActions;
class JobDetails;
class JobsModel;
class JobTable;
class Split;

/// One table of jobs across clusters, with the selected one's details below. It answers Context::jobRequested.
class JobsPane : public Pane
{
    Q_OBJECT

public:
    JobsPane(Context& context, QWidget* parent);

signals:
    /// The table was renewed, and is not empty.
    void jobsListed();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildHeader();
    void buildBody();
    void addDetails();
    void applyFilters();
    void askForEveryone(bool isOnScreen);
    void showJob(const cluster::ClusterPtr& cluster, const QString& id);
    void onRefreshed();
    void showSelection();
    void explainEmptiness();

    JobsModel* m_model;
    JobActions* m_actions;
    ClusterChoice* m_cluster;
    QComboBox* m_users;
    QComboBox* m_period;
    QLineEdit* m_filter;
    JobTable* m_table;
    EmptyState* m_emptiness;
    QStackedWidget* m_tablePages;
    Split* m_split;
    JobDetails* m_details = nullptr;
    /// A job to select once it is listed.
    std::optional<std::pair<qint64, QString>> m_awaited;
};

} // namespace outrigger::gui
