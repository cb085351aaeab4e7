#pragma once

#include "tunnels/tunnel.h"

namespace outrigger::tunnels {

/// A node's address as Slurm has it, which need not be its name. A host that is no node is given back as it is.
Task<Result<QString>> addressOf(cluster::ClusterPtr cluster, QString host);

/// A port of a node. One that listens on the node's loopback only is reached by logging in to the node.
ssh::Destination onNode(cluster::Cluster& cluster, const QString& node, const QString& address, quint16 port,
                        bool isOnLoopback);

/// A port of `host`, or without one, of the node that runs the job's script.
Locator portLocator(cluster::ClusterPtr cluster, QString host, quint16 port, bool isOnLoopback);

/// The node that runs a job's script, or its first.
QString mainNodeOf(const slurm::Job& job);

/// For anyone who forwards a port.
QString openServiceWarning();

} // namespace outrigger::tunnels
