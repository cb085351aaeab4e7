#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command historyCommand();

} // namespace outrigger::cli
