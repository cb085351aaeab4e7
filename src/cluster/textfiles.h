#pragma once

#include "cluster/cluster.h"

// Small files on a cluster. They go through the shell, so they work where SFTP is off.
// A relative path starts at the home folder.

namespace outrigger::cluster {

/// At most `mostBytes` of it. `NotFound` if there is no such file.
Task<Result<QByteArray>> readTextFile(ClusterPtr cluster, QByteArray path, qint64 mostBytes);

/// What a file must be for it to be replaced.
struct Expectation
{
    static Expectation content(const QByteArray& bytes);
    static Expectation absent() { return {"absent"}; }
    static Expectation anything() { return {"any"}; }
    /// Null for a file that is absent.
    bool isMetBy(const QByteArray* bytes) const;

    QByteArray word;
};

/// Changes only the content, wholly or not at all. `Refused` if the file is not as expected; then nothing has changed.
Task<Result<>> writeTextFile(ClusterPtr cluster, QByteArray path, QByteArray content, Expectation expected);

struct FolderListing
{
    static constexpr int mostEntries = 5000;

    QByteArray path; ///< Absolute.
    QByteArrayList folders;
    QByteArrayList files;
    bool isCut = false;
};
Task<Result<FolderListing>> listFolder(ClusterPtr cluster, QByteArray path);

/// `folders` are absolute, or relative to `workDir`.
Task<Result<QByteArrayList>> missingFolders(ClusterPtr cluster, QByteArray workDir, QByteArrayList folders);
Task<Result<>> createFolder(ClusterPtr cluster, QByteArray workDir, QByteArray folder);

} // namespace outrigger::cluster
