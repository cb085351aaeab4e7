#include "ssh/worker/carrier.h"

#include "core/size.h"
#include "core/tr.h"

namespace outrigger::ssh {

Carrier::Carrier(QString hostName)
    : m_hostName(std::move(hostName))
{
    m_keepAlive.callOnTimeout(this, &Carrier::checkAlive);
}

void Carrier::startKeepAlive(std::chrono::milliseconds interval)
{
    m_keepAlive.start(interval);
}

void Carrier::checkAlive()
{
    constexpr int toleratedSilentIntervals = 2;
    if (++m_silentIntervals > toleratedSilentIntervals)
        fail(Error(Error::Kind::Disconnected, Tr::tr("%1 stopped answering.").arg(m_hostName),
                   Tr::tr("Check your network or VPN, and the site's status page.")));
    else if (!probe())
        m_silentIntervals = 0;
}

qint64 Carrier::wideWindow() const
{
    // With a short round trip, a wide window only piles up data in sshd, which then spends its time moving it.
    constexpr qint64 widest = 16 * MiB;
    return std::min(widest * m_roundTrip.count() / 100, widest);
}

void Carrier::fail(const Error& error)
{
    if (m_error)
        return;
    m_error = error;
    m_keepAlive.stop();
    abandonCalls();
    emit failed(error);
}

Error Carrier::closedByUs() const
{
    return Error(Error::Kind::Disconnected, Tr::tr("The connection to %1 was closed.").arg(m_hostName));
}

Error Carrier::closedByServer() const
{
    return Error(Error::Kind::Disconnected, Tr::tr("%1 closed the connection.").arg(m_hostName),
                 Tr::tr("Check your network or VPN, and the site's status page."));
}

Error Carrier::channelRefused(const QString& detail) const
{
    return errorOr(Error(Error::Kind::Refused, Tr::tr("%1 refused to open another channel.").arg(m_hostName),
                         Tr::tr("Wait until other work on this cluster has finished."), detail));
}

Error Carrier::forwardFailed(const QString& host, quint16 port, bool isForbidden, const QString& detail) const
{
    if (isForbidden)
        return Error(Error::Kind::Refused, Tr::tr("%1 does not allow port forwarding.").arg(m_hostName),
                     Tr::tr("This is the site's policy. Ask its help desk how to reach services on its nodes."));
    return errorOr(Error(Error::Kind::NotFound,
                         Tr::tr("%1 could not connect to %2, port %3.").arg(m_hostName, host, QString::number(port)),
                         Tr::tr("Check that something listens there."), detail));
}

} // namespace outrigger::ssh
