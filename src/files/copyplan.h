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
};

/// What copying some files and folders would do. Making it changes nothing.
struct CopyPlan
{
    struct Item
    {
        QByteArray from;
        QByteArray to;
        FileEntry entry;
        bool replaces = false; ///< Another file has the name.
    };
    static constexpr qsizetype mostItems = 1'000'000;

    QByteArrayList clashes() const;

    QList<Item> folders; ///< To be made, parents first.
    QList<Item> files;
    qsizetype alreadyThere = 0; ///< Files of the same size and time.
    QStringList leftOut;        ///< Each with its reason.
};

/// As with cp, `target` is the folder to copy into if it exists or ends in "/", and otherwise the one copy's name.
/// Inside a folder, a link to a file counts as that file, and a link to a folder is left out.
Task<Result<CopyPlan>> planCopy(Ends ends, QByteArrayList sources, QByteArray target);

/// Where a file is written until it is whole. The name stands for one version of the source, so resuming is safe.
QByteArray partialPath(const CopyPlan::Item& item);

/// Whether the other files may still work.
bool concernsOneFile(const Error& error);
/// Puts the path before the cause.
Error about(const QByteArray& path, Error error);
Error stoppedByUser();

} // namespace outrigger::files
