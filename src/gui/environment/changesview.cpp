#include "gui/environment/changesview.h"

#include "gui/environment/changecard.h"

namespace outrigger::gui {

ChangesView::ChangesView(environment::EnvironmentState& state)
    : m_state(state)
    , m_notice(new Card)
{
    setObjectName("changes");
    append(m_notice);
    m_notice->present(Tone::Neutral, {}, tr("Reading…"));
    connect(&state, &environment::EnvironmentState::changesChanged, this, &ChangesView::refresh);
}

void ChangesView::refresh()
{
    const Result<QList<environment::ChangeRecord>>& records = m_state.changes().value();
    if (!records)
        return m_notice->present(records.error(), Tone::Warning);
    m_notice->present(Tone::Neutral, tr("Nothing has been changed here"),
                      tr("Fixes, new environments and images are listed here, and you can undo them here."));
    m_notice->setVisible(records->isEmpty());
    for (auto record = records->rbegin(); record != records->rend(); ++record) {
        if (!m_listed.contains(record->id))
            prepend(new ChangeCard(m_state, *m_listed.insert(record->id)));
    }
}

} // namespace outrigger::gui
