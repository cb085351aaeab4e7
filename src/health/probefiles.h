#pragma once

#include "cluster/connection.h"

namespace outrigger::health {

/// Where this version of the probe lies on a cluster.
QByteArray probeFolder(const QByteArray& stateFolder);
/// Sends the probe's source to `probeFolder()`, unless it is there already.
Task<Result<>> installProbe(cluster::Connection* connection);

} // namespace outrigger::health
