#pragma once

#include "experiments/comparison.h"
#include "gui/context.h"
#include "projects/rerunning.h"

class QAction;

namespace outrigger::gui {

class Card;

/// What can be done with the rows of a comparison.
class TaskActions : public QObject
{
    Q_OBJECT

public:
    using Rows = QList<experiments::Comparison::Row>;

    TaskActions(Context& context, QWidget* parent);

    void setRows(const QList<projects::Run>& runs, const Rows& rows, Rows selected);
    QList<QAction*> all() const { return {m_rerun, m_repair, m_add, m_cancel, m_tensorBoard}; }
    /// The owner places this, which says what came of an action.
    Card* outcome() const { return m_outcome; }

private:
    void updateActions();
    Task<> rerun();
    void repair();
    Task<> addPoints();
    Task<> cancel();
    Task<> await(Task<Result<projects::MoreTasks>> submitting);

    Context& m_context;
    QWidget* m_parent;
    std::optional<projects::Run> m_run; ///< Set if all rows are of one run.
    std::weak_ptr<cluster::Cluster> m_cluster;
    QList<projects::RunTask>
        m_toRerun; ///< The selected tasks that ended badly, or without a selection the failed ones.
    Rows m_selected;
    bool m_isSubmitting = false;
    QAction* m_rerun;
    QAction* m_repair;
    QAction* m_add;
    QAction* m_cancel;
    QAction* m_tensorBoard;
    Card* m_outcome;
};

} // namespace outrigger::gui
