#include "core/nativefile.h"
#include "core/nativefile_unix.h"

#include <cerrno>
#include <cstdio>
#include <sys/acl.h>
#include <sys/xattr.h>

namespace outrigger::native {

QMap<QByteArray, QByteArray> extendedAttributesOf(int descriptor)
{
    QByteArray buffer(1 << 16, '\0');
    const auto filled = [&](ssize_t size) { return QByteArray(buffer.constData(), std::max<ssize_t>(size, 0)); };
    QMap<QByteArray, QByteArray> attributes;
    for (const QByteArray& name : filled(flistxattr(descriptor, buffer.data(), buffer.size(), 0)).split('\0')) {
        // macOS gives each file a provenance of its own.
        if (!name.isEmpty() && name != "com.apple.provenance")
            attributes[name] = filled(fgetxattr(descriptor, name.constData(), buffer.data(), buffer.size(), 0, 0));
    }
    if (acl_t list = acl_get_fd_np(descriptor, ACL_TYPE_EXTENDED)) {
        attributes["acl"] = filled(acl_copy_ext(buffer.data(), list, buffer.size()));
        acl_free(list);
    }
    return attributes;
}

std::pair<timespec, timespec> timesOf(const struct stat& status)
{
    return {status.st_mtimespec, status.st_ctimespec};
}

int renameExclusively(const char* from, const char* to)
{
    if (renamex_np(from, to, RENAME_EXCL) == 0)
        return 0;
    return errno == ENOTSUP ? EINVAL : errno;
}

uint creationMask()
{
    static const mode_t mask = [] {
        const mode_t usual = umask(077);
        umask(usual);
        return usual;
    }();
    return mask;
}

} // namespace outrigger::native
