#pragma once

#include "gui/environment/environmentstate.h"
#include "gui/widgets/card.h"

namespace outrigger::gui {

/// One change: how far it is, and the buttons to cancel, undo or finish it. Hidden while the cluster has no such
/// record.
class ChangeCard : public Card
{
    Q_OBJECT

public:
    ChangeCard(EnvironmentState& state, QByteArray id);

    /// What examining again has found, once the change is applied. Nothing while that is under way.
    void setCured(std::optional<bool> isCured);

private:
    void refresh();
    std::pair<Tone, QString> status() const;
    Task<> proceed(environment::ChangeRecord::Phase phase);
    Task<> forget();
    Task<> request(Task<Result<>> asking);

    EnvironmentState& m_state;
    environment::ChangeRecord m_record;
    std::optional<bool> m_isCured;
    std::optional<Error> m_problem;
    QPushButton* m_cancel;
    QPushButton* m_finish;
    QPushButton* m_undo;
    QPushButton* m_forget;
};

} // namespace outrigger::gui
