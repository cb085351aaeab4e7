#pragma once

#include "gui/context.h"

namespace outrigger::gui {

/// From now on the window asks before any job on any cluster whose review needs the user's consent.
void askBeforeSubmitting(Context& context, QWidget* window);

} // namespace outrigger::gui
