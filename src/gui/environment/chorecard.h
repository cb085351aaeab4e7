#pragma once

#include "gui/environment/workbench.h"
#include "gui/widgets/card.h"

namespace outrigger::gui {

/// One chore: how far it is, and the buttons to cancel, undo or finish it. Hidden while the cluster has no such record.
class ChoreCard : public Card
{
    Q_OBJECT

public:
    ChoreCard(Workbench& bench, QByteArray id);

    /// What examining again has found, once the chore is applied. Nothing while that is under way.
    void setCured(std::optional<bool> isCured);

private:
    void refresh();
    std::pair<Tone, QString> status() const;
    Task<> proceed(environment::ChoreRecord::Phase phase);
    Task<> forget();
    Task<> request(Task<Result<>> asking);

    Workbench& m_bench;
    environment::ChoreRecord m_record;
    std::optional<bool> m_isCured;
    std::optional<Error> m_problem;
    QPushButton* m_cancel;
    QPushButton* m_finish;
    QPushButton* m_undo;
    QPushButton* m_forget;
};

} // namespace outrigger::gui
