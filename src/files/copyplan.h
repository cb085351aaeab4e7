#pragma once

#include "core/filesystem.h"

#include <QByteArrayList>

#include <stop_token>

namespace outrigger::files {

/// The two ends of a copy. Either may be the cluster.
struct Ends
{
    std::shared_ptr<FileSystem> source;
    std::shared_ptr<FileSystem> target;
    std::stop_token stop;
    bool isSourceTrusted = false; ///< False for a server, whose folders must not lead through the target's links.
};

/// What copying some files and folders would do. Making it changes nothing.
struct CopyPlan
{
    struct Item
    {
        QByteArray from;
        QByteArray to;
        FileEntry entry;
        QByteArray root;       ///< The copy of the folder in which it was met. Empty if the user named it.
        bool replaces = false; ///< Another file has the name.
        bool isLink = false;   ///< `to` is a link to that file.
        bool isSourceLink = false;
        bool isBehindLink = false; ///< A folder between `root` and `to` is a link.
    };
    static constexpr qsizetype mostItems = 1'000'000;

    QList<Item> folders; ///< To be made, parents first.
    QList<Item> files;
    QStringList leftOut;       ///< Each with its reason.
    qsizetype neverCopied = 0; ///< How many of those are of a kind that no repeat would bring.
    /// Where a folder is copied to a new name, an empty file in the copy says that it is unfinished.
    QByteArray marker;
    QByteArrayList partsSeen; ///< Files at the target that are named like parts.
};

/// As with cp, `target` is the folder to copy into if it exists or ends in "/", and otherwise the one copy's name.
/// An unfinished copy of the same folder is continued instead.
/// Inside a source folder, a link to a file counts as that file, and a link to a folder is left out.
Task<Result<CopyPlan>> planCopy(Ends ends, QByteArrayList sources, QByteArray target);

/// A new name beside `target`, under which a file is written until it is whole.
QByteArray newPartPath(const QByteArray& target);

/// Whether the other files may still work.
bool concernsOneFile(const Error& error);
/// Puts the path before the cause.
Error about(const QByteArray& path, Error error);
Error stoppedByUser();

} // namespace outrigger::files
