#pragma once

#include <QByteArray>

#include <functional>
#include <thread>

/// The two ends of a tunnel, on plain blocking sockets, so that they share no code with what they test.
namespace outrigger::test {

class Peer
{
public:
    /// Connects to a port on loopback.
    static Peer to(quint16 port);
    explicit Peer(int descriptor);
    ~Peer();
    Q_DISABLE_COPY_MOVE(Peer)

    bool isConnected() const { return m_descriptor >= 0; }
    bool write(QByteArrayView data) const;
    /// What is there, waiting for at least one byte. Empty at the end, and on an error. Valid until the next call.
    QByteArrayView readSome();
    /// Shorter only at the end.
    QByteArray read(qint64 size);
    void closeWriting() const;
    /// Whether reading ended with an error rather than the peer's close.
    bool wasCut() const { return m_wasCut; }

private:
    QByteArrayView receive(qint64 most);

    int m_descriptor;
    QByteArray m_buffer;
    bool m_wasCut = false;
};

/// Listens on a free port of loopback, and serves each connection on a thread of its own.
class PeerServer
{
public:
    explicit PeerServer(std::function<void(Peer&)> serve, quint16 port = 0);
    /// Cuts the connections, and waits for their threads.
    ~PeerServer();
    Q_DISABLE_COPY_MOVE(PeerServer)

    quint16 port() const { return m_port; }
    int accepted() const { return m_accepted; }

private:
    int m_descriptor;
    quint16 m_port = 0;
    std::atomic<int> m_accepted = 0;
    std::jthread m_accepting;
};

void echo(Peer& peer);

/// Runs blocking work on a thread, and the event loop meanwhile.
void runBeside(const std::function<void()>& work);

} // namespace outrigger::test
