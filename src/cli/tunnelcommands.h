#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command notebookCommand();
Command forwardCommand();

} // namespace outrigger::cli
