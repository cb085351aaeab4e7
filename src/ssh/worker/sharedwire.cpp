#include "ssh/worker/sharedwire.h"

#include "ssh/worker/sftpwire.h"

#include <QtEndian>

namespace outrigger::ssh {

SocketChannel::SocketChannel(std::shared_ptr<Carrier> carrier, std::shared_ptr<LocalSocket> socket)
    : Channel(std::move(carrier))
    , m_socket(std::move(socket))
    , m_readable(m_socket->descriptor(), QSocketNotifier::Read)
    , m_writable(m_socket->descriptor(), QSocketNotifier::Write)
{
    m_writable.setEnabled(false);
    connect(&m_readable, &QSocketNotifier::activated, this, &SocketChannel::receive);
    connect(&m_writable, &QSocketNotifier::activated, this, &SocketChannel::transmit);
}

void SocketChannel::postMessage(const QByteArray& message)
{
    enqueue(fxp::pack(quint32(message.size())));
    enqueue(message);
    transmit();
}

Task<QByteArray> SocketChannel::nextMessage()
{
    QByteArray message;
    for (qsizetype wanted = 4; message.size() < wanted;) {
        if (bytesAvailable() == 0 && hasEnded())
            co_return QByteArray();
        if (bytesAvailable() == 0)
            co_await activity().wait();
        message += read(std::min<qint64>(wanted - message.size(), bytesAvailable()));
        if (wanted == 4 && message.size() == 4)
            wanted += qFromBigEndian<quint32>(message.constData());
    }
    co_return message.sliced(4);
}

Task<> SocketChannel::untilSent()
{
    // A program that is stopped must not keep this waiting for ever.
    for (const QDeadlineTimer deadline(10min); bytesToWrite() > 0 && !deadline.hasExpired() && !carrier().error();)
        co_await activity().wait(deadline);
}

std::shared_ptr<LocalSocket> SocketChannel::release()
{
    m_readable.setEnabled(false);
    m_writable.setEnabled(false);
    return m_socket;
}

void SocketChannel::schedulePump()
{
    m_readable.setEnabled(!hasEnded() && bytesAvailable() < mostUnread);
    m_writable.setEnabled(bytesToWrite() > 0 || m_owesEndOfFile);
}

void SocketChannel::receive()
{
    constexpr qint64 step = 256 * KiB;
    m_incoming.remove(0, std::exchange(m_readOffset, 0));
    const qsizetype size = m_incoming.size();
    m_incoming.resize(size + step);
    const qint64 count = m_socket->receive(m_incoming.data() + size, step);
    m_incoming.resize(size + std::max<qint64>(count, 0));
    if (count > 0) {
        announceData();
    } else if (count != LocalSocket::wouldBlock) {
        if (beforeEnd)
            beforeEnd();
        end();
    }
    schedulePump();
}

void SocketChannel::transmit()
{
    qint64 sent = 0;
    for (qint64 count = 0; bytesToWrite() > 0 && (count = m_socket->send(nextToSend())) != LocalSocket::wouldBlock;) {
        if (count == LocalSocket::broken) {
            dropUnsent();
            m_isClosedByServer = true;
            emit closedByServer();
        } else {
            markSent(count);
            sent += count;
        }
    }
    if (bytesToWrite() == 0 && std::exchange(m_owesEndOfFile, false))
        m_socket->closeWriting();
    schedulePump();
    activity().notify();
    if (sent > 0)
        emit bytesWritten(sent);
}

Task<Result<>> SocketChannel::request(QByteArray kind, QByteArray argument)
{
    post(kind == "subsystem" ? SharedRequest::Sftp : SharedRequest::Join, argument, quint16(0));
    return granted();
}

Task<Result<>> SocketChannel::granted()
{
    const QByteArray message = co_await nextMessage();
    QDataStream reply(message);
    if (message.isEmpty())
        co_return Error();
    co_return fxp::take<SharedReply>(reply) == SharedReply::Open ? success() : readError(reply);
}

/// Only the window has terminals, and it has a login of its own.
Task<Result<>> SocketChannel::requestTerminal(QSize /*size*/)
{
    co_return Error();
}

Task<> SocketChannel::resizeTerminal(QSize /*size*/)
{
    co_return;
}

QDataStream& operator<<(QDataStream& stream, const Command& command)
{
    return stream << command.text << command.input << command.streamsInput << command.lane
                  << qint64(command.deadline.value_or(-1ms).count()) << command.outputCap;
}

QDataStream& operator>>(QDataStream& stream, Command& command)
{
    qint64 deadline = 0;
    stream >> command.text >> command.input >> command.streamsInput >> command.lane >> deadline >> command.outputCap;
    command.deadline = deadline < 0 ? std::nullopt : std::optional(std::chrono::milliseconds(deadline));
    return stream;
}

void postError(SocketChannel& channel, const Error& error)
{
    channel.post(SharedReply::Failed, error.kind, error.cause, error.advice, error.detail);
}

Error readError(QDataStream& stream)
{
    Error error;
    stream >> error.kind >> error.cause >> error.advice >> error.detail;
    return error;
}

} // namespace outrigger::ssh
