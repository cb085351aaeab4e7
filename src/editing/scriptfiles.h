#pragma once

#include "cluster/clusterlist.h"
#include "cluster/textfiles.h"
#include "editing/drafts.h"

// Scripts as files, alike on this computer and on a cluster.

namespace outrigger::editing {

/// Refuses what is too large or is not text. `NotFound` if there is no such file.
Task<Result<QByteArray>> readScript(const cluster::ClusterList* clusters, ScriptLocation location);
/// In one step. `Refused` if the file is not as expected; then nothing has changed.
Task<Result<>> writeScript(const cluster::ClusterList* clusters, ScriptLocation location, QByteArray text,
                           cluster::Expectation expected);

/// "Setonix: /home/me/job.sh", or a local path.
QString describe(const cluster::ClusterList& clusters, const ScriptLocation& location);

} // namespace outrigger::editing
