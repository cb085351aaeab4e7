#pragma once

#include <QWidget>

namespace outrigger::gui {

/// Makes Tab follow the layouts. Qt goes by age, which puts a card that has just appeared after all else.
void orderTabStops(QWidget* root);

} // namespace outrigger::gui
