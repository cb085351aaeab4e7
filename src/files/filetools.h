#pragma once

#include "cluster/cluster.h"

// What a copy needs and SFTP cannot do. The same scripts do it on a cluster and on this computer.
// Paths are absolute, and links are followed.

namespace outrigger::files {

/// Where some files are.
struct Side
{
    cluster::ClusterPtr cluster; ///< Null for this computer.
    std::stop_token stop;        ///< Ends the reading of whole files.
};

struct FileState
{
    bool isProtected() const { return (mode & (isMine ? 0200 : 0222)) == 0; }

    bool isFile = false;
    bool isMine = false;
    qint64 size = 0;
    double modified = 0; ///< Seconds since 1970.
    uint mode = 0;
    int names = 0; ///< Its hard links.
    /// Equal for all names of one file.
    QByteArray identity;
    /// Any write changes it, also one that keeps the size and puts the date back.
    QByteArray version;
    /// False on a file system that counts in seconds, as Lustre does.
    bool hasFineTimes = false;
    /// False if it changed so lately that another write could leave `version` as it is.
    bool isSettled = false;
};

struct Examination
{
    double now = 0; ///< By that side's clock.
    uint umask = 0;
    QHash<QByteArray, FileState> files; ///< Those that exist.
};

Task<Result<Examination>> examine(Side side, QByteArrayList paths);
/// The paths without links, in the same order. They need not exist.
Task<Result<QByteArrayList>> realPaths(Side side, QByteArrayList paths);
/// For each path, the permission bits that its folder's default ACL allows a new file. Where that cannot be found
/// out, it is the owner's alone.
Task<Result<QList<uint>>> allowedModes(Side side, QByteArrayList paths);
/// A hash of each file that can be read. `bytes` is their size in all.
Task<Result<QHash<QByteArray, QByteArray>>> digests(Side side, QByteArrayList paths, qint64 bytes);
Task<Result<QByteArray>> digestOfStart(Side side, QByteArray path, qint64 bytes);
/// Also empty folders. One that is not there is no error.
Task<Result<>> removeFiles(Side side, QByteArrayList paths);

struct Replacement
{
    enum class Reach {
        AllNames, ///< Its hard links get the new content too.
        OneName,  ///< Its hard links keep the old content.
        Link      ///< The target is a link, and the file that it leads to stays as it is.
    };

    QByteArray part;
    QByteArray target;
    QByteArray version; ///< A target whose version starts otherwise is left alone.
    qint64 modified = 0;
    Reach reach = Reach::AllNames;
    QByteArray leadsTo; ///< If given, the part is yet to be made, as a link to this path.
};

/// Gives each target its part's content, and keeps its mode, owner, group and ACL.
Task<Result<QList<Result<>>>> replaceFiles(Side side, QList<Replacement> replacements);

Error targetChanged();
Error targetProtected();

} // namespace outrigger::files
