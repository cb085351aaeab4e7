#include "core/nativefile.h"
#include "core/nativefile_unix.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <linux/limits.h>
#include <sys/xattr.h>

namespace outrigger::native {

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

std::pair<timespec, timespec> timesOf(const struct stat& status)
{
    return {status.st_mtim, status.st_ctim};
}

int renameExclusively(const char* from, const char* to)
{
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0 ? 0 : errno;
}

uint creationMask()
{
    // umask() can only be read by setting it, which would affect other threads.
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const qsizetype at = text.indexOf("\nUmask:\t");
    return at < 0 ? 077 : text.mid(at + 8, 4).toUInt(nullptr, 8);
}

} // namespace outrigger::native
