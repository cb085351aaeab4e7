#pragma once

#include "diagnosis/scan.h"

namespace outrigger::diagnosis {

/// Finds the same kinds of excerpts as resources/remote/diagnosis/scan.sh, on a computer without GNU's tools. It
/// blocks.
Result<Scan> scanWithoutTools(const QByteArray& path, const QStringList& fragments);

} // namespace outrigger::diagnosis
