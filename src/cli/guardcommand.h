#pragma once

#include "cli/command.h"

namespace outrigger::cli {

Command guardCommand();

/// Reads --guard and --no-guard. Nothing if neither is given.
std::optional<bool> guardChoiceOf(const QCommandLineParser& options);

} // namespace outrigger::cli
