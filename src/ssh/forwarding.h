#pragma once

#include <QString>

#include <atomic>
#include <memory>
#include <optional>

namespace outrigger::ssh {

/// A compute node that takes SSH logins from the login node.
struct NodeHop
{
    bool operator==(const NodeHop&) const = default;

    QString name;
    QString address;
    quint16 sshPort = 22;
};

/// Where forwarded connections go: as the login node sees it, or else as the `hop` does.
struct Destination
{
    bool operator==(const Destination&) const = default;

    QString host;
    quint16 port = 0;
    std::optional<NodeHop> hop;
    /// A certificate in PEM. If it is set, the bytes travel in TLS, and only to a server that holds its key.
    QByteArray certificate;
};

/// The counters are written on the session's thread, and may be read from any thread.
struct Traffic
{
    std::atomic<qint64> sent = 0;
    std::atomic<qint64> received = 0;
    std::atomic<int> connections = 0; ///< The connections that reached the destination and are still open.
};

/// A connection accepted on this computer. QTcpSocket cannot be used: it closes both ways when one way ends.
class LocalSocket
{
public:
    static constexpr qint64 wouldBlock = -1;
    static constexpr qint64 broken = -2;

    /// Takes the descriptor over.
    explicit LocalSocket(qintptr descriptor);
    ~LocalSocket();
    Q_DISABLE_COPY_MOVE(LocalSocket)

    /// Connects to a Unix socket. Null if nothing listens there.
    static std::shared_ptr<LocalSocket> connectTo(const QString& path);

    /// Null if the path is taken.
    static std::shared_ptr<LocalSocket> listenAt(const QString& path);
    /// Null if no connection waits.
    std::shared_ptr<LocalSocket> accept() const;

    qintptr descriptor() const { return m_descriptor; }

    /// Receiving and sending return the number of bytes, `wouldBlock` or `broken`. Receiving 0 means the end of the
    /// stream.
    qint64 receive(char* data, qint64 size) const;
    qint64 send(QByteArrayView data) const;
    void closeWriting() const;
    /// Makes the peer see an error when the socket closes, so that a cut stream is not mistaken for a whole one.
    void resetOnClose() const;

private:
    qintptr m_descriptor;
};

} // namespace outrigger::ssh
