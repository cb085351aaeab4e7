#pragma once

#include "cluster/cluster.h"

namespace outrigger::gui {

/// Copies a command to the clipboard that submits the job as the cluster's Submitter would, including the avoided
/// nodes. `cluster` may be null.
Task<> copySubmitCommand(cluster::ClusterPtr cluster, cluster::Submission submission);

} // namespace outrigger::gui
