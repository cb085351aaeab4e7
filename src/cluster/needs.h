#pragma once

#include "cluster/jobtracker.h"
#include "script/script.h"

// Looks up what a script needs, for `script::Target`.

namespace outrigger::cluster {

/// The conditions in --dependency that rule the job out, going by the jobs that are known.
QByteArrayList failedDependencies(const script::Script& script, const QueueSnapshot& queue);

/// The programs that a script names and a project's folder on this computer lacks. Data may be linked into a run on the
/// cluster, so other files do not count.
QByteArrayList missingInProject(const script::Script& script, const QByteArray& folder);

} // namespace outrigger::cluster
