#include "tunnels/forwardlist.h"

#include "tunnels/locators.h"

namespace outrigger::tunnels {

Forward::Forward(const cluster::ClusterPtr& cluster, const SavedTunnel& saved, QObject* parent)
    : Tunnel(cluster, {saved.job, portLocator(cluster, {}, saved.remotePort, saved.isOnLoopback)}, parent)
    , m_remotePort(saved.remotePort)
    , m_isOnLoopback(saved.isOnLoopback)
{
    restoreFirstSubmitTime(saved.firstSubmitTime);
}

ForwardList::ForwardList(cluster::ClusterPtr cluster, QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
{
}

Task<> ForwardList::load()
{
    const Result<QList<SavedTunnel>> saved = co_await guard(this, loadTunnels(*m_cluster));
    if (!saved)
        emit storeFailed(saved.error());
    for (const SavedTunnel& tunnel : saved.valueOr({})) {
        if (tunnel.isNotebook())
            continue;
        auto* forward = new Forward(m_cluster, tunnel, this);
        // The tunnel itself reports a taken port, and keeps trying.
        std::ignore = forward->listen(tunnel.localPort);
        keep(forward);
    }
}

Result<Forward*> ForwardList::add(const SavedTunnel& wanted)
{
    for (const Forward* other : std::as_const(m_forwards)) {
        if (other->jobId() == wanted.job && (other->firstSubmitTime() == 0 || other->job())
            && other->saved().remotePort == wanted.remotePort)
            return Error(tr("That port is already forwarded, to port %1 on this computer.").arg(other->localPort()),
                         tr("Use that one, or close it first."));
    }
    auto forward = std::make_unique<Forward>(m_cluster, wanted, this);
    Result<> listening = forward->listen(wanted.localPort != 0 ? wanted.localPort : wanted.remotePort);
    if (!listening && wanted.localPort == 0)
        listening = forward->listen(0);
    if (!listening)
        return listening.error();
    report(saveTunnel(*m_cluster, forward->saved()));
    keep(forward.get());
    return forward.release();
}

void ForwardList::moveToFreePort(Forward* forward)
{
    if (forward->listen(0))
        report(saveTunnel(*m_cluster, forward->saved()));
}

void ForwardList::remove(Forward* forward)
{
    m_forwards.removeOne(forward);
    report(forgetTunnel(*m_cluster, forward->saved()));
    forward->deleteLater();
}

void ForwardList::keep(Forward* forward)
{
    m_forwards.append(forward);
    const auto remember = [this, forward, wasClosed = false]() mutable {
        const bool isClosed = forward->state() == Tunnel::State::Closed;
        // A job that has ended can still be requeued, and its tunnel is then saved again.
        if (std::exchange(wasClosed, isClosed) != isClosed)
            report(isClosed ? forgetTunnel(*m_cluster, forward->saved()) : saveTunnel(*m_cluster, forward->saved()));
    };
    connect(forward, &Tunnel::changed, this, remember);
    emit added(forward);
}

Task<> ForwardList::report(Task<Result<>> writing)
{
    const Result<> written = co_await guard(this, std::move(writing));
    if (!written)
        emit storeFailed(written.error());
}

} // namespace outrigger::tunnels
