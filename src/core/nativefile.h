#pragma once

#include "core/filesystem.h"

#include <QFileDevice>

#include <filesystem>
#include <system_error>

/// What Qt cannot tell about a file on this computer.
namespace outrigger::native {

/// Whether the open `draft` has the mode, owner, group, ACL and other attributes of the file at `path`.
bool hasAttributesOf(const QFileDevice& draft, const QString& path);
/// Whether renaming `draft` to `path` would change only the content. The file there must have no other name.
bool canReplaceByRename(const QFileDevice& draft, const QString& path);

/// Makes a folder that only the user can enter. One that exists is left as it is.
bool makePrivateFolder(const QString& path);

/// Call this after writing, since network file systems may report a full quota only here.
bool syncToDisk(const QFileDevice& file);

// The paths below are bytes, since a file's name need not be valid text.

struct Status
{
    /// Any write changes this text: the inode, the size, and the times of the last write and the last change.
    QByteArray version() const;

    FileEntry::Kind kind = FileEntry::Kind::Other;
    qint64 size = 0;
    std::chrono::nanoseconds modified{}; ///< Both times count from 1970.
    std::chrono::nanoseconds changed{};
    uint mode = 0; ///< The permission bits.
    quint64 device = 0;
    quint64 inode = 0;
    int names = 0;
    bool isMine = false;
};

std::filesystem::path pathOf(const QByteArray& path);
Error errorOf(std::error_code code);
Result<Status> statusOf(const QByteArray& path, FileSystem::Links links);
/// Leaves out "." and "..".
Result<QByteArrayList> namesIn(const QByteArray& folder);
Result<QByteArray> linkTargetOf(const QByteArray& path);
/// Resolves the links in a path that exists.
Result<QByteArray> realPathOf(const QByteArray& path);
/// The permission bits that new files do not get.
uint creationMask();

/// Opens an ordinary file for reading. Anything else, such as a pipe, is refused.
Result<std::unique_ptr<QFileDevice>> openToRead(const QByteArray& path);
Result<QByteArray> readStart(const QByteArray& path, qint64 mostBytes);

/// These three fail if the new name is taken.
Result<> createFile(const QByteArray& path, QByteArrayView content, uint mode, qint64 modified);
Result<> createFolder(const QByteArray& path, uint mode);
Result<> renameIfFree(const QByteArray& from, const QByteArray& to);

} // namespace outrigger::native
