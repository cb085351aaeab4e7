#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "health/nodefindings.h"
#include "health/nodemap.h"
#include "services/clusterservices.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace outrigger::gui {

class Card;
class ElidedLabel;
class ResultView;

/// Shows the selected node's findings, results, jobs and check history. For several nodes, it shows only the actions.
class NodeDetails : public QWidget
{
    Q_OBJECT

public:
    explicit NodeDetails(Context& context);

    /// Call it with each new map. It asks Slurm only when the node differs.
    void setSelection(services::ClusterServices* source, const health::NodeMap& map, const QStringList& nodes,
                      std::optional<int> gpu);
    Task<> readJobs();

signals:
    void checkWanted(const QStringList& nodes, outrigger::health::Level level);

private:
    QWidget* makeContent();
    void showState();
    Task<> loadHistory();
    /// An id of 0 shows the findings that still apply from all checks.
    void showCheck(qint64 id);
    const health::NodeCheck* shownCheck() const;
    void showJobs();
    void addJobRow(const slurm::Job& job, bool isMine);
    bool isAllAvoided() const;
    Task<> toggleAvoided();

    Context& m_context;
    QPointer<services::ClusterServices> m_source;
    ReplyScope m_replies;
    QStringList m_nodes;
    std::optional<health::NodeTile> m_tile;
    std::optional<int> m_gpu;
    QList<health::NodeCheck> m_history;
    QList<health::NodeFinding> m_findings;
    qint64 m_shownCheck = 0;
    std::optional<Result<QList<slurm::Job>>> m_jobs;
    qint64 m_jobsReadAt = 0;
    QStringList m_shownJobs;
    /// Delays the query, since the arrow keys pass over many nodes and only the last one matters.
    QTimer m_readJobsSoon;

    ElidedLabel* m_title;
    QLabel* m_state;
    QWidget* m_single = nullptr;
    Card* m_failing;
    QVBoxLayout* m_cards;
    ResultView* m_result;
    QVBoxLayout* m_jobRows;
    QVBoxLayout* m_historyRows;
    QPushButton* m_avoid;
    QPushButton* m_report;
};

} // namespace outrigger::gui
