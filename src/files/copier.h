#pragma once

#include "files/copyplan.h"

#include <atomic>

// The steps of a copy that run on the session's thread.

namespace outrigger::files {

/// A file that is being copied under a temporary name.
struct PartialFile
{
    QByteArray from;
    QByteArray path;
    qint64 size = 0;
    QByteArray to;
    FileEntry attributes;
    std::optional<Result<>> outcome; ///< The result of the latest step. Empty if that step did not reach this file.
};

using PartialFiles = std::shared_ptr<QList<PartialFile>>;
using ByteCount = std::shared_ptr<std::atomic<qint64>>;

/// Makes the plan's folders and its marker. It is not an error if another copy has made a folder meanwhile.
Task<Result<>> makeFolders(CopyPlan plan, Ends ends);
/// Returns the temporary name under which the marker's folder is made. It is left behind if another copy makes the
/// folder first.
QByteArray draftFolder(const QByteArray& marker);
/// Writes the files, resuming any that are partly written. After a few seconds it starts no new file, so that a dropped
/// connection loses little. It returns an error only if that affects all files.
Task<Result<>> fillParts(PartialFiles files, ByteCount bytes, Ends ends);
/// Gives each file its attributes and its final name, unless that name is taken.
Task<Result<>> nameParts(PartialFiles files, Ends ends);

Error sourceRewritten();

} // namespace outrigger::files
