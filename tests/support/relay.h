#pragma once

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace outrigger::test {

/// Passes connections on to a loopback port, and fails as networks do.
class Relay : public QTcpServer
{
public:
    explicit Relay(quint16 target)
    {
        connect(this, &QTcpServer::newConnection, this, [this, target] {
            QTcpSocket* client = nextPendingConnection();
            auto* server = new QTcpSocket(this);
            server->connectToHost(QHostAddress::LocalHost, target);
            pass(client, server);
            pass(server, client);
        });
        listen(QHostAddress::LocalHost);
    }

    /// The open connections go silent. What their clients sent arrives only after those have given up.
    void stall()
    {
        for (QTcpSocket* socket : findChildren<QTcpSocket*>())
            socket->setProperty("isStalled", true);
    }

    void cut()
    {
        for (QTcpSocket* socket : findChildren<QTcpSocket*>())
            socket->abort();
    }

private:
    static void pass(QTcpSocket* from, QTcpSocket* to)
    {
        const auto held = std::make_shared<QByteArray>();
        const auto isStalled = [from] { return from->property("isStalled").toBool(); };
        const auto deliver = [to, held] {
            if (to->isWritable())
                to->write(std::exchange(*held, {}));
        };
        connect(from, &QTcpSocket::readyRead, to, [=] {
            *held += from->readAll();
            if (!isStalled())
                deliver();
        });
        connect(from, &QTcpSocket::errorOccurred, to, [=] {
            QTimer::singleShot(isStalled() ? 3000 : 0, to, [=] {
                deliver();
                to->disconnectFromHost();
            });
        });
    }
};

} // namespace outrigger::test
