#include "ssh/worker/masterlink.h"

#include "core/tr.h"
#include "ssh/worker/masterchannel.h"
#include "ssh/worker/sftpwire.h"
#include "ssh/worker/sshprocess.h"

#include <QElapsedTimer>
#include <QtEndian>

namespace outrigger::ssh {

MasterLink::MasterLink(QString hostName, std::shared_ptr<SshProcess> process)
    : Carrier(std::move(hostName))
    , m_process(std::move(process))
{
}

MasterLink::~MasterLink()
{
    blockSignals(true);
    close();
}

Task<Result<std::shared_ptr<MasterLink>>> MasterLink::attach(QString controlPath, QString hostName,
                                                             std::shared_ptr<SshProcess> process)
{
    const std::shared_ptr<MasterLink> link(new MasterLink(hostName, process));
    link->m_socket.connectToServer(controlPath);
    if (!link->m_socket.waitForConnected(0))
        co_return Error(Error::Kind::NotFound, link->m_socket.errorString());
    const bool isProxy = co_await link->greet();
    if (!isProxy)
        co_return Error(Error::Kind::Refused, Tr::tr("OpenSSH on this computer does not share its connection."),
                        Tr::tr("Install OpenSSH 7.4 or later, or have this cluster use the built-in SSH."));
    MasterLink* self = link.get();
    const auto explainEnd = [self] {
        self->readPackets();
        Error error = self->closedByServer();
        error.detail = self->m_process->complaint();
        self->fail(error);
    };
    connect(&self->m_socket, &QIODevice::readyRead, self, &MasterLink::readPackets);
    connect(&self->m_socket, &QIODevice::bytesWritten, self, &MasterLink::schedulePump);
    connect(&self->m_socket, &QLocalSocket::disconnected, self, explainEnd, Qt::QueuedConnection);
    co_return link;
}

Task<bool> MasterLink::greet()
{
    constexpr quint32 hello = 1;
    constexpr quint32 version = 4;
    constexpr quint32 proxyRequest = 0x1000000f;
    constexpr quint32 proxyReply = 0x8000000f;
    const QByteArray granted = fxp::pack(fxp::pack(proxyReply, quint32(0)));
    m_socket.write(fxp::pack(fxp::pack(hello, version), fxp::pack(proxyRequest, quint32(0))));
    Wakeup changed;
    const QObject receiver;
    connect(&m_socket, &QIODevice::readyRead, &receiver, [&] { changed.notify(); });
    connect(&m_socket, &QLocalSocket::disconnected, &receiver, [&] { changed.notify(); });
    QByteArray said;
    for (const QDeadlineTimer deadline(10s); !said.endsWith(granted) && m_socket.isValid() && !deadline.hasExpired();
         said += m_socket.readAll())
        co_await changed.wait(deadline);
    co_return said.endsWith(granted);
}

Task<std::pair<ChannelPtr, MasterLink::Opening>> MasterLink::open(QByteArray type, QByteArray details)
{
    if (error())
        co_return std::pair(ChannelPtr(), Opening());
    const quint32 id = ++m_lastId;
    const std::shared_ptr<MasterChannel> channel = MasterChannel::make(shared_from_this(), id);
    Entry& entry = m_entries[id];
    entry.channel = channel.get();
    entry.isSession = type == "session";
    const Pending<Opening> answer = entry.opening;
    QElapsedTimer clock;
    clock.start();
    write(MasterChannel::Open, fxp::pack(type, id, MasterChannel::firstWindow, MasterChannel::largestPacket) + details);
    const Opening opening = co_await answer;
    m_roundTrip = std::min(m_roundTrip, std::chrono::milliseconds(clock.elapsed()));
    co_return std::pair(opening.refusal == 0 && !error() ? channel : ChannelPtr(), opening);
}

Task<Result<ChannelPtr>> MasterLink::openSession()
{
    const auto self = shared_from_this();
    const QByteArray none;
    const auto opened = co_await open("session", none);
    if (!opened.first)
        co_return channelRefused(opened.second.message);
    co_return opened.first;
}

Task<Result<ChannelPtr>> MasterLink::openForward(QString host, quint16 port)
{
    constexpr quint32 prohibited = 1;
    const auto self = shared_from_this();
    const QByteArray details = fxp::pack(host.toUtf8(), quint32(port), "127.0.0.1"_ba, quint32(22));
    const auto opened = co_await open("direct-tcpip", details);
    if (!opened.first)
        co_return forwardFailed(host, port, opened.second.refusal == prohibited, opened.second.message);
    co_return opened.first;
}

void MasterLink::write(quint8 type, const QByteArray& fields, QByteArrayView payload)
{
    constexpr quint8 padding = 0;
    if (error() || m_socket.state() != QLocalSocket::ConnectedState)
        return;
    m_socket.write(fxp::pack(quint32(2 + fields.size() + payload.size()), padding, type) + fields);
    if (!payload.isEmpty())
        m_socket.write(payload.data(), payload.size());
}

void MasterLink::send(quint32 id, quint8 type, const QByteArray& fields, QByteArrayView payload)
{
    const auto found = m_entries.find(id);
    if (found == m_entries.end() || found->second.hasSentClose)
        return;
    if (const std::optional<quint32> remoteId = found->second.remoteId) {
        write(type, fxp::pack(*remoteId) + fields, payload);
        found->second.hasSentClose = type == MasterChannel::Close;
    }
}

Pending<bool> MasterLink::ask(quint32 id, const QByteArray& name, const QByteArray& fields)
{
    const Pending<bool> reply;
    if (const auto found = m_entries.find(id); found != m_entries.end())
        found->second.replies.push_back(reply);
    else
        reply.resolve(false);
    send(id, MasterChannel::Request, fxp::pack(name, true) + fields);
    return reply;
}

void MasterLink::closeChannel(quint32 id)
{
    send(id, MasterChannel::Close);
    if (const auto found = m_entries.find(id); found != m_entries.end())
        found->second.channel = nullptr;
}

void MasterLink::readPackets()
{
    constexpr qsizetype header = 10;
    const auto self = shared_from_this();
    m_silentIntervals = 0;
    const QByteArray received = std::exchange(m_received, {}) + m_socket.readAll();
    QByteArrayView rest(received);
    while (rest.size() >= header && !error()) {
        const qsizetype size = std::max<qsizetype>(4 + qsizetype(qFromBigEndian<quint32>(rest.data())), header);
        if (rest.size() < size)
            break;
        take(quint8(rest[5]), qFromBigEndian<quint32>(rest.data() + 6), rest.sliced(header, size - header));
        rest = rest.sliced(size);
    }
    m_received = rest.toByteArray();
    schedulePump();
}

void MasterLink::take(quint8 type, quint32 id, QByteArrayView rest)
{
    const auto found = m_entries.find(id);
    if (found == m_entries.end())
        return;
    Entry& entry = found->second;
    const QPointer<MasterChannel> channel = entry.channel;
    QDataStream fields(QByteArray::fromRawData(rest.data(), rest.size()));
    if (type == MasterChannel::Opened) {
        entry.remoteId = fxp::take<quint32>(fields);
        m_sessionChannels += entry.isSession ? 1 : 0;
        entry.opening.resolve({});
    } else if (type == MasterChannel::NotOpened) {
        const quint32 reason = std::max(fxp::take<quint32>(fields), 1U);
        entry.opening.resolve({reason, QString::fromUtf8(fxp::take<QByteArray>(fields))});
        forget(id);
    } else if ((type == MasterChannel::Success || type == MasterChannel::Failure) && !entry.replies.empty()) {
        entry.replies.front().resolve(type == MasterChannel::Success);
        entry.replies.pop_front();
    } else if (type == MasterChannel::Request) {
        fxp::take<QByteArray>(fields);
        if (fxp::take<bool>(fields))
            send(id, MasterChannel::Failure);
    } else if (type == MasterChannel::Close) {
        send(id, MasterChannel::Close);
        forget(id);
    }
    if (channel)
        channel->take(type, rest);
}

void MasterLink::forget(quint32 id)
{
    const Entry entry = std::move(m_entries.extract(id).mapped());
    entry.opening.resolve({});
    for (const Pending<bool>& reply : entry.replies)
        reply.resolve(false);
    if (entry.isSession && entry.remoteId) {
        --m_sessionChannels;
        emit sessionChannelFreed();
    }
}

void MasterLink::schedulePump()
{
    if (!std::exchange(m_isPumpScheduled, true))
        QMetaObject::invokeMethod(this, &MasterLink::pumpChannels, Qt::QueuedConnection);
}

void MasterLink::pumpChannels()
{
    constexpr qint64 congested = 512 * KiB;
    const auto self = shared_from_this();
    m_isPumpScheduled = false;
    QList<QPointer<MasterChannel>> channels;
    for (const auto& [id, entry] : m_entries)
        channels.append(entry.channel);
    // Each channel sends a packet in turn, or a long upload would starve the others.
    for (bool moved = true; moved && !error();) {
        moved = false;
        for (const QPointer<MasterChannel>& channel : std::as_const(channels))
            moved = (channel && m_socket.bytesToWrite() < congested && channel->pump()) || moved;
    }
    while (m_socket.flush()) {
    }
}

bool MasterLink::probe()
{
    // The master passes on no request that is not about a channel.
    const auto open = std::ranges::find_if(
        m_entries, [](const auto& each) { return each.second.remoteId && !each.second.hasSentClose; });
    if (open != m_entries.end())
        ask(open->first, "keepalive@openssh.com", {});
    return open != m_entries.end();
}

void MasterLink::close()
{
    // The user's own master outlives us, and would keep these channels open.
    for (const auto& [id, entry] : m_entries)
        send(id, MasterChannel::Close);
    while (m_socket.flush()) {
    }
    fail(closedByUs());
}

void MasterLink::abandonCalls()
{
    m_socket.disconnect(this);
    m_socket.abort();
    m_process.reset();
    while (!m_entries.empty())
        forget(m_entries.begin()->first);
}

} // namespace outrigger::ssh
