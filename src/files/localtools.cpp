#include "files/localtools.h"

#include "files/copyplan.h"

#include <QCryptographicHash>
#include <QDir>

namespace outrigger::files::local {
namespace {

using Links = FileSystem::Links;

bool copyRange(QFile& from, QFile& to, qint64 start, qint64 end)
{
    if (!from.seek(start) || !to.seek(start))
        return false;
    for (qint64 at = start; at < end; at += MiB) {
        const qint64 size = std::min(MiB, end - at);
        if (to.write(from.read(size)) != size)
            return false;
    }
    return native::syncToDisk(to);
}

/// The file grows first, so that a full disk is met before any old byte is lost.
QByteArray overwriteWith(QFile& part, const Replacement& replacement)
{
    QFile target(QFile::decodeName(replacement.target));
    if (!target.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return "failed " + target.errorString().toUtf8();
    const qint64 oldSize = target.size();
    if (part.size() > oldSize && !copyRange(part, target, oldSize, part.size())) {
        const QString reason = target.errorString();
        target.resize(oldSize);
        return "failed " + reason.toUtf8();
    }
    if (!copyRange(part, target, 0, std::min(oldSize, part.size())) || !target.resize(part.size()))
        return "damaged " + target.errorString().toUtf8();
    target.setFileTime(QDateTime::fromSecsSinceEpoch(replacement.modified), QFile::FileModificationTime);
    part.remove();
    return "replaced ";
}

QByteArray renameOver(const Replacement& replacement)
{
    std::error_code code;
    std::filesystem::rename(native::pathOf(replacement.part), native::pathOf(replacement.target), code);
    return code ? "failed " + QByteArray::fromStdString(code.message()) : QByteArray("replaced ");
}

} // namespace

Examination examine(const QByteArrayList& paths)
{
    Examination found{secondsNow(), native::creationMask()};
    for (const QByteArray& path : paths) {
        if (const Result<native::Status> status = native::statusOf(path, Links::Follow))
            found.files.insert(path, stateOf(*status, found.now));
    }
    return found;
}

QByteArray realPath(const QByteArray& path)
{
    if (const Result<QByteArray> real = native::realPathOf(path))
        return *real;
    return parentFolder(path) == path ? path : joinPath(realPath(parentFolder(path)), baseName(path));
}

Result<QByteArray> digest(const QByteArray& path, std::optional<qint64> bytes, const std::stop_token& stop)
{
    const Result<std::unique_ptr<QFileDevice>> file = native::openToRead(path);
    if (!file)
        return file.error();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (qint64 left = std::min(bytes.value_or((*file)->size()), (*file)->size()); left > 0;) {
        const QByteArray piece = (*file)->read(std::min(MiB, left));
        if (stop.stop_requested() || piece.isEmpty())
            return stop.stop_requested() ? stoppedByUser() : Error((*file)->errorString());
        hash.addData(piece);
        left -= piece.size();
    }
    return hash.result().toHex();
}

Result<> remove(const QByteArrayList& paths, bool withContents)
{
    for (const QByteArray& path : paths) {
        const Result<native::Status> status = native::statusOf(path, Links::Keep);
        if (!status)
            continue;
        const QString name = QFile::decodeName(path);
        const bool isFolder = status->kind == FileEntry::Kind::Folder;
        // Windows does not remove a file that is read-only.
        const auto removeProtected = [&] {
            return status->names == 1 && status->kind == FileEntry::Kind::File
                   && QFile::setPermissions(name, QFile::WriteOwner) && QFile::remove(name);
        };
        if (isFolder ? !(withContents ? QDir(name).removeRecursively() : QDir().rmdir(name))
                     : !(QFile::remove(name) || removeProtected()))
            return about(path, native::errorOf(std::make_error_code(isFolder ? std::errc::directory_not_empty
                                                                             : std::errc::permission_denied)));
    }
    return success();
}

QByteArray replace(const Replacement& replacement)
{
    const Result<native::Status> old = native::statusOf(replacement.target, Links::Keep);
    const bool isForLink = replacement.reach == Replacement::Reach::Link;
    if (!old || old->kind != (isForLink ? FileEntry::Kind::Link : FileEntry::Kind::File)
        || !(isForLink || old->version().startsWith(replacement.version)))
        return "changed ";
    const QString target = QFile::decodeName(replacement.target);
    if (isForLink && !replacement.leadsTo.isEmpty()) {
        std::error_code code;
        std::filesystem::create_symlink(
            native::pathOf(replacement.leadsTo).lexically_proximate(native::pathOf(parentFolder(replacement.target))),
            native::pathOf(replacement.part), code);
        return code ? "failed " + QByteArray::fromStdString(code.message()) : renameOver(replacement);
    }
    if (!isForLink && !QFileInfo(target).isWritable())
        return "protected ";

    QFile part(QFile::decodeName(replacement.part));
    part.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    if (!part.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return "changed ";
    part.setPermissions(QFile::permissions(target));
    const bool mayRename = isForLink || old->names == 1 || replacement.reach == Replacement::Reach::OneName;
    if (!mayRename || !native::hasAttributesOf(part, target)) {
        // Nobody else may read a part whose rights are not the file's own.
        part.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        if (!isForLink)
            return mayRename && old->names != 1 ? QByteArray("shared ") : overwriteWith(part, replacement);
    }
    part.setFileTime(QDateTime::fromSecsSinceEpoch(replacement.modified), QFile::FileModificationTime);
    part.close();
    return renameOver(replacement);
}

} // namespace outrigger::files::local
