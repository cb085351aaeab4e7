#include "ssh/worker/link.h"

#include "core/size.h"
#include "core/tr.h"
#include "ssh/worker/linkchannel.h"
#include "ssh/worker/native.h"
#include "ssh/worker/sshprocess.h"

#include <QAbstractSocket>
#include <QElapsedTimer>

#include <cerrno>

#include <openssl/crypto.h>

namespace outrigger::ssh {
namespace {

/// This dummy number represents the transport in libssh2's calls, which require a socket.
constexpr auto transportSocket = std::numeric_limits<int>::max();
constexpr qint64 congestedAbove = 512 * KiB;

LIBSSH2_SESSION* newSession(Link* link)
{
    // OpenSSL would tidy up at exit while a session's thread may still be ending.
    [[maybe_unused]] static const bool initialised =
        OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr) == 1 && libssh2_init(0) == 0;
    LIBSSH2_SESSION* session = libssh2_session_init_ex(nullptr, nullptr, nullptr, link);
    Q_CHECK_PTR(session);
    libssh2_session_set_blocking(session, 0);
    // Outrigger enforces its own deadlines, since a push approval can take longer than libssh2's minute.
    libssh2_session_set_read_timeout(session, std::chrono::seconds(24h).count());
    return session;
}

} // namespace

Link::Link(std::shared_ptr<QIODevice> transport, QString hostName)
    : Carrier(std::move(hostName))
    , m_transport(std::move(transport))
    , m_session(newSession(this))
{
    libssh2_session_callback_set2(m_session, LIBSSH2_CALLBACK_SEND, reinterpret_cast<libssh2_cb_generic*>(&Link::send));
    libssh2_session_callback_set2(m_session, LIBSSH2_CALLBACK_RECV,
                                  reinterpret_cast<libssh2_cb_generic*>(&Link::receive));

    connect(m_transport.get(), &QIODevice::readyRead, this, [this] {
        m_silentIntervals = 0;
        schedulePump();
    });
    connect(m_transport.get(), &QIODevice::bytesWritten, this, &Link::schedulePump);
    connect(
        m_transport.get(), &QIODevice::readChannelFinished, this,
        [this] {
            const auto self = shared_from_this();
            pumpChannels();
            auto* proxy = qobject_cast<SshProcess*>(m_transport.get());
            fail(proxy ? proxy->explainEndOfProxy(closedByServer()) : closedByServer());
        },
        Qt::QueuedConnection);
}

Link::~Link()
{
    blockSignals(true);
    close();
    libssh2_session_free(m_session);
}

ssize_t Link::send(libssh2_socket_t socket, const void* data, size_t size, int flags, void** link)
{
    if (socket != transportSocket)
        return native::send(socket, data, size, flags);
    const auto* self = static_cast<Link*>(*link);
    if (!self->error() && !self->m_isMuted && self->m_transport->isWritable())
        self->m_transport->write(static_cast<const char*>(data), qint64(size));
    return self->error() ? -ECONNRESET : ssize_t(size);
}

ssize_t Link::receive(libssh2_socket_t socket, void* data, size_t size, int flags, void** link)
{
    if (socket != transportSocket)
        return native::receive(socket, data, size, flags);
    auto* self = static_cast<Link*>(*link);
    if (self->error())
        return -ECONNRESET;
    if (self->m_transport->bytesAvailable() == 0)
        return -EAGAIN;
    const qint64 received = self->m_transport->read(static_cast<char*>(data), qint64(size));
    self->m_bytesReceived += received;
    return received > 0 ? received : -EAGAIN;
}

Task<Link::Reply> Link::call(std::function<int()> operation, QDeadlineTimer deadline)
{
    const auto self = shared_from_this();
    const Pending<Reply> reply;
    QTimer timer;
    if (error()) {
        reply.resolve({LIBSSH2_ERROR_SOCKET_DISCONNECT, errorOr({}).cause});
    } else {
        m_calls.push_back({std::move(operation), reply});
        schedulePump();
        timer.callOnTimeout(this, [this] {
            fail(Error(Error::Kind::TimedOut, Tr::tr("%1 did not answer in time.").arg(m_hostName),
                       Tr::tr("The login node may be overloaded. Try again in a while.")));
        });
        if (!deadline.isForever())
            timer.start(std::chrono::milliseconds(deadline.remainingTime()));
        // The time that the user takes to answer a proxy does not count, and a push may have to be approved next.
        if (auto* proxy = qobject_cast<SshProcess*>(m_transport.get()); proxy && timer.isActive())
            connect(proxy, &SshProcess::answered, &timer, [&timer] { timer.start(5min); });
    }
    co_return co_await reply;
}

Task<Link::Reply> Link::handshake(QDeadlineTimer deadline)
{
    return call([this] { return libssh2_session_handshake(m_session, transportSocket); }, deadline);
}

Task<Link::Reply> Link::open(std::function<LIBSSH2_CHANNEL*()> opener, LIBSSH2_CHANNEL** channel)
{
    // libssh2 keeps the state of an opening channel on the session, so channels are opened one at a time.
    const auto turn = co_await m_opening.enter();
    const auto attempt = [&] {
        *channel = opener();
        return *channel ? 0 : libssh2_session_last_errno(m_session);
    };
    QElapsedTimer clock;
    clock.start();
    const Reply reply = co_await call(attempt);
    if (*channel)
        m_roundTrip = std::min(m_roundTrip, std::chrono::milliseconds(clock.elapsed()));
    co_return reply;
}

Task<Result<ChannelPtr>> Link::openSession()
{
    const auto self = shared_from_this();
    LIBSSH2_CHANNEL* channel = nullptr;
    const auto opener = [this] { return libssh2_channel_open_session(m_session); };
    const Reply reply = co_await open(opener, &channel);
    if (!channel)
        co_return channelRefused(reply.message);
    ++m_sessionChannels;
    co_return LinkChannel::adopt(self, channel, true);
}

Task<Result<ChannelPtr>> Link::openForward(QString host, quint16 port)
{
    const auto self = shared_from_this();
    const QByteArray name = host.toUtf8();
    LIBSSH2_CHANNEL* channel = nullptr;
    const auto opener = [&] { return libssh2_channel_direct_tcpip(m_session, name.constData(), port); };
    const Reply reply = co_await open(opener, &channel);
    if (channel)
        co_return LinkChannel::adopt(self, channel, false);
    // libssh2 passes the server's reason on as text only.
    co_return forwardFailed(host, port, reply.message.contains("prohibited"), reply.message);
}

Task<> Link::release(LIBSSH2_CHANNEL* channel, bool isSession)
{
    const auto self = shared_from_this();
    const auto free = [channel] { return libssh2_channel_free(channel); };
    co_await call(free);
    if (isSession) {
        --m_sessionChannels;
        emit sessionChannelFreed();
    }
}

bool Link::isCongested() const
{
    return m_transport->bytesToWrite() > congestedAbove;
}

void Link::schedulePump()
{
    if (!std::exchange(m_isPumpScheduled, true))
        QMetaObject::invokeMethod(this, &Link::pumpChannels, Qt::QueuedConnection);
}

void Link::pumpChannels()
{
    const auto self = shared_from_this();
    m_isPumpScheduled = false;
    // Reading for one channel queues packets for the others, so go round until nothing moves.
    for (bool moved = true; moved && !error();) {
        const qint64 receivedBefore = m_bytesReceived;
        moved = retryCalls();
        m_channels.removeAll(nullptr);
        for (const QPointer<LinkChannel>& channel : QList(m_channels)) {
            if (channel && !error() && channel->pump()) {
                moved = true;
                // The channel moves to the end of the list, or a long upload would starve every later channel.
                m_channels.move(m_channels.indexOf(channel), m_channels.size() - 1);
            }
        }
        moved = moved || m_bytesReceived != receivedBefore;
        // Left to itself, the socket sends one packet for each turn of the event loop.
        if (auto* socket = qobject_cast<QAbstractSocket*>(m_transport.get()))
            socket->flush();
    }
}

bool Link::retryCalls()
{
    bool finishedAny = false;
    for (auto call = m_calls.begin(); call != m_calls.end();) {
        const int code = call->operation();
        if (code == LIBSSH2_ERROR_EAGAIN) {
            ++call;
            continue;
        }
        call->reply.resolve({code, code < 0 ? lastMessage() : QString()});
        call = m_calls.erase(call);
        finishedAny = true;
        failIfFatal(code);
        if (error())
            break;
    }
    return finishedAny;
}

bool Link::probe()
{
    if (!m_isProbing)
        openNothing();
    return true;
}

/// libssh2 keeps the reply to each of its own keep-alives for ever, and searches them all on every read. The refusal of
/// a channel that no server has is an answer too, and is freed.
Task<> Link::openNothing()
{
    constexpr QByteArrayView type = "keepalive@outrigger";
    const auto self = shared_from_this();
    LIBSSH2_CHANNEL* channel = nullptr;
    const auto opener = [&] {
        return libssh2_channel_open_ex(m_session, type.data(), type.size(), 0, LIBSSH2_CHANNEL_PACKET_DEFAULT, nullptr,
                                       0);
    };
    m_isProbing = true;
    co_await open(opener, &channel);
    m_isProbing = false;
    if (channel)
        release(channel, false);
}

void Link::close()
{
    if (error())
        return;
    if (libssh2_userauth_authenticated(m_session))
        libssh2_session_disconnect(m_session, "");
    if (auto* socket = qobject_cast<QAbstractSocket*>(m_transport.get()))
        socket->flush();
    fail(closedByUs());
}

void Link::failIfFatal(int code)
{
    switch (code) {
    case LIBSSH2_ERROR_DECRYPT:
    case LIBSSH2_ERROR_INVALID_MAC:
    case LIBSSH2_ERROR_SOCKET_DISCONNECT:
    case LIBSSH2_ERROR_SOCKET_RECV:
    case LIBSSH2_ERROR_SOCKET_SEND:
        fail(Error(Error::Kind::Disconnected, Tr::tr("The connection to %1 broke.").arg(m_hostName),
                   Tr::tr("Check your network or VPN, and the site's status page."), lastMessage()));
        break;
    default:
        break;
    }
}

void Link::abandonCalls()
{
    m_transport->disconnect(this);
    for (const Call& call : std::exchange(m_calls, {}))
        call.reply.resolve({LIBSSH2_ERROR_SOCKET_DISCONNECT, errorOr({}).cause});
}

QString Link::lastMessage() const
{
    char* message = nullptr;
    libssh2_session_last_error(m_session, &message, nullptr, 0);
    return QString::fromUtf8(message);
}

} // namespace outrigger::ssh
