#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command doctorCommand();

} // namespace outrigger::cli
