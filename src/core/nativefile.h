#pragma once

#include <QFileDevice>

/// What Qt cannot tell about a file on this computer.
namespace outrigger::native {

/// Whether renaming the open `draft` to `path` would change only the content: the file there has no other name, and
/// the same mode, owner, group, ACL and other attributes.
bool canReplaceByRename(const QFileDevice& draft, const QString& path);

/// Call this after writing, since network file systems may report a full quota only here.
bool syncToDisk(const QFileDevice& file);

} // namespace outrigger::native
