#pragma once

#include "files/route.h"

#include <QSet>

namespace outrigger::files {

struct Comparison
{
    QList<FileCopy> copies;
    QSet<QByteArray> equalTargets; ///< By their real paths.
    qsizetype untouched = 0;
    qsizetype skipped = 0;
    QStringList leftOut;
};

/// Finds where a plan's files really go, and which of them are there already. A size and a date prove nothing, so
/// two files count as equal only if neither has changed since they were copied or compared, or if their hashes agree.
/// A link at the target is followed to replace a file only if the user named it.
/// With `skipsExisting`, it makes no difference, so nothing is read.
Task<Result<Comparison>> compare(Route route, QList<CopyPlan::Item> files, bool skipsExisting);

/// Notes that each `source` equals its `present`, which saves reading them next time.
Task<> rememberEqual(Route route, QList<FileCopy> files);

} // namespace outrigger::files
