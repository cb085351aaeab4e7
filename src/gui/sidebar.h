#pragma once

#include "gui/pane.h"

#include <QFrame>

class QAbstractButton;

namespace outrigger::gui {

/// The panes, and each cluster's state.
class Sidebar : public QFrame
{
    Q_OBJECT

public:
    explicit Sidebar(Context& context);

    /// Its button is named "show:" and the pane's icon name.
    void addPane(Pane* pane);
    void markCurrent(const Pane* pane);

private:
    QVBoxLayout* m_panes;
    QHash<const Pane*, QAbstractButton*> m_buttons;
};

} // namespace outrigger::gui
