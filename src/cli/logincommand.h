#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command loginCommand();

} // namespace outrigger::cli
