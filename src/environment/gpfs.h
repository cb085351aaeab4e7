#pragma once

#include "environment/quota.h"

namespace outrigger::environment {

/// Reads what `mmlsquota -Y` prints for a user, a group and a fileset. Of the limits that apply in `fileset`, it gives
/// those that leave the least, or nothing if none is set. The location is left empty.
std::optional<Quota> parseGpfsQuota(const QByteArray& report, const QByteArray& fileset);

} // namespace outrigger::environment
