#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command siteCommand();

} // namespace outrigger::cli
