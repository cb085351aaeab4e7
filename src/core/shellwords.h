#pragma once

#include "core/result.h"

#include <QByteArrayList>

namespace outrigger {

/// One word for a POSIX shell, whatever bytes it holds.
QByteArray shellQuote(const QByteArray& word);
QByteArray shellJoin(const QByteArrayList& words);

/// Splits a typed line into words by a shell's quoting rules, expanding nothing.
Result<QByteArrayList> shellSplit(const QByteArray& line);

} // namespace outrigger
