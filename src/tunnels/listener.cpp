#include "tunnels/listener.h"

#include "core/tr.h"

#include <QNetworkProxy>
#include <QTcpServer>

namespace outrigger::tunnels {
namespace {

constexpr int listenBacklog = 512;

class DescriptorServer : public QTcpServer
{
public:
    explicit DescriptorServer(Listener::Take take)
        : m_take(std::move(take))
    {
        setProxy(QNetworkProxy::NoProxy);
        setListenBacklogSize(listenBacklog);
    }

protected:
    void incomingConnection(qintptr descriptor) override { m_take(std::make_shared<ssh::LocalSocket>(descriptor)); }

private:
    Listener::Take m_take;
};

} // namespace

Listener::Listener(Take take)
    : m_server(std::make_unique<DescriptorServer>(std::move(take)))
{
}

Listener::~Listener() = default;

Result<> Listener::listen(quint16 port)
{
    close();
    m_port = port;
    if (m_server->listen(QHostAddress::LocalHost, port)) {
        m_port = m_server->serverPort();
        return success();
    }
    if (m_server->serverError() == QAbstractSocket::AddressInUseError)
        return Error(Tr::tr("Port %1 on this computer is taken by another program.").arg(port),
                     Tr::tr("Close that program, which may be another Outrigger, or use another port."));
    return Error(Tr::tr("Could not listen on port %1 of this computer.").arg(port),
                 Tr::tr("Use another port, above 1023."), m_server->errorString());
}

void Listener::close()
{
    m_server->close();
}

bool Listener::isListening() const
{
    return m_server->isListening();
}

} // namespace outrigger::tunnels
