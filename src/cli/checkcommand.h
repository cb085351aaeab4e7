#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command checkCommand();

} // namespace outrigger::cli
