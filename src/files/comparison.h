#pragma once

#include "files/route.h"

#include <QSet>

namespace outrigger::files {

struct Comparison
{
    QList<FileCopy> copies;
    QSet<QByteArray> equalTargets; ///< The real paths of the targets that already equal their sources.
    qsizetype untouched = 0;
    qsizetype skipped = 0;
    QStringList leftOut;
};

/// Resolves the real targets of a plan's files, and finds which are already there. A size and a date prove nothing, so
/// two files count as equal only if neither has changed since they were copied or compared, or if their hashes agree. A
/// link at the target is followed to replace a file only if the user named it. With `skipsExisting`, equality does not
/// matter, so no file is read.
Task<Result<Comparison>> compare(Route route, QList<CopyPlan::Item> files, bool skipsExisting);

/// Notes that each `source` equals its `present`, which saves reading them next time.
Task<> rememberEqual(Route route, QList<FileCopy> files);

} // namespace outrigger::files
