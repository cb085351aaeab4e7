#pragma once

#include <QMap>

#include <sys/stat.h>

/// The calls in which Linux and macOS differ.
namespace outrigger::native {

/// The ACL is among them.
QMap<QByteArray, QByteArray> extendedAttributesOf(int descriptor);
/// The times of the last write and the last change.
std::pair<timespec, timespec> timesOf(const struct stat& status);
/// Returns 0 or an errno, which is EINVAL if the file system cannot check and rename in one step.
int renameExclusively(const char* from, const char* to);

} // namespace outrigger::native
