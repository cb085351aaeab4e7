#include "core/nativefile.h"

#include <QFile>
#include <QMap>

#include <cerrno>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace outrigger::native {
namespace {

/// Linux stores ACLs as extended attributes.
QMap<QByteArray, QByteArray> extendedAttributesOf(int descriptor)
{
    QByteArray buffer(XATTR_SIZE_MAX, '\0');
    const auto filled = [&](ssize_t size) { return QByteArray(buffer.constData(), std::max<ssize_t>(size, 0)); };
    QMap<QByteArray, QByteArray> attributes;
    for (const QByteArray& name : filled(flistxattr(descriptor, buffer.data(), buffer.size())).split('\0')) {
        if (!name.isEmpty())
            attributes[name] = filled(fgetxattr(descriptor, name.constData(), buffer.data(), buffer.size()));
    }
    return attributes;
}

} // namespace

bool canReplaceByRename(const QFileDevice& draft, const QString& path)
{
    QFile file(path);
    struct stat ours = {};
    struct stat theirs = {};
    return file.open(QIODevice::ReadOnly) && fstat(draft.handle(), &ours) == 0 && fstat(file.handle(), &theirs) == 0
           && theirs.st_nlink == 1 && ours.st_mode == theirs.st_mode && ours.st_uid == theirs.st_uid
           && ours.st_gid == theirs.st_gid
           && extendedAttributesOf(draft.handle()) == extendedAttributesOf(file.handle());
}

bool syncToDisk(const QFileDevice& file)
{
    // Some file systems do not support fsync.
    return fsync(file.handle()) == 0 || errno == EINVAL;
}

} // namespace outrigger::native
