#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command rerunCommand();
Command extendCommand();
Command tableCommand();
Command whereCommand();
Command allocationCommand();

} // namespace outrigger::cli
