#pragma once

#include "files/copier.h"
#include "files/parts.h"
#include "files/route.h"

namespace outrigger::files {

struct CopyProgress
{
    ByteCount bytes = std::make_shared<std::atomic<qint64>>(0);
    qint64 files = 0;
    qint64 untouched = 0;
    qint64 skipped = 0;                    ///< The untouched files that are not known to equal their sources.
    QSet<QByteArray> finished;             ///< The real paths of the targets that equal their sources.
    QHash<QByteArray, QByteArray> written; ///< The versions of the new copies, by their targets.
    QList<FileCopy> replaced;
    QStringList leftOut;
    QStringList notes;
};

/// Makes the plan's folders, and copies the files a batch at a time. A file gets its final name only if it is whole,
/// its source was not rewritten meanwhile, and its target is still what `present` says.
Task<Result<>> carryOut(Route route, CopyPlan plan, QList<FileCopy> files, std::shared_ptr<Parts> parts,
                        std::shared_ptr<CopyProgress> progress);

} // namespace outrigger::files
