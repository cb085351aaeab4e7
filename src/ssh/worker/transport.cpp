#include "ssh/worker/transport.h"

#include "core/tr.h"
#include "core/wakeup.h"
#include "ssh/worker/native.h"
#include "ssh/worker/sshprocess.h"

#include <QHostInfo>
#include <QNetworkProxy>
#include <QTcpSocket>

namespace outrigger::ssh {
namespace {

/// Each address is tried alone for this long before the next is tried in parallel.
constexpr auto headStart = 400ms;
/// Some servers wait for the client to speak first.
constexpr auto longestWaitForGreeting = 3000ms;

Task<Result<QList<QHostAddress>>> lookUp(HostConfig config, std::stop_token stop)
{
    std::optional<QHostInfo> info;
    Wakeup answered;
    QObject receiver;
    QHostInfo::lookupHost(config.hostName, &receiver, [&](const QHostInfo& result) {
        info = result;
        answered.notify();
    });
    if (!info)
        co_await answered.wait(QDeadlineTimer(config.connectTimeout), stop);

    QList<QHostAddress> addresses = info.value_or(QHostInfo()).addresses();
    addresses.removeIf([&](const QHostAddress& address) {
        return config.addressFamily == (address.protocol() == QAbstractSocket::IPv4Protocol ? "inet6"_L1 : "inet"_L1);
    });
    if (addresses.isEmpty())
        co_return Error(Error::Kind::Disconnected, Tr::tr("The name %1 was not found.").arg(config.hostName),
                        Tr::tr("Check its spelling, your network, and whether the site needs a VPN."));
    co_return addresses;
}

Error unreachable(const HostConfig& config, const QTcpSocket& attempt)
{
    const QString port = QString::number(config.port);
    if (attempt.error() == QAbstractSocket::ConnectionRefusedError)
        return Error(Error::Kind::Disconnected,
                     Tr::tr("%1 refused the connection on port %2.").arg(config.hostName, port),
                     Tr::tr("Check the host and port, and the site's status page."));
    return Error(Error::Kind::Disconnected, Tr::tr("%1 does not answer on port %2.").arg(config.hostName, port),
                 Tr::tr("Check your network, and whether the site needs a VPN."),
                 attempt.error() == QAbstractSocket::UnknownSocketError ? QString() : attempt.errorString());
}

} // namespace

Task<Result<std::shared_ptr<QIODevice>>> openTransport(HostConfig config, Asker asker)
{
    const std::stop_token stop = asker.closing();
    if (!config.proxyCommand.isEmpty()) {
        const Result<std::shared_ptr<SshProcess>> proxy =
            SshProcess::prepare(Tr::tr("the proxy for %1").arg(config.hostName), asker);
        if (!proxy)
            co_return proxy.error();
        const QStringList words = native::shellCommand(config.proxyCommand);
        (*proxy)->start(words.first(), words.mid(1));
        co_return std::shared_ptr<QIODevice>(*proxy);
    }

    Result<QList<QHostAddress>> addresses = QList<QHostAddress>{QHostAddress(config.hostName)};
    if (addresses->first().isNull())
        addresses = co_await lookUp(config, stop);
    if (!addresses)
        co_return addresses.error();

    Wakeup changed;
    QList<std::shared_ptr<QTcpSocket>> attempts;
    QObject receiver;
    const QDeadlineTimer deadline(config.connectTimeout);
    QDeadlineTimer nextStart(0ms);
    do {
        if (!addresses->isEmpty() && nextStart.hasExpired()) {
            const auto& socket = attempts.emplaceBack(std::make_shared<QTcpSocket>());
            socket->setProxy(QNetworkProxy::NoProxy);
            QObject::connect(socket.get(), &QTcpSocket::stateChanged, &receiver, [&] { changed.notify(); });
            QObject::connect(socket.get(), &QTcpSocket::readyRead, &receiver, [&] { changed.notify(); });
            socket->connectToHost(addresses->takeFirst(), config.port);
            nextStart.setRemainingTime(addresses->isEmpty() && attempts.size() > 1 ? longestWaitForGreeting
                                                                                   : headStart);
        }
        bool isAnyTrying = false;
        for (const auto& socket : std::as_const(attempts)) {
            // A login node that has hung still accepts connections, so the first to greet us wins.
            const bool isBest = socket->bytesAvailable() > 0 || (addresses->isEmpty() && nextStart.hasExpired());
            if (socket->state() == QAbstractSocket::ConnectedState && isBest) {
                socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
                co_return std::shared_ptr<QIODevice>(socket);
            }
            isAnyTrying = isAnyTrying || socket->state() != QAbstractSocket::UnconnectedState;
        }
        const QDeadlineTimer wakeAt =
            addresses->isEmpty() && nextStart.hasExpired() ? deadline : std::min(nextStart, deadline);
        if (isAnyTrying)
            co_await changed.wait(wakeAt, stop);
        else if (addresses->isEmpty())
            break;
        else
            nextStart.setRemainingTime(0ms);
    } while (!deadline.hasExpired() && !stop.stop_requested());
    co_return unreachable(config, *attempts.first());
}

} // namespace outrigger::ssh
