#include "ssh/worker/loginserver.h"

#include "core/tr.h"
#include "ssh/worker/relay.h"
#include "ssh/worker/worker.h"

namespace outrigger::ssh {

LoginServer::LoginServer(Worker& worker, std::shared_ptr<Carrier> carrier, QString path)
    : m_worker(worker)
    , m_carrier(std::move(carrier))
    , m_path(std::move(path))
{
    connect(m_carrier.get(), &Carrier::failed, this, &LoginServer::stop);
    m_nextTry.callOnTimeout(this, &LoginServer::listenIfFree);
    m_nextTry.start(10s);
    listenIfFree();
}

void LoginServer::listenIfFree()
{
    if (LocalSocket::connectTo(m_path))
        return;
    QFile::remove(m_path);
    m_listening = LocalSocket::listenAt(m_path);
    if (!m_listening)
        return;
    m_nextTry.stop();
    m_arrivals = std::make_unique<QSocketNotifier>(m_listening->descriptor(), QSocketNotifier::Read);
    connect(m_arrivals.get(), &QSocketNotifier::activated, this, [this] {
        if (const std::shared_ptr<LocalSocket> client = m_listening->accept())
            serve(client);
    });
}

void LoginServer::stop()
{
    m_nextTry.stop();
    if (m_listening)
        QFile::remove(m_path);
    if (m_arrivals)
        m_arrivals->setEnabled(false);
    m_listening.reset();
    for (const std::shared_ptr<LocalSocket>& socket : std::as_const(m_staying))
        socket->closeWriting();
}

Task<> LoginServer::serve(std::shared_ptr<LocalSocket> socket)
{
    // The worker owns this server.
    const std::shared_ptr<Worker> worker = m_worker.shared_from_this();
    const auto client = std::make_shared<SocketChannel>(m_carrier, socket);
    const QByteArray message = co_await client->nextMessage();
    if (message.isEmpty())
        co_return;
    QDataStream fields(message);
    SharedRequest request{};
    QByteArray text;
    quint16 port = 0;
    fields >> request >> text >> port;
    if (request == SharedRequest::Run) {
        Command command;
        bool isStreamed = false;
        fields >> command >> isStreamed;
        co_await runCommand(client, command, isStreamed);
        co_return;
    }
    const Result<ChannelPtr> stream = co_await openStream(request, text, port);
    if (!stream)
        co_return postError(*client, stream.error());
    client->post(SharedReply::Open);
    if (*stream) {
        Traffic traffic;
        Relay relay(*client->release(), *stream, {}, traffic, m_spareWideWindows);
        const std::stop_token never;
        std::ignore = co_await relay.run(never);
    } else if (request == SharedRequest::Stay) {
        m_staying.append(socket);
        m_worker.countGuests(1);
        co_await client->nextMessage();
        m_worker.countGuests(-1);
        m_staying.removeOne(socket);
    } else if (request == SharedRequest::End) {
        m_worker.close();
    }
}

/// Null for a request that is granted, and has no stream.
Task<Result<ChannelPtr>> LoginServer::openStream(SharedRequest request, QByteArray text, quint16 port)
{
    if (request == SharedRequest::Sftp)
        co_return co_await m_worker.openSubsystem(text);
    if (request == SharedRequest::Join)
        co_return co_await m_worker.openJoined(text);
    if (request == SharedRequest::Forward)
        co_return co_await m_carrier->openForward(QString::fromUtf8(text), port);
    if (request == SharedRequest::RenewShells)
        m_worker.renewShells();
    if (request == SharedRequest::End && !m_worker.mayBeEndedByOthers())
        co_return Error(Error::Kind::Refused, Tr::tr("The window holds this login."), Tr::tr("Log out there."));
    co_return ChannelPtr();
}

Task<> LoginServer::runCommand(std::shared_ptr<SocketChannel> client, Command command, bool isStreamed)
{
    std::stop_source hungUp;
    command.stop = hungUp.get_token();
    client->beforeEnd = [hungUp]() mutable { hungUp.request_stop(); };
    if (client->hasEnded())
        hungUp.request_stop();
    if (isStreamed)
        command.onOutput = [client](const QByteArray& piece) { client->post(SharedReply::Piece, piece); };
    const Result<Output> output = co_await m_worker.run(command);
    if (output)
        client->post(SharedReply::Finished, output->out, output->err, output->exitCode);
    else
        postError(*client, output.error());
    co_await client->untilSent();
}

} // namespace outrigger::ssh
