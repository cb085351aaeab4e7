#pragma once

#include "cluster/cluster.h"

/// What brings a tunnel back after a restart, on the same local port.
namespace outrigger::tunnels {

struct SavedTunnel
{
    bool isNotebook() const { return remotePort == 0; }

    QString job;
    quint16 remotePort = 0;
    bool isOnLoopback = false;
    quint16 localPort = 0;
    qint64 firstSubmitTime = 0; ///< The job's first submit time, or 0 if the job had not been listed yet.
};

Task<Result<QList<SavedTunnel>>> loadTunnels(const cluster::Cluster& cluster);
Task<Result<>> saveTunnel(const cluster::Cluster& cluster, const SavedTunnel& tunnel);
Task<Result<>> forgetTunnel(const cluster::Cluster& cluster, const SavedTunnel& tunnel);

/// Returns the local port of the job's notebook among `tunnels`, or 0 if it has none.
quint16 savedNotebookPort(const QList<SavedTunnel>& tunnels, const QString& job);

} // namespace outrigger::tunnels
