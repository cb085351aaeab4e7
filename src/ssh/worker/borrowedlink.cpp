#include "ssh/worker/borrowedlink.h"

#include "core/tr.h"
#include "ssh/worker/native.h"
#include "ssh/worker/sftpwire.h"

#include <QRandomGenerator>
#include <QtEndian>

namespace outrigger::ssh {
namespace {

/// These are from OpenSSH's PROTOCOL.mux.
enum MuxMessage : quint32 {
    MuxHello = 1,
    MuxNewSession = 0x10000002,
    MuxAliveCheck = 0x10000004,
    MuxNewForward = 0x10000008,
    MuxAlive = 0x80000005,
    MuxOpened = 0x80000006
};

template <typename T>
std::shared_ptr<T> deletedLater(T* channel)
{
    // The last reference may go inside one of this channel's own signals.
    return {channel, [](T* self) {
                self->disconnect();
                self->deleteLater();
            }};
}

} // namespace

/// The master reads and writes three streams for it. A session starts only when its program is known.
class BorrowedChannel : public Channel
{
public:
    explicit BorrowedChannel(std::shared_ptr<BorrowedLink> link)
        : Channel(link)
        , m_link(std::move(link))
    {
    }

    ~BorrowedChannel() override
    {
        if (m_control)
            m_control->beforeEnd = nullptr;
    }

    Task<Result<>> begin(quint32 kind, QByteArray fields)
    {
        const native::Stream input = m_size ? native::terminalStream(*m_size) : native::socketStream();
        const native::Stream output = native::socketStream();
        const native::Stream errors = native::socketStream();
        if (!input.ours || !output.ours || !errors.ours)
            co_return Error();
        QList<int> theirs{int(input.theirs->descriptor()), int(output.theirs->descriptor())};
        if (kind == MuxNewSession)
            theirs.append(int(errors.theirs->descriptor()));
        const auto granted = co_await guard(this, m_link->ask(kind, fields, theirs));
        if (!granted)
            co_return granted.error();
        if (m_size)
            native::makeRaw(*input.theirs);

        m_control = granted->first;
        m_control->beforeEnd = [this] {
            m_isClosedByServer = true;
            emit closedByServer();
        };
        m_input = input.ours;
        m_output = output.ours;
        m_errorOutput = errors.ours;
        m_writable = watch(*m_input, QSocketNotifier::Write, &BorrowedChannel::transmit);
        m_readable = watch(*m_output, QSocketNotifier::Read, &BorrowedChannel::receive);
        m_complaining = watch(*m_errorOutput, QSocketNotifier::Read, &BorrowedChannel::receiveErrors);
        schedulePump();
        co_return success();
    }

    Task<> resizeTerminal(QSize size) override
    {
        if (m_input && m_size)
            native::resizeTerminalStream(*m_input, size, m_link->m_process);
        co_return;
    }

protected:
    Task<Result<>> request(QByteArray kind, QByteArray argument) override
    {
        constexpr quint32 no = 0;
        constexpr quint32 noEscape = 0xffffffff;
        const QByteArray fields = fxp::pack(""_ba, quint32(m_size.has_value()), no, no, quint32(kind == "subsystem"),
                                            noEscape, terminalType.toByteArray(), argument.isNull() ? ""_ba : argument);
        // The user's own sessions count against the server's limit too, so a refusal means waiting for a turn.
        for (const QDeadlineTimer deadline(1min);;) {
            const Result<> begun = co_await guard(this, begin(MuxNewSession, fields));
            if (begun || m_link->error())
                co_return begun;
            if (deadline.hasExpired() || !begun.error().detail.contains("refused by peer"))
                co_return m_link->channelRefused(begun.error().detail);
            co_await guard(this, delay(std::chrono::milliseconds(QRandomGenerator::global()->bounded(300, 1500))));
        }
    }

    Task<Result<>> requestTerminal(QSize size) override
    {
        m_size = size;
        co_return success();
    }

    void schedulePump() override
    {
        if (!m_readable)
            return;
        m_readable->setEnabled(!m_isDrained && !hasEnded() && bytesAvailable() < mostUnread);
        m_writable->setEnabled(bytesToWrite() > 0 || m_owesEndOfFile);
    }

private:
    std::unique_ptr<QSocketNotifier> watch(const LocalSocket& stream, QSocketNotifier::Type type,
                                           void (BorrowedChannel::*react)())
    {
        auto notifier = std::make_unique<QSocketNotifier>(stream.descriptor(), type);
        connect(notifier.get(), &QSocketNotifier::activated, this, react);
        return notifier;
    }

    void receive()
    {
        constexpr qint64 step = 256 * KiB;
        m_incoming.remove(0, std::exchange(m_readOffset, 0));
        const qsizetype size = m_incoming.size();
        m_incoming.resize(size + step);
        const qint64 count = m_output->receive(m_incoming.data() + size, step);
        m_incoming.resize(size + std::max<qint64>(count, 0));
        m_isDrained = count == 0 || count == LocalSocket::broken;
        schedulePump();
        if (count > 0)
            announceData();
        else if (m_isDrained)
            finish();
    }

    /// A stream that a lost login cut short must not pass for a whole one.
    Task<> finish()
    {
        co_await guard(this, m_link->checkMaster());
        receiveErrors();
        end();
    }

    void receiveErrors()
    {
        QByteArray bytes(64 * KiB, Qt::Uninitialized);
        const qint64 count = m_errorOutput->receive(bytes.data(), bytes.size());
        m_complaining->setEnabled(count > 0 || count == LocalSocket::wouldBlock);
        if (count > 0) {
            addErrors(bytes.first(count));
            announceData();
        }
    }

    void transmit()
    {
        qint64 count = 0;
        if (bytesToWrite() > 0)
            count = m_size ? native::writeTerminalStream(*m_input, nextToSend()) : m_input->send(nextToSend());
        if (count == LocalSocket::broken)
            dropUnsent();
        else if (count > 0)
            markSent(count);
        if (bytesToWrite() == 0 && std::exchange(m_owesEndOfFile, false))
            m_input->closeWriting();
        schedulePump();
        emit bytesWritten(std::max<qint64>(count, 0));
    }

    std::shared_ptr<BorrowedLink> m_link;
    std::optional<QSize> m_size;
    bool m_isDrained = false;
    std::shared_ptr<LocalSocket> m_input;
    std::shared_ptr<LocalSocket> m_output;
    std::shared_ptr<LocalSocket> m_errorOutput;
    std::unique_ptr<QSocketNotifier> m_writable;
    std::unique_ptr<QSocketNotifier> m_readable;
    std::unique_ptr<QSocketNotifier> m_complaining;
    std::shared_ptr<SocketChannel> m_control;
};

BorrowedLink::BorrowedLink(QString controlPath, QString hostName)
    : Carrier(std::move(hostName))
    , m_controlPath(std::move(controlPath))
{
}

Task<std::shared_ptr<BorrowedLink>> BorrowedLink::attach(QString controlPath, QString hostName)
{
    const std::shared_ptr<BorrowedLink> link(new BorrowedLink(controlPath, hostName));
    // A master that is stopped still accepts connections.
    QTimer patience;
    patience.callOnTimeout(link.get(), &BorrowedLink::close);
    patience.start(10s);
    co_await link->checkMaster();
    co_return link->error() ? std::shared_ptr<BorrowedLink>() : link;
}

Task<Result<std::pair<std::shared_ptr<SocketChannel>, QByteArray>>> BorrowedLink::ask(quint32 kind, QByteArray fields,
                                                                                      QList<int> streams)
{
    constexpr quint32 version = 4;
    const auto self = shared_from_this();
    const std::shared_ptr<LocalSocket> socket = error() ? nullptr : LocalSocket::connectTo(m_controlPath);
    QByteArray reply;
    std::shared_ptr<SocketChannel> control;
    // All is sent at once, since the master waits for the streams while it serves nobody else.
    const QByteArray request =
        fxp::pack(fxp::pack(quint32(MuxHello), version), QByteArray(fxp::pack(kind, quint32(0)) + fields));
    if (socket && native::sendWithStreams(*socket, request, streams)) {
        control = deletedLater(new SocketChannel(self, socket));
        co_await control->nextMessage();
        reply = co_await control->nextMessage();
    }
    if (reply.size() < 8) {
        fail(closedByServer());
        co_return errorOr({});
    }
    const auto answer = qFromBigEndian<quint32>(reply.constData());
    if (answer != MuxAlive && answer != MuxOpened)
        co_return Error(QString(), QString(), QString::fromUtf8(reply.mid(12)));
    co_return std::pair(control, reply.sliced(8));
}

Task<> BorrowedLink::checkMaster()
{
    const auto self = shared_from_this();
    const QByteArray none;
    const QList<int> noStreams;
    const auto alive = co_await ask(MuxAliveCheck, none, noStreams);
    if (alive && alive->second.size() >= 4) {
        m_process = qFromBigEndian<quint32>(alive->second.constData());
        m_silentIntervals = 0;
    }
}

bool BorrowedLink::probe()
{
    checkMaster();
    return true;
}

Task<Result<ChannelPtr>> BorrowedLink::openSession()
{
    if (error())
        co_return errorOr({});
    co_return ChannelPtr(deletedLater(new BorrowedChannel(shared_from_this())));
}

Task<Result<ChannelPtr>> BorrowedLink::openForward(QString host, quint16 port)
{
    const std::shared_ptr<BorrowedChannel> channel = deletedLater(new BorrowedChannel(shared_from_this()));
    const QByteArray fields = fxp::pack(""_ba, host.toUtf8(), quint32(port));
    const Result<> begun = co_await channel->begin(MuxNewForward, fields);
    // The master does not pass the server's reason on.
    co_return begun ? Result<ChannelPtr>(channel) : forwardFailed(host, port, false, begun.error().detail);
}

} // namespace outrigger::ssh
