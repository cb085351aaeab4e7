#pragma once

#include "gui/pane.h"
#include "services/clusterservices.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace outrigger::gui {

class Card;
class ClusterChoice;
class ElidedLabel;
class EmptyState;
class MapLegend;
class MapView;
class NodeDetails;

/// Shows the node map, and the series of checks with their findings. While the pane is hidden, checks go on but the
/// nodes are not read.
class GpusPane : public Pane
{
    Q_OBJECT

public:
    explicit GpusPane(Context& context);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildHeader();
    void buildBody();
    QLayout* makeMapTools();
    void addCluster(const cluster::ClusterPtr& cluster);
    services::ClusterServices* shown() const;
    void onClusterChosen();
    void onChanged();
    void refresh();

    Task<> rebuildMap();
    void showStatus();
    void explainEmptiness(services::ClusterServices* source);
    void showSelection();
    void showNodes(const cluster::ClusterPtr& cluster, const QStringList& nodes);
    void openCheckDialog(const QStringList& nodes, health::Level level);

    bool m_isBuilding = false;
    bool m_isMapOld = false;

    ClusterChoice* m_cluster;
    QLineEdit* m_filter;
    QPushButton* m_avoided;
    QPushButton* m_check;
    QVBoxLayout* m_notices;
    Card* m_problem;
    MapLegend* m_legend;
    QLabel* m_emulated;
    ElidedLabel* m_free;
    MapView* m_map;
    EmptyState* m_emptiness;
    QStackedWidget* m_pages;
    NodeDetails* m_details;
};

} // namespace outrigger::gui
