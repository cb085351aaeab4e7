#pragma once

#include "environment/quota.h"

namespace outrigger::environment {

/// Reads what `mmlsquota -Y` prints for a user, a group and a fileset. It returns the tightest limits that apply in
/// `fileset`, or nothing if none is set. The location is left empty.
std::optional<Quota> parseGpfsQuota(const QByteArray& report, const QByteArray& fileset);

} // namespace outrigger::environment
