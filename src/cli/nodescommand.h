#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command nodesCommand();

} // namespace outrigger::cli
