#pragma once

#include "ssh/worker/sharedwire.h"

#include <QTimer>

namespace outrigger::ssh {

class Worker;

/// Offers a login to the user's other programs, which reach it as a `SharedLink`.
class LoginServer : public QObject
{
public:
    /// While another program offers the same login, this one waits its turn.
    LoginServer(Worker& worker, std::shared_ptr<Carrier> carrier, QString path);
    ~LoginServer() override { stop(); }

private:
    void listenIfFree();
    void stop();
    Task<> serve(std::shared_ptr<LocalSocket> socket);
    Task<> runCommand(std::shared_ptr<SocketChannel> client, Command command, bool isStreamed);
    Task<Result<ChannelPtr>> openStream(SharedRequest request, QByteArray text, quint16 port);

    Worker& m_worker;
    std::shared_ptr<Carrier> m_carrier;
    QString m_path;
    std::shared_ptr<LocalSocket> m_listening;
    std::unique_ptr<QSocketNotifier> m_arrivals;
    QTimer m_nextTry;
    QList<std::shared_ptr<LocalSocket>> m_staying;
    int m_spareWideWindows = 8;
};

} // namespace outrigger::ssh
