#pragma once

#include "gui/panestack.h"

#include <QFrame>

namespace outrigger::gui {

/// The panes, and each cluster's state. A pane's button is named "show:" and the pane's name.
class Sidebar : public QFrame
{
    Q_OBJECT

public:
    Sidebar(Context& context, PaneStack& panes);
};

} // namespace outrigger::gui
