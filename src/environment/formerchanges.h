#pragma once

#include <QByteArray>

namespace outrigger::environment {

/// The first release stored scripts whose `undo` and `finish` could delete the user's work. This gives the functions
/// that take their place, to be read after such a script.
QByteArray replacementFor(const QByteArray& formerScript);

} // namespace outrigger::environment
