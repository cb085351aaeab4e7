#pragma once

#include "files/copyplan.h"

#include <atomic>

// The steps of a copy that run on the session's thread.

namespace outrigger::files {

/// One file on its way, under a name of its own.
struct PartialFile
{
    QByteArray from;
    QByteArray path;
    qint64 size = 0;
    QByteArray to;
    FileEntry attributes;
    std::optional<Result<>> outcome; ///< Of the latest step. Empty if that did not get to it.
};

using PartialFiles = std::shared_ptr<QList<PartialFile>>;
using ByteCount = std::shared_ptr<std::atomic<qint64>>;

/// Makes the plan's folders, and its marker. One that another copy has made meanwhile is no error.
Task<Result<>> makeFolders(CopyPlan plan, uint umask, Ends ends);
/// The name under which the marker's folder is made. A copy that another was quicker than leaves it behind.
QByteArray draftFolder(const QByteArray& marker);
/// Writes the files, and goes on from what they hold. After a few seconds it begins no more, so that a dropped
/// connection loses little. An error is one that concerns them all.
Task<Result<>> fillParts(PartialFiles files, ByteCount bytes, Ends ends);
/// Gives each its attributes and its name, unless that is taken.
Task<Result<>> nameParts(PartialFiles files, Ends ends);

Error sourceRewritten();

} // namespace outrigger::files
