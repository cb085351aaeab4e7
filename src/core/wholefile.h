#pragma once

#include "core/result.h"

namespace outrigger {

/// Gives a file on this computer new content, and changes nothing else about it: its mode, owner, group, ACL and hard
/// links stay, and a link is followed. After a failure, such as a full disk, it holds what it held.
Result<> writeWholeFile(const QString& path, const QByteArray& content);

} // namespace outrigger
