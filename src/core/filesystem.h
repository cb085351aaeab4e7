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
    /// Without "." and "..". Links are not followed, and the names are whatever the other side sent.
    virtual Task<Result<QList<FileEntry>>> list(QByteArray folder) = 0;
    virtual Task<Result<>> makeFolder(QByteArray path, uint mode) = 0;
    /// Fails if `to` exists.
    virtual Task<Result<>> rename(QByteArray from, QByteArray to) = 0;
    virtual Task<Result<>> removeFile(QByteArray path) = 0;
    /// Sets those of `mode` and `modified` that are known.
    virtual Task<Result<>> setAttributes(QByteArray path, FileEntry attributes) = 0;

    /// Writing keeps what the file holds. A new file is for its owner alone.
    virtual Task<Result<Handle>> open(QByteArray path, Access access) = 0;
    /// It may give less than was asked for, and gives nothing at the end.
    virtual Task<Result<QByteArray>> read(Handle file, qint64 offset, qint64 size) = 0;
    virtual Task<Result<>> write(Handle file, qint64 offset, QByteArray data) = 0;
    virtual Task<Result<>> close(Handle file) = 0;
    /// The most that one read or write may carry.
    virtual qint64 largestPiece() const = 0;
};

QByteArray joinPath(const QByteArray& folder, const QByteArray& name);
/// The last part, with any slashes after it ignored.
QByteArray baseName(QByteArray path);
/// "." for a bare name.
QByteArray parentFolder(QByteArray path);
/// Whether `path` is `folder` or lies below it, by their spelling alone.
bool isWithin(const QByteArray& path, const QByteArray& folder);
/// Whether it can only mean an entry of the folder that it is joined to.
bool isPlainName(const QByteArray& name);

} // namespace outrigger
