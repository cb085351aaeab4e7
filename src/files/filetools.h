#pragma once

#include "cluster/cluster.h"

// What a copy needs and SFTP cannot do. The same scripts do it on a cluster and on Linux, and localtools.h elsewhere.
// Paths are absolute, and links are followed.

namespace outrigger::files {

/// The machine that holds some files: a cluster or this computer.
struct Side
{
    cluster::ClusterPtr cluster; ///< Null for this computer.
    std::stop_token stop;        ///< Cancels work that reads whole files.
};

struct FileState
{
    bool isProtected() const { return (mode & (isMine ? 0200 : 0222)) == 0; }

    bool isFile = false;
    bool isMine = false;
    qint64 size = 0;
    double modified = 0; ///< Seconds since 1970.
    uint mode = 0;
    int names = 0; ///< The number of hard links.
    /// All hard links of one file have the same identity.
    QByteArray identity;
    /// Any write changes the version, even one that keeps the size and restores the date.
    QByteArray version;
    /// False on a file system that counts in seconds, as Lustre does.
    bool hasFineTimes = false;
    /// False if the file changed so recently that another write could leave `version` the same.
    bool isSettled = false;
};

/// The format in which stat prints a version: the inode, the size, and the times of the last write and the last change.
inline constexpr char versionFormat[] = "%i %s %.9Y %.9Z";

struct Examination
{
    double now = 0; ///< The time by the clock of the machine that holds the files.
    uint umask = 0;
    QHash<QByteArray, FileState> files; ///< Only files that exist have an entry.
};

Task<Result<Examination>> examine(Side side, QByteArrayList paths);
/// Resolves the links in each path, keeping the order. The paths need not exist.
Task<Result<QByteArrayList>> realPaths(Side side, QByteArrayList paths);
/// Returns, for each path, the permission bits that its folder's default ACL allows a new file. If that is unknown,
/// only the owner's bits are allowed.
Task<Result<QList<uint>>> allowedModes(Side side, QByteArrayList paths);
/// Hashes each file that can be read. `bytes` is their total size.
Task<Result<QHash<QByteArray, QByteArray>>> digests(Side side, QByteArrayList paths, qint64 bytes);
Task<Result<QByteArray>> digestOfStart(Side side, QByteArray path, qint64 bytes);
/// Removes files and empty folders. A path that does not exist is not an error.
Task<Result<>> removeFiles(Side side, QByteArrayList paths);
/// Removes partial files, and partial folders with all that is in them.
Task<Result<>> removePartials(Side side, QByteArrayList paths);

struct Replacement
{
    enum class Reach {
        AllNames, ///< Its hard links get the new content too.
        OneName,  ///< Its hard links keep the old content.
        Link      ///< The target is a link, and the file that it leads to stays as it is.
    };

    QByteArray part;
    QByteArray target;
    QByteArray version; ///< The target is replaced only if its version starts with this.
    qint64 modified = 0;
    Reach reach = Reach::AllNames;
    QByteArray leadsTo; ///< If set, the partial file is first created as a link to this path.
};

/// Gives each target its part's content, and keeps its mode, owner, group and ACL.
Task<Result<QList<Result<>>>> replaceFiles(Side side, QList<Replacement> replacements);

Error toolFailed(const Side& side, const Output& output);
Error targetChanged();
Error targetProtected();

} // namespace outrigger::files
