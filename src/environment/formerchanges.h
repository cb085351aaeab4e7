#pragma once

#include <QByteArray>

namespace outrigger::environment {

/// The first release stored scripts whose `undo` and `finish` could delete the user's work. This returns safe functions
/// to source after such a script.
QByteArray replacementFor(const QByteArray& formerScript);

} // namespace outrigger::environment
