#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command getCommand();
Command putCommand();

} // namespace outrigger::cli
