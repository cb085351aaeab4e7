#pragma once

#include "core/task.h"

#include <QByteArrayList>

namespace outrigger::cli {

/// Runs the command that `words` name (without the program's own name), and gives the exit status.
Task<int> runCommandLine(QByteArrayList words);

} // namespace outrigger::cli
