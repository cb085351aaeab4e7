#pragma once

#include "script/script.h"

// The command that starts the guard in a job's script. See docs/guard.md.

namespace outrigger::script {

/// The line that a user can put into a shell script. `path` is the guard's on the cluster.
QByteArray guardLine(const QByteArray& path);
bool hasGuardLine(const Script& script);

/// Makes the guard run before the script's first command. In a shell script every line keeps its number.
QByteArray withGuard(const QByteArray& text, const QByteArray& path, bool ignoresAvoided);
/// Undoes `withGuard`, and leaves any other script as it is.
QByteArray withoutGuard(const QByteArray& text);

} // namespace outrigger::script
