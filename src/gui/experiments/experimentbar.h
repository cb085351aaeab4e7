#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "projects/starting.h"

#include <QWidget>

class QPushButton;

namespace outrigger::gui {

class Card;
class CostLabel;
class SubmitCard;

/// The next run's cost, and the other ways to start it: as a sweep, in stretches, in a pipeline, or wherever it starts
/// soonest.
class ExperimentBar : public QWidget
{
    Q_OBJECT

public:
    struct NextRun
    {
        cluster::ClusterPtr cluster;
        QByteArray script; ///< Its text. Empty while it has not been read.
        projects::RunRequest request;
    };

    /// `next` is asked whenever the present choices are needed. `card` starts the runs.
    ExperimentBar(Context& context, std::function<NextRun()> next, SubmitCard* card);

    /// The owner places this, which offers help with a script that does not fit the cluster.
    Card* offer() const { return m_offer; }
    void setTree(const projects::WorkingTree& tree);
    /// Call it when a choice or the script has changed.
    void refresh();

signals:
    void stretchesChosen(const outrigger::projects::Stretches& stretches);

private:
    Task<> examine(NextRun next);
    Task<> askForSweep();
    Task<> askForStretches();
    Task<> askForPipeline();
    Task<> askWhere();

    Context& m_context;
    std::function<NextRun()> m_next;
    SubmitCard* m_card;
    QByteArrayList m_scripts;
    QList<projects::Step> m_sharedSteps;
    CostLabel* m_cost;
    QPushButton* m_stretches;
    Card* m_offer;
    QPushButton* m_offerStretches;
    QPushButton* m_offerAdapting;
    ReplyScope m_replies;
};

} // namespace outrigger::gui
