#pragma once

#include "gui/context.h"

namespace outrigger::gui {

/// Makes the window ask the user before any job, on any cluster, whose review needs consent.
void askBeforeSubmitting(Context& context, QWidget* window);

} // namespace outrigger::gui
