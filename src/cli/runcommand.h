#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command runCommand();

} // namespace outrigger::cli
