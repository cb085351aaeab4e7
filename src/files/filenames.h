#pragma once

#include "core/system.h"

namespace outrigger::files {

/// Why no file on this system can have the name. Empty if one can.
QString whyNameIsUnusable(const QByteArray& name, native::System system);
/// Names that this system may take for one file have the same key.
QByteArray nameKey(const QByteArray& name, native::System system);

} // namespace outrigger::files
