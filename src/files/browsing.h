#pragma once

#include "cluster/cluster.h"

// Looking at and tidying a cluster's files. Paths are absolute.

namespace outrigger::files {

struct Listing
{
    struct Entry : FileEntry
    {
        /// True for a folder, and for a link to one.
        bool opensAsFolder = false;
    };

    QByteArray folder;
    QList<Entry> entries;
};

/// Resolves what a user types, such as "~", ".." or a relative path.
QByteArray absolutePath(const QByteArray& typed, const QByteArray& folder, const QByteArray& home);

Task<Result<Listing>> listFolder(cluster::ClusterPtr cluster, QByteArray folder);
/// Follows links.
Task<Result<FileEntry>> inspect(cluster::ClusterPtr cluster, QByteArray path);
/// Reads at most `mostBytes` from the start of an ordinary file.
Task<Result<QByteArray>> readStart(cluster::ClusterPtr cluster, QByteArray path, qint64 mostBytes);
/// Making a folder and renaming both refuse a name that is taken, or that is a path.
Task<Result<>> makeFolder(cluster::ClusterPtr cluster, QByteArray parent, QByteArray name);
Task<Result<>> renameEntry(cluster::ClusterPtr cluster, QByteArray path, QByteArray name);

/// The command removes links, and never what they point to.
QByteArrayList deleteCommand(const QByteArrayList& paths);
Task<Result<>> deleteEntries(cluster::ClusterPtr cluster, QByteArrayList paths);

} // namespace outrigger::files
