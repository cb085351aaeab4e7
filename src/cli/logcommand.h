#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command logCommand();

} // namespace outrigger::cli
