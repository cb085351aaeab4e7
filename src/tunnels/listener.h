#pragma once

#include "core/result.h"
#include "ssh/forwarding.h"

#include <functional>
#include <memory>

class QTcpServer;

namespace outrigger::tunnels {

/// A tunnel's end on this computer. It listens on loopback only.
class Listener
{
public:
    using Take = std::function<void(std::shared_ptr<ssh::LocalSocket>)>;

    explicit Listener(Take take);
    ~Listener();
    Q_DISABLE_COPY_MOVE(Listener)

    /// 0 picks a free port.
    Result<> listen(quint16 port);
    void close();
    bool isListening() const;
    /// Returns the present port, or the last one that was used or asked for.
    quint16 port() const { return m_port; }

private:
    std::unique_ptr<QTcpServer> m_server;
    quint16 m_port = 0;
};

} // namespace outrigger::tunnels
