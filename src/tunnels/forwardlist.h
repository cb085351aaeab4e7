#pragma once

#include "tunnels/savedtunnels.h"
#include "tunnels/tunnel.h"

namespace outrigger::tunnels {

/// One port of one job.
class Forward : public Tunnel
{
public:
    Forward(const cluster::ClusterPtr& cluster, const SavedTunnel& saved, QObject* parent);

    SavedTunnel saved() const { return {jobId(), m_remotePort, m_isOnLoopback, localPort(), firstSubmitTime()}; }

private:
    quint16 m_remotePort;
    bool m_isOnLoopback;
};

/// The ports that the user forwards from one cluster's jobs. They come back after a restart.
class ForwardList : public QObject
{
    Q_OBJECT

public:
    explicit ForwardList(cluster::ClusterPtr cluster, QObject* parent = nullptr);

    Task<> load();
    const QList<Forward*>& all() const { return m_forwards; }

    /// If no local port is given, it uses the remote port's number if that is free, and otherwise any port.
    Result<Forward*> add(const SavedTunnel& wanted);
    void moveToFreePort(Forward* forward);
    void remove(Forward* forward);

signals:
    void added(outrigger::tunnels::Forward* forward);
    void storeFailed(const outrigger::Error& error);

private:
    void keep(Forward* forward);
    Task<> report(Task<Result<>> writing);

    cluster::ClusterPtr m_cluster;
    QList<Forward*> m_forwards;
};

} // namespace outrigger::tunnels
