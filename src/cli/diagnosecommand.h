#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command diagnoseCommand();

} // namespace outrigger::cli
