#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command avoidCommand();

} // namespace outrigger::cli
