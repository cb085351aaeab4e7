#pragma once

#include "tunnels/tunnel.h"

namespace outrigger::tunnels {

/// A node's address as Slurm has it, which need not be its name. A host that is no node is given back as it is.
Task<Result<QString>> addressOf(cluster::ClusterPtr cluster, QString host);

/// Returns the destination for a node's port. A port on the node's loopback is reached by logging in to the node.
ssh::Destination onNode(cluster::Cluster& cluster, const QString& node, const QString& address, quint16 port,
                        bool isOnLoopback);

/// Locates a port of `host` or, if that is empty, of the node that runs the job's script.
Locator portLocator(cluster::ClusterPtr cluster, QString host, quint16 port, bool isOnLoopback);

/// Returns the node that runs a job's script, or else the job's first node.
QString mainNodeOf(const slurm::Job& job);

/// Returns the warning that other users of the cluster can reach a forwarded port too.
QString openServiceWarning();

} // namespace outrigger::tunnels
