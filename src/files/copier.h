#pragma once

#include "files/copyplan.h"

#include <QSet>

#include <atomic>

namespace outrigger::files {

struct CopyProgress
{
    /// Any thread may read these two.
    std::atomic<qint64> bytes = 0;
    std::atomic<qint64> files = 0;

    /// These are for when the copy has ended.
    QSet<QByteArray> partialFiles;
    QStringList leftOut;
    QStringList notes;
};

/// Carries out a plan, and goes on from any partial files. Only a file that is whole gets its name.
Task<Result<>> copy(Ends ends, CopyPlan plan, std::shared_ptr<CopyProgress> progress);

} // namespace outrigger::files
