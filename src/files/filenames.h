#pragma once

#include "core/system.h"
#include <QByteArrayList>

namespace outrigger::files {

/// Why no file on this system can have the name. Empty if one can.
QString whyNameIsUnusable(const QByteArray& name, native::System system);
/// Whether a part of this absolute path is a name that Windows takes for a device, or for a hidden part of another
/// file.
bool isForbiddenPath(const QByteArray& path, native::System system);
/// Windows' shells leave * and ? to the program. Elsewhere, or if nothing matches, the result is `path` alone.
QByteArrayList withWildcardsExpanded(const QByteArray& path, native::System system);
/// Names that this system may take for one file have the same key.
QByteArray nameKey(const QByteArray& name, native::System system);

} // namespace outrigger::files
