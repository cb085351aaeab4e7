#pragma once

#include "environment/environmentstate.h"
#include "gui/widgets/card.h"

namespace outrigger::gui {

/// Shows one change's progress, with buttons to cancel, undo or finish it. It is hidden while the cluster has no such
/// record.
class ChangeCard : public Card
{
    Q_OBJECT

public:
    ChangeCard(environment::EnvironmentState& state, QByteArray id);

    /// Sets whether a new examination found the problem fixed. Pass nothing while that examination runs.
    void setCured(std::optional<bool> isFixed);

private:
    void refresh();
    std::pair<Tone, QString> status() const;
    Task<> proceed(environment::ChangeRecord::Phase phase);
    Task<> forget();
    Task<> request(Task<Result<>> asking);

    environment::EnvironmentState& m_state;
    environment::ChangeRecord m_record;
    std::optional<bool> m_isCured;
    std::optional<Error> m_problem;
    QPushButton* m_cancel;
    QPushButton* m_finish;
    QPushButton* m_undo;
    QPushButton* m_forget;
};

} // namespace outrigger::gui
