#pragma once

#include "cluster/cluster.h"

// Small files on a cluster. They go through the shell, so they work where SFTP is off.
// A relative path starts at the home folder.

namespace outrigger::cluster {

/// Reads at most `mostBytes` of the file. Fails with `NotFound` if it does not exist.
Task<Result<QByteArray>> readTextFile(ClusterPtr cluster, QByteArray path, qint64 mostBytes);

/// The state that a file must be in for a write to replace it.
struct Expectation
{
    static Expectation content(const QByteArray& bytes);
    static Expectation absent() { return {"absent"}; }
    static Expectation anything() { return {"any"}; }
    /// Pass null for a file that does not exist.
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

/// Returns those of `folders` that do not exist. They are absolute, or relative to `workDir`.
Task<Result<QByteArrayList>> missingPaths(ClusterPtr cluster, QByteArray workDir, QByteArrayList paths);
Task<Result<>> createFolder(ClusterPtr cluster, QByteArray workDir, QByteArray folder);

} // namespace outrigger::cluster
