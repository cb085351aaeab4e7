#pragma once

#include "core/result.h"

#include <QByteArrayList>

namespace outrigger {

/// Quotes any bytes as one word for a POSIX shell.
QByteArray shellQuote(const QByteArray& word);
QByteArray shellJoin(const QByteArrayList& words);

/// Splits a typed line into words by a shell's quoting rules, expanding nothing.
Result<QByteArrayList> shellSplit(const QByteArray& line);

} // namespace outrigger
