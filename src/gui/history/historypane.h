#pragma once

#include "gui/history/historynotices.h"
#include "gui/pane.h"
#include "history/record.h"

class QComboBox;
class QDateEdit;
class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace outrigger::gui {

class ClusterChoice;
class EmptyState;
class HistoryModel;
class HistoryTable;
class PastJobDetails;
class StandingView;
class TrendsView;

/// Finished jobs across clusters: a table with what each used, trends, and the user's standing.
class HistoryPane : public Pane
{
    Q_OBJECT

public:
    explicit HistoryPane(Context& context);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildHeader();
    void buildToolRow();
    void buildPages();
    QList<cluster::ClusterPtr> shownClusters() const;
    history::Filter filter() const;
    void applyFilter();
    void refresh(HistoryNotices::Asked asked);
    void showListing();
    void explainEmptiness(bool isLoading);
    void selectJob(const cluster::ClusterPtr& cluster, const QString& id);
    history::Records undiagnosedFailures() const;
    Task<> diagnoseFailures();
    Task<> exportCsv();

    HistoryModel* m_model;
    ClusterChoice* m_cluster;
    QComboBox* m_state;
    QComboBox* m_period;
    QDateEdit* m_from;
    QDateEdit* m_to;
    QLineEdit* m_search;
    QPushButton* m_export;

    QTabBar* m_tabs;
    QLabel* m_summary;
    QPushButton* m_diagnose;
    bool m_isDiagnosing = false;

    QStackedWidget* m_pages;
    EmptyState* m_emptiness;
    HistoryTable* m_table;
    PastJobDetails* m_details;
    TrendsView* m_trends;
    StandingView* m_standing;
};

} // namespace outrigger::gui
