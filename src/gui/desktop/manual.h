#pragma once

#include "gui/pane.h"

namespace outrigger::gui {

/// Opens the built-in copy of docs/ in a window of its own, at a pane's page.
void showManual(QWidget* parent, Pane::Kind pane);

} // namespace outrigger::gui
