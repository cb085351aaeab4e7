#include "ssh/worker/sharedlink.h"

#include "core/tr.h"
#include "ssh/worker/sftpwire.h"

namespace outrigger::ssh {

SharedLink::SharedLink(QString path, QString hostName)
    : Carrier(std::move(hostName))
    , m_path(std::move(path))
{
}

Task<std::shared_ptr<SharedLink>> SharedLink::attach(QString path, QString hostName)
{
    const std::shared_ptr<SharedLink> link(new SharedLink(path, hostName));
    const Result<std::shared_ptr<SocketChannel>> staying = link->connectOnce();
    if (!staying)
        co_return std::shared_ptr<SharedLink>();
    link->m_staying = *staying;
    link->m_staying->beforeEnd = [self = link.get()] { self->fail(self->ended()); };
    link->m_staying->post(SharedRequest::Stay, QByteArray(), quint16(0));
    // A program that is stopped still accepts connections.
    QTimer patience;
    patience.callOnTimeout(link.get(), &SharedLink::close);
    patience.start(5s);
    const Result<> granted = co_await (*staying)->granted();
    if (!granted)
        link->close();
    co_return granted ? link : nullptr;
}

Error SharedLink::ended() const
{
    return Error(Error::Kind::Disconnected, Tr::tr("The shared login to %1 has ended.").arg(m_hostName),
                 Tr::tr("Log in again, in the window or with outrigger-cli login."));
}

Result<std::shared_ptr<SocketChannel>> SharedLink::connectOnce()
{
    const std::shared_ptr<LocalSocket> socket = error() ? nullptr : LocalSocket::connectTo(m_path);
    if (!socket) {
        fail(ended());
        return errorOr({});
    }
    const std::shared_ptr<SocketChannel> channel(new SocketChannel(shared_from_this(), socket),
                                                 [](SocketChannel* self) {
                                                     // The last reference may go inside one of this channel's own
                                                     // signals.
                                                     self->disconnect();
                                                     self->deleteLater();
                                                 });
    // A stream that a lost login cut short must not pass for a whole one.
    channel->beforeEnd = [this] {
        if (const std::shared_ptr<SocketChannel> staying = m_staying)
            staying->receive();
    };
    return channel;
}

Task<Result<ChannelPtr>> SharedLink::openSession()
{
    const Result<std::shared_ptr<SocketChannel>> channel = connectOnce();
    co_return channel ? Result<ChannelPtr>(*channel) : channel.error();
}

Task<Result<ChannelPtr>> SharedLink::openForward(QString host, quint16 port)
{
    const Result<std::shared_ptr<SocketChannel>> channel = connectOnce();
    if (!channel)
        co_return channel.error();
    (*channel)->post(SharedRequest::Forward, host.toUtf8(), port);
    const Result<> granted = co_await (*channel)->granted();
    co_return granted ? Result<ChannelPtr>(*channel) : errorOr(granted.error());
}

Task<Result<>> SharedLink::ask(SharedRequest request)
{
    const Result<std::shared_ptr<SocketChannel>> channel = connectOnce();
    if (!channel)
        co_return channel.error();
    (*channel)->post(request, QByteArray(), quint16(0));
    co_return co_await (*channel)->granted();
}

Task<Result<Output>> SharedLink::run(Command command)
{
    const Result<std::shared_ptr<SocketChannel>> connected = connectOnce();
    if (!connected)
        co_return connected.error();
    const std::shared_ptr<SocketChannel>& channel = *connected;
    channel->post(SharedRequest::Run, QByteArray(), quint16(0), command, bool(command.onOutput));
    // The other program stops the command when its input ends, and says so.
    const std::function<void()> hangUp = [home = Mailbox::ofThisThread(), weak = std::weak_ptr(channel)] {
        home->post([weak] {
            if (const auto alive = weak.lock())
                alive->closeWriting();
        });
    };
    const std::stop_callback onStop(command.stop, hangUp);
    while (true) {
        const QByteArray message = co_await channel->nextMessage();
        if (message.isEmpty())
            co_return errorOr(ended());
        QDataStream reply(message);
        const auto kind = fxp::take<SharedReply>(reply);
        if (kind == SharedReply::Failed)
            co_return readError(reply);
        Output output;
        reply >> output.out;
        if (kind == SharedReply::Piece) {
            command.onOutput(output.out);
            continue;
        }
        reply >> output.err >> output.exitCode;
        co_return output;
    }
}

void SharedLink::close()
{
    fail(closedByUs());
}

void SharedLink::abandonCalls()
{
    m_staying.reset();
}

} // namespace outrigger::ssh
