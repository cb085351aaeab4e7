#pragma once

#include <QTcpServer>
#include <QTcpSocket>

namespace outrigger::test {

/// Passes connections on to a loopback port, until it is told to swallow everything as a dead network does.
class Relay : public QTcpServer
{
public:
    explicit Relay(quint16 target)
    {
        connect(this, &QTcpServer::newConnection, this, [this, target] {
            QTcpSocket* client = nextPendingConnection();
            auto* server = new QTcpSocket(client);
            server->connectToHost(QHostAddress::LocalHost, target);
            pass(client, server);
            pass(server, client);
        });
        listen(QHostAddress::LocalHost);
    }

    void stall() { m_isStalled = true; }

private:
    void pass(QTcpSocket* from, QTcpSocket* to)
    {
        connect(from, &QTcpSocket::readyRead, to, [this, from, to] {
            if (const QByteArray bytes = from->readAll(); !m_isStalled)
                to->write(bytes);
        });
    }

    bool m_isStalled = false;
};

} // namespace outrigger::test
