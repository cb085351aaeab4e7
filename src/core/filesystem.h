#pragma once

#include "core/task.h"

#include <QList>

namespace outrigger {

struct FileEntry
{
    enum class Kind { File, Folder, Link, Other };

    QByteArray name;
    Kind kind = Kind::Other;
    std::optional<qint64> size;
    std::optional<qint64> modified; ///< Seconds since 1970.
    std::optional<uint> mode;       ///< The permission bits.
};

/// Files on this computer or on a cluster. Paths are bytes, with "/" between their parts.
/// Calls may overlap. A path that does not exist gives `NotFound`.
class FileSystem
{
public:
    using Handle = QByteArray;
    enum class Links { Follow, Keep };
    enum class Access { Read, Write };

    FileSystem() = default;
    virtual ~FileSystem() = default;
    Q_DISABLE_COPY_MOVE(FileSystem)

    virtual Task<Result<FileEntry>> inspect(QByteArray path, Links links) = 0;
    /// Leaves out "." and "..". Links are not followed, and the names are not checked.
    virtual Task<Result<QList<FileEntry>>> list(QByteArray folder) = 0;
    virtual Task<Result<>> makeFolder(QByteArray path, uint mode) = 0;
    /// Fails if `to` exists.
    virtual Task<Result<>> rename(QByteArray from, QByteArray to) = 0;
    virtual Task<Result<>> removeFile(QByteArray path) = 0;
    /// Sets the file's mode and modification time, each only if `attributes` has it.
    virtual Task<Result<>> setAttributes(QByteArray path, FileEntry attributes) = 0;

    /// Opening for writing does not truncate the file. Only its owner can read a new file.
    virtual Task<Result<Handle>> open(QByteArray path, Access access) = 0;
    /// May return fewer bytes than were asked for, and returns none at the end of the file.
    virtual Task<Result<QByteArray>> read(Handle file, qint64 offset, qint64 size) = 0;
    virtual Task<Result<>> write(Handle file, qint64 offset, QByteArray data) = 0;
    virtual Task<Result<>> close(Handle file) = 0;
    /// The most bytes that one read or write may carry.
    virtual qint64 largestPiece() const = 0;
};

QByteArray joinPath(const QByteArray& folder, const QByteArray& name);
/// Returns the last part of the path, ignoring trailing slashes.
QByteArray baseName(QByteArray path);
/// Returns "." for a name without a folder.
QByteArray parentFolder(QByteArray path);
/// Returns true if `path` is `folder` or lies below it. It compares only the text, and follows no links.
bool isWithin(const QByteArray& path, const QByteArray& folder);
/// Returns true if joining `name` to a folder can only give an entry of that folder.
bool isPlainName(const QByteArray& name);

} // namespace outrigger
