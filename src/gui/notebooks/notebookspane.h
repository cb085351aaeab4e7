#pragma once

#include "gui/pane.h"
#include "services/clusterservices.h"

class QPushButton;

namespace outrigger::gui {

class DiagnosisCard;
class EmptyState;
class NotebookCard;
class RecipePanel;
class TunnelCard;

/// Notebooks and forwarded ports as cards, beside the form that starts a new notebook.
class NotebooksPane : public Pane
{
    Q_OBJECT

public:
    explicit NotebooksPane(Context& context);
    ~NotebooksPane() override;

    bool mayClose() override;

private:
    void buildBody();
    void addCluster(const cluster::ClusterPtr& cluster);
    void addNotebook(notebooks::NotebookList* list, notebooks::Notebook* notebook);
    void addForward(tunnels::ForwardList* list, tunnels::Forward* forward);
    void placeCard(TunnelCard* card, QObject* subject, QVBoxLayout* section);
    void refresh();
    void putEndedLast();
    QList<notebooks::Notebook*> activeNotebooks() const;
    void openWhenReady(const notebooks::Notebook* notebook);

    Task<> start();
    Task<> startTensorBoard(cluster::ClusterPtr cluster, QString id);
    Task<Result<notebooks::Notebook*>> logInAndStart(cluster::ClusterPtr cluster);
    void askToAdopt();
    Task<Result<>> adopt(cluster::ClusterPtr cluster, slurm::Job job);
    void askToForward();
    Task<Result<>> forward(cluster::ClusterPtr cluster, tunnels::SavedTunnel wanted);
    Task<> askBeforeQuitting();

    RecipePanel* m_recipe;
    QPushButton* m_start;
    DiagnosisCard* m_problem;
    EmptyState* m_empty;
    QVBoxLayout* m_notebookCards;
    QVBoxLayout* m_forwardCards;
    bool m_isStarting = false;
    QHash<QString, QPointer<notebooks::Notebook>> m_tensorBoards; ///< By run.
    bool m_mayQuit = false;
};

} // namespace outrigger::gui
