#pragma once

#include "ssh/forwarding.h"
#include "ssh/worker/channel.h"

#include <map>

namespace outrigger::ssh {

/// Carries local connections over a login, and keeps the logins to nodes that some of them need.
class Forwarder
{
public:
    using NodeLogin = std::function<Task<Result<std::shared_ptr<Carrier>>>(NodeHop)>;

    Forwarder(std::shared_ptr<Carrier> link, NodeLogin logInToNode);

    Task<Result<>> forward(std::shared_ptr<LocalSocket> socket, Destination destination,
                           std::shared_ptr<Traffic> traffic, std::stop_token stop);
    /// Logs in to the node, unless that has been done.
    Task<Result<std::shared_ptr<Carrier>>> linkTo(NodeHop hop);

private:
    struct Node
    {
        AsyncMutex loggingIn;
        std::weak_ptr<Carrier> link;
        /// Keeps the login open between connections.
        std::shared_ptr<Carrier> lingering;
        QTimer linger;
        /// A failed login is not retried at once, since a browser retries all the time and a site may lock the account.
        Error failure;
        QDeadlineTimer nextTry;
    };

    Task<Result<std::shared_ptr<Channel>>> open(Destination destination, std::stop_token stop);

    std::shared_ptr<Carrier> m_link;
    NodeLogin m_logInToNode;
    std::map<QString, Node> m_nodes;
    AsyncMutex m_opening;
    int m_spareWideWindows = 8;
};

} // namespace outrigger::ssh
