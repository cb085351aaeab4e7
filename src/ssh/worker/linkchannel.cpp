#include "ssh/worker/linkchannel.h"

#include <array>

namespace outrigger::ssh {
namespace {
constexpr qint64 readStep = 64 * KiB;
} // namespace

ChannelPtr LinkChannel::adopt(const std::shared_ptr<Link>& link, LIBSSH2_CHANNEL* channel, bool isSession)
{
    const auto dispose = [isSession](LinkChannel* self) {
        // The last reference may go inside one of this channel's own signals.
        self->disconnect();
        self->m_link.release(std::exchange(self->m_channel, nullptr), isSession);
        self->deleteLater();
    };
    return {new LinkChannel(link, channel), dispose};
}

LinkChannel::LinkChannel(const std::shared_ptr<Link>& link, LIBSSH2_CHANNEL* channel)
    : Channel(link)
    , m_link(*link)
    , m_channel(channel)
{
    m_link.m_channels.append(this);
    m_link.schedulePump();
}

Task<Result<>> LinkChannel::request(QByteArray kind, QByteArray argument)
{
    const auto startup = [&] {
        return libssh2_channel_process_startup(m_channel, kind.constData(), kind.size(),
                                               argument.isNull() ? nullptr : argument.constData(), argument.size());
    };
    const Link::Reply reply = co_await m_link.call(startup);
    co_return reply.code == 0 ? success() : Error(QString(), {}, reply.message);
}

Task<Result<>> LinkChannel::requestTerminal(QSize size)
{
    const auto ask = [&] {
        return libssh2_channel_request_pty_ex(m_channel, terminalType.data(), terminalType.size(), nullptr, 0,
                                              size.width(), size.height(), 0, 0);
    };
    const Link::Reply reply = co_await m_link.call(ask);
    co_return reply.code == 0 ? success() : Error(QString(), {}, reply.message);
}

Task<> LinkChannel::resizeTerminal(QSize size)
{
    const auto resize = [&] { return libssh2_channel_request_pty_size(m_channel, size.width(), size.height()); };
    co_await m_link.call(resize);
}

bool LinkChannel::pump()
{
    const bool received = m_channel && !hasEnded() && pumpIn();
    const bool sent = m_channel && pumpOut();
    if (m_channel && hasEnded() && !m_isClosedByServer)
        noticeClosing();
    return received || sent;
}

void LinkChannel::topUpWindow()
{
    const qint64 missing = m_window - qint64(libssh2_channel_window_read_ex(m_channel, nullptr, nullptr));
    if (missing > m_window / 16)
        libssh2_channel_receive_window_adjust2(m_channel, missing, 1, nullptr);
}

void LinkChannel::noticeClosing()
{
    m_isClosedByServer = libssh2_channel_wait_closed(m_channel) == 0;
    if (m_isClosedByServer)
        emit closedByServer();
}

bool LinkChannel::pumpIn()
{
    std::array<char, readStep> buffer;
    bool received = false;
    // This read also makes libssh2 take in what has arrived for other purposes, so it is never skipped.
    ssize_t count = 0;
    while ((count = libssh2_channel_read_stderr(m_channel, buffer.data(), buffer.size())) > 0) {
        addErrors({buffer.data(), count});
        received = true;
    }
    m_incoming.remove(0, std::exchange(m_readOffset, 0));
    for (qsizetype size = m_incoming.size(); size < mostUnread; size += count) {
        m_incoming.resize(size + readStep);
        count = libssh2_channel_read(m_channel, m_incoming.data() + size, readStep);
        m_incoming.resize(size + std::max<ssize_t>(count, 0));
        if (count <= 0)
            break;
        received = true;
    }

    const bool isBroken = count < 0 && count != LIBSSH2_ERROR_EAGAIN;
    const bool isAtEnd = libssh2_channel_eof(m_channel) == 1;
    if (received) {
        topUpWindow();
        announceData();
    }
    if (isBroken)
        m_link.failIfFatal(int(count));
    if (isBroken || isAtEnd)
        end();
    return received;
}

bool LinkChannel::pumpOut()
{
    qint64 sent = 0;
    while (bytesToWrite() > 0 && !m_link.isCongested()) {
        const QByteArrayView next = nextToSend();
        const ssize_t count = libssh2_channel_write(m_channel, next.data(), next.size());
        if (count == 0 || count == LIBSSH2_ERROR_EAGAIN)
            break;
        if (count < 0) {
            dropUnsent();
            m_link.failIfFatal(int(count));
            end();
            return false;
        }
        sent += count;
        markSent(count);
    }
    if (m_owesEndOfFile && bytesToWrite() == 0)
        m_owesEndOfFile = libssh2_channel_send_eof(m_channel) == LIBSSH2_ERROR_EAGAIN;
    if (sent > 0)
        emit bytesWritten(sent);
    return sent > 0;
}

} // namespace outrigger::ssh
