#pragma once

#include "ssh/terminal.h"
#include "ssh/worker/channel.h"

namespace outrigger::ssh {

/// Gives a fresh session channel a pseudo-terminal, and carries it until either end hangs up.
Task<Result<>> carryTerminal(std::shared_ptr<Channel> channel, std::shared_ptr<Terminal> terminal, ShellSetup setup);

} // namespace outrigger::ssh
