#include "ssh/worker/channel.h"

#include "core/tr.h"

namespace outrigger::ssh {

Channel::Channel(std::shared_ptr<Carrier> carrier)
    : m_carrier(std::move(carrier))
    , m_hasEnded(m_carrier->error())
{
    open(ReadWrite | Unbuffered);
    connect(m_carrier.get(), &Carrier::failed, this, &Channel::end);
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
    const Result<> opened = co_await requestTerminal(size);
    if (opened)
        co_return opened;
    co_return m_carrier->errorOr(
        Error(Error::Kind::Refused, Tr::tr("The server does not give terminals to this login."),
              Tr::tr("Ask the site's help desk whether your key is restricted."), opened.error().detail));
}

Task<Result<>> Channel::start(QByteArray kind, QByteArray argument)
{
    const Result<> started = co_await request(kind, argument);
    if (started || !started.error().cause.isEmpty())
        co_return started;
    co_return m_carrier->errorOr(Error(Error::Kind::Refused, Tr::tr("The server refused to start a program."),
                                       Tr::tr("Check that plain ssh gives you a shell there."),
                                       started.error().detail));
}

void Channel::closeWriting()
{
    m_owesEndOfFile = true;
    schedulePump();
}

qint64 Channel::readData(char* data, qint64 size)
{
    const qint64 count = std::min(size, bytesAvailable());
    std::copy_n(m_incoming.constData() + m_readOffset, count, data);
    discard(count);
    return count;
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
    schedulePump();
}

void Channel::discard(qint64 count)
{
    const bool wasFull = bytesAvailable() >= mostUnread;
    m_readOffset += count;
    if (wasFull)
        schedulePump();
}

void Channel::markSent(qint64 count)
{
    m_unsent -= count;
    m_sentOfFirst += count;
    if (m_sentOfFirst == m_outgoing.front().size()) {
        m_outgoing.pop_front();
        m_sentOfFirst = 0;
    }
}

void Channel::dropUnsent()
{
    m_outgoing.clear();
    m_unsent = m_sentOfFirst = 0;
}

void Channel::addErrors(QByteArrayView bytes)
{
    m_errors.append(bytes);
    m_errors.remove(0, std::max<qsizetype>(m_errors.size() - 16 * mostUnread, 0));
}

void Channel::announceData()
{
    m_activity.notify();
    emit readyRead();
}

void Channel::end()
{
    if (std::exchange(m_hasEnded, true))
        return;
    m_activity.notify();
    emit readChannelFinished();
}

} // namespace outrigger::ssh
