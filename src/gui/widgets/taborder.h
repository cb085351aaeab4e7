#pragma once

#include <QWidget>

namespace outrigger::gui {

/// Makes Tab follow the layouts. Qt uses creation order, which puts a card that has just appeared last.
void orderTabStops(QWidget* root);

} // namespace outrigger::gui
