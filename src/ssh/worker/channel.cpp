#include "ssh/worker/channel.h"

#include "core/size.h"
#include "core/tr.h"

#include <array>

namespace outrigger::ssh {
namespace {
constexpr qint64 mostUnread = 1 * MiB;
constexpr qint64 readStep = 64 * KiB;
} // namespace

std::shared_ptr<Channel> Channel::adopt(const std::shared_ptr<Link>& link, LIBSSH2_CHANNEL* channel, bool isSession)
{
    const auto dispose = [isSession](Channel* self) {
        // The last reference may go inside one of this channel's own signals.
        self->disconnect();
        self->m_link->release(std::exchange(self->m_channel, nullptr), isSession);
        self->deleteLater();
    };
    return {new Channel(link, channel), dispose};
}

Channel::Channel(std::shared_ptr<Link> link, LIBSSH2_CHANNEL* channel)
    : m_link(std::move(link))
    , m_channel(channel)
    , m_hasEnded(m_link->error())
{
    open(ReadWrite | Unbuffered);
    m_link->m_channels.append(this);
    m_link->schedulePump();
    connect(m_link.get(), &Link::failed, this, &Channel::end);
}

Task<Result<>> Channel::execute(QByteArray command)
{
    return start("exec", command);
}

Task<Result<>> Channel::startSubsystem(QByteArray name)
{
    return start("subsystem", name);
}

Task<Result<>> Channel::startShell()
{
    return start("shell", {});
}

Task<Result<>> Channel::openTerminal(QSize size)
{
    constexpr QByteArrayView type = "xterm-256color";
    const auto request = [&] {
        return libssh2_channel_request_pty_ex(m_channel, type.data(), type.size(), nullptr, 0, size.width(),
                                              size.height(), 0, 0);
    };
    const Link::Reply reply = co_await m_link->call(request);
    if (reply.code == 0)
        co_return success();
    co_return m_link->errorOr(Error(Error::Kind::Refused, Tr::tr("The server does not give terminals to this login."),
                                    Tr::tr("Ask the site's help desk whether your key is restricted."), reply.message));
}

Task<> Channel::resizeTerminal(QSize size)
{
    const auto request = [&] { return libssh2_channel_request_pty_size(m_channel, size.width(), size.height()); };
    co_await m_link->call(request);
}

Task<Result<>> Channel::start(QByteArray request, QByteArray argument)
{
    const auto startup = [&] {
        return libssh2_channel_process_startup(m_channel, request.constData(), request.size(),
                                               argument.isNull() ? nullptr : argument.constData(), argument.size());
    };
    const Link::Reply reply = co_await m_link->call(startup);
    if (reply.code == 0)
        co_return success();
    co_return m_link->errorOr(Error(Error::Kind::Refused, Tr::tr("The server refused to start a program."),
                                    Tr::tr("Check that plain ssh gives you a shell there."), reply.message));
}

void Channel::closeWriting()
{
    m_owesEndOfFile = true;
    m_link->schedulePump();
}

qint64 Channel::readData(char* data, qint64 size)
{
    const qint64 count = std::min(size, bytesAvailable());
    std::copy_n(m_incoming.constData() + m_readOffset, count, data);
    discard(count);
    return count;
}

void Channel::discard(qint64 count)
{
    if (bytesAvailable() >= mostUnread)
        m_link->schedulePump();
    m_readOffset += count;
}

qint64 Channel::writeData(const char* data, qint64 size)
{
    enqueue(QByteArray(data, size));
    return size;
}

void Channel::enqueue(const QByteArray& bytes)
{
    if (bytes.isEmpty())
        return;
    m_outgoing.push_back(bytes);
    m_unsent += bytes.size();
    m_link->schedulePump();
}

bool Channel::pump()
{
    const bool received = m_channel && !m_hasEnded && pumpIn();
    const bool sent = m_channel && pumpOut();
    if (m_channel && m_hasEnded && !m_isClosedByServer)
        noticeClosing();
    return received || sent;
}

void Channel::widenWindow()
{
    // With a short round trip, a wide window only piles up data in sshd, which then spends its time moving it.
    constexpr qint64 widest = 16 * MiB;
    m_window = std::min(widest * m_link->roundTrip().count() / 100, widest);
}

void Channel::topUpWindow()
{
    const qint64 missing = m_window - qint64(libssh2_channel_window_read_ex(m_channel, nullptr, nullptr));
    if (missing > m_window / 16)
        libssh2_channel_receive_window_adjust2(m_channel, missing, 1, nullptr);
}

void Channel::noticeClosing()
{
    m_isClosedByServer = libssh2_channel_wait_closed(m_channel) == 0;
    if (m_isClosedByServer)
        emit closedByServer();
}

bool Channel::pumpIn()
{
    std::array<char, readStep> buffer;
    bool received = false;
    // This read also makes libssh2 take in what has arrived for other purposes, so it is never skipped.
    ssize_t count = 0;
    while ((count = libssh2_channel_read_stderr(m_channel, buffer.data(), buffer.size())) > 0) {
        m_errors.append(buffer.data(), count);
        m_errors.remove(0, std::max<qsizetype>(m_errors.size() - 16 * mostUnread, 0));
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
        m_activity.notify();
        emit readyRead();
    }
    if (isBroken)
        m_link->failIfFatal(int(count));
    if (isBroken || isAtEnd)
        end();
    return received;
}

bool Channel::pumpOut()
{
    qint64 sent = 0;
    while (!m_outgoing.empty() && !m_link->isCongested()) {
        const QByteArray& first = m_outgoing.front();
        const ssize_t count =
            libssh2_channel_write(m_channel, first.constData() + m_sentOfFirst, first.size() - m_sentOfFirst);
        if (count == 0 || count == LIBSSH2_ERROR_EAGAIN)
            break;
        if (count < 0) {
            m_outgoing.clear();
            m_unsent = m_sentOfFirst = 0;
            m_link->failIfFatal(int(count));
            end();
            return false;
        }
        sent += count;
        m_unsent -= count;
        m_sentOfFirst += count;
        if (m_sentOfFirst == first.size()) {
            m_outgoing.pop_front();
            m_sentOfFirst = 0;
        }
    }
    if (m_owesEndOfFile && m_outgoing.empty())
        m_owesEndOfFile = libssh2_channel_send_eof(m_channel) == LIBSSH2_ERROR_EAGAIN;
    if (sent > 0)
        emit bytesWritten(sent);
    return sent > 0;
}

void Channel::end()
{
    if (std::exchange(m_hasEnded, true))
        return;
    m_activity.notify();
    emit readChannelFinished();
}

} // namespace outrigger::ssh
