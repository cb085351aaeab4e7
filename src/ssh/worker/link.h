#pragma once

#include "core/wakeup.h"

#include <QIODevice>
#include <QTimer>

#include <libssh2.h>

namespace outrigger::ssh {

class Channel;

/// A libssh2 session on top of a socket, a proxy's process, or a channel of another link.
///
/// libssh2 demands that a partly sent packet be retried before any other call. Here no packet is ever partly
/// sent, because the transport buffers whole ones; channels hold back instead while it is congested.
class Link : public QObject, public std::enable_shared_from_this<Link>
{
    Q_OBJECT

public:
    struct Reply
    {
        int code = 0;
        QString message;
    };

    /// The transport must emit readChannelFinished() when the other side is gone.
    Link(std::shared_ptr<QIODevice> transport, QString hostName);
    ~Link() override;

    LIBSSH2_SESSION* raw() const { return m_session; }

    /// Repeats a libssh2 call until it no longer returns EAGAIN. A timeout ends the link, as the call is half done.
    Task<Reply> call(std::function<int()> operation, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    Task<Reply> handshake(QDeadlineTimer deadline);

    /// Fails with `Refused` if the server allows no further session channel.
    Task<Result<std::shared_ptr<Channel>>> openSession();
    /// Fails with `Refused` if the server forbids forwarding, and with `NotFound` if nothing listens there.
    Task<Result<std::shared_ptr<Channel>>> openForward(QString host, quint16 port);
    /// Estimates the round trip as the shortest time that opening a channel has taken.
    std::chrono::milliseconds roundTrip() const { return m_roundTrip; }
    int sessionChannelCount() const { return m_sessionChannels; }

    void startKeepAlive(std::chrono::milliseconds interval);
    /// Disconnects from the server, and fails all pending calls.
    void close();
    /// Sends nothing from now on.
    void mute() { m_isMuted = true; }
    const std::optional<Error>& error() const { return m_error; }
    /// Returns the link's own error if it has ended, since that best explains a failed call, and otherwise `fallback`.
    Error errorOr(Error fallback) const { return m_error.value_or(std::move(fallback)); }

    /// libssh2's keyboard-interactive callback finds its data here, since it gets only the session's pointer.
    void* callbackContext = nullptr;

signals:
    void failed(const outrigger::Error& error);
    void sessionChannelFreed();

private:
    friend class Channel;
    struct Call
    {
        std::function<int()> operation;
        Pending<Reply> reply;
    };

    static ssize_t send(libssh2_socket_t socket, const void* data, size_t size, int flags, void** link);
    static ssize_t receive(libssh2_socket_t socket, void* data, size_t size, int flags, void** link);

    Task<Reply> open(std::function<LIBSSH2_CHANNEL*()> opener, LIBSSH2_CHANNEL** channel);
    Task<> release(LIBSSH2_CHANNEL* channel, bool isSession);
    bool isCongested() const;
    void schedulePump();
    void pumpChannels();
    bool retryCalls();
    void checkAlive();
    void failIfFatal(int code);
    void fail(const Error& error);
    QString lastMessage() const;

    std::shared_ptr<QIODevice> m_transport;
    QString m_hostName;
    LIBSSH2_SESSION* m_session = nullptr;
    std::optional<Error> m_error;
    bool m_isMuted = false;

    std::list<Call> m_calls;
    QList<QPointer<Channel>> m_channels;
    int m_sessionChannels = 0;
    AsyncMutex m_opening;
    std::chrono::milliseconds m_roundTrip = 1min;

    bool m_isPumpScheduled = false;
    qint64 m_bytesReceived = 0;
    QTimer m_keepAlive;
    int m_silentIntervals = 0;
};

} // namespace outrigger::ssh
