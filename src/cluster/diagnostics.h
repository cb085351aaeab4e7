#pragma once

#include "cluster/clusterlist.h"

namespace outrigger::cluster {

/// For a bug report, in English: versions, and how each cluster is doing. It names no host, user, path or job.
QString diagnosticsOf(const ClusterList& clusters);

} // namespace outrigger::cluster
