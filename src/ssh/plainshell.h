#pragma once

#include <QByteArray>

namespace outrigger::ssh {

/// Bash that keeps the user's functions, aliases and options out of the lines after it. A `Command` needs none.
/// Put it first in a script of ours that starts in a shell of its own, such as a job's.
QByteArray plainShellLines();

} // namespace outrigger::ssh
