#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command clustersCommand();

} // namespace outrigger::cli
