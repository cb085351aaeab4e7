#pragma once

#include "cluster/clusterlist.h"

namespace outrigger::cluster {

/// Returns English text for a bug report: versions, and each cluster's state. It names no host, user, path or job.
QString diagnosticsOf(const ClusterList& clusters);

} // namespace outrigger::cluster
