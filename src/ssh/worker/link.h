#pragma once

#include "core/wakeup.h"
#include "ssh/worker/carrier.h"

#include <QIODevice>

#include <libssh2.h>

namespace outrigger::ssh {

class LinkChannel;

/// A libssh2 session on top of a socket, a proxy's process, or a channel of another link.
///
/// libssh2 demands that a partly sent packet be retried before any other call. Here no packet is ever partly
/// sent, because the transport buffers whole ones; channels hold back instead while it is congested.
class Link : public Carrier, public std::enable_shared_from_this<Link>
{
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

    Task<Result<ChannelPtr>> openSession() override;
    Task<Result<ChannelPtr>> openForward(QString host, quint16 port) override;
    void close() final;
    /// Sends nothing from now on.
    void mute() { m_isMuted = true; }

    /// libssh2's keyboard-interactive callback finds its data here, since it gets only the session's pointer.
    void* callbackContext = nullptr;

private:
    friend class LinkChannel;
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
    bool probe() override;
    Task<> openNothing();
    void abandonCalls() final;
    void failIfFatal(int code);
    QString lastMessage() const;

    std::shared_ptr<QIODevice> m_transport;
    LIBSSH2_SESSION* m_session = nullptr;
    bool m_isMuted = false;

    std::list<Call> m_calls;
    QList<QPointer<LinkChannel>> m_channels;
    AsyncMutex m_opening;

    bool m_isPumpScheduled = false;
    qint64 m_bytesReceived = 0;
    bool m_isProbing = false;
};

} // namespace outrigger::ssh
