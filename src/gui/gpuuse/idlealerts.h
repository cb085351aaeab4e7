#pragma once

#include "gui/context.h"

namespace outrigger::gui {

/// Asks for a desktop notification whenever a sampled job's GPUs go idle, whichever pane is open.
void announceIdleGpus(Context& context);

} // namespace outrigger::gui
