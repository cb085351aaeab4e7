#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command lintCommand();

} // namespace outrigger::cli
