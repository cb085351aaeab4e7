#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command sshHostCommand();
Command proxyCommand();

} // namespace outrigger::cli
