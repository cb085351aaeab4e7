#pragma once

#include "cluster/cluster.h"

namespace outrigger::gui {

/// Puts a command on the clipboard that submits what the cluster's Submitter would, with the avoided nodes.
/// `cluster` may be null.
Task<> copySubmitCommand(cluster::ClusterPtr cluster, cluster::Submission submission);

} // namespace outrigger::gui
