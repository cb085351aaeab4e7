// A tunnel beside `ssh -L`, to the same sshd with the same cipher: on loopback, and across a 100 ms round trip.

#include "bench/contest.h"
#include "core/tr.h"
#include "ssh/session.h"
#include "support/await.h"
#include "tunnels/listener.h"

#include <QProcess>

using namespace outrigger;
using namespace outrigger::test;

namespace {

void sendMegabytes(const Peer& peer, int count)
{
    const QByteArray block(MiB, 'x');
    while (count-- > 0 && peer.write(block)) {
    }
    peer.closeWriting();
}

qint64 drain(Peer& peer)
{
    qint64 total = 0;
    for (QByteArrayView part; !(part = peer.readSome()).isEmpty();)
        total += part.size();
    return total;
}

/// A request is a letter and four digits: download or upload so many MiB, or echo.
void serve(Peer& peer)
{
    const QByteArray request = peer.read(5);
    if (request.startsWith('d'))
        sendMegabytes(peer, request.mid(1).toInt());
    else if (request.startsWith('u'))
        peer.write(QByteArray::number(drain(peer)));
    else
        echo(peer);
}

double megabytesPerSecond(quint16 port, char direction, int megabytes)
{
    const Clock::time_point start = Clock::now();
    Peer peer = Peer::to(port);
    peer.write(QByteArray(direction + QByteArray::number(megabytes).rightJustified(4, '0')));
    if (direction == 'u')
        sendMegabytes(peer, megabytes);
    if ((direction == 'u' ? peer.read(20).toLongLong() : drain(peer)) != megabytes * MiB)
        qFatal("Bytes were lost");
    return megabytes / secondsSince(start);
}

double microsecondsPerEcho(quint16 port)
{
    Peer peer = Peer::to(port);
    peer.write("e0000");
    const QByteArray message(64, 'x');
    QList<double> times;
    for (int count = 0; count < 2000; ++count) {
        const Clock::time_point start = Clock::now();
        if (!peer.write(message) || peer.read(message.size()) != message)
            qFatal("An echo was lost");
        times.append(secondsSince(start) * 1e6);
    }
    return median(times);
}

/// Both tunnels to one port of the server, through the same alias.
class Contenders
{
public:
    Contenders(const QString& config, const QString& host, quint16 target)
        : m_session({host, config})
        , m_listener(
              [this, target](const auto& socket) { m_session.forward(socket, {"127.0.0.1", target}, m_traffic); })
        , m_theirPort(PeerServer(echo).port())
    {
        m_ssh.start("ssh", {"-F", config, "-N", "-oBatchMode=yes", "-L",
                            u"127.0.0.1:%1:127.0.0.1:%2"_s.arg(m_theirPort).arg(target), host});
        if (!await(m_session.login()) || !m_listener.listen(0)
            || !QTest::qWaitFor([this] { return Peer::to(m_theirPort).isConnected(); }, patience))
            qFatal("The tunnels did not open");
    }

    ~Contenders()
    {
        m_ssh.terminate();
        m_ssh.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Contenders)

    bool compare(const char* what, const char* unit, double target, const std::function<double(quint16)>& measure)
    {
        bool isMet = false;
        runBeside([&] {
            isMet = compareByTurns(
                {what, unit, "ssh -L", target}, [&] { return measure(m_listener.port()); },
                [&] { return measure(m_theirPort); });
        });
        return isMet;
    }

private:
    ssh::Session m_session;
    std::shared_ptr<ssh::Traffic> m_traffic = std::make_shared<ssh::Traffic>();
    tunnels::Listener m_listener;
    quint16 m_theirPort;
    QProcess m_ssh;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QString cipher = QCoreApplication::arguments().value(1, "aes128-gcm@openssh.com");
    const NearAndFar routes(cipher);
    const PeerServer server(serve);
    const QString config = routes.config();

    const auto transfer = [](char direction, int megabytes) {
        return [=](quint16 port) { return megabytesPerSecond(port, direction, megabytes); };
    };
    Contenders near(config, "lab-nvidia", server.port());
    Contenders far(config, "lab-far", server.port());
    const QList<bool> met{near.compare("download on loopback", "MiB/s", 0.9, transfer('d', 512)),
                          near.compare("upload on loopback", "MiB/s", 0.9, transfer('u', 512)),
                          near.compare("64-byte echo on loopback", "us", 1.2, microsecondsPerEcho),
                          far.compare("download with a 100 ms round trip", "MiB/s", 2, transfer('d', 96))};
    return met.contains(false) ? 1 : 0;
}
