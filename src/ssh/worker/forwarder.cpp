#include "ssh/worker/forwarder.h"

#include "core/tr.h"
#include "ssh/worker/relay.h"

namespace outrigger::ssh {
namespace {
constexpr auto nodeLingerTime = 2min;
constexpr auto nodeRetryPause = 30s;
} // namespace

Forwarder::Forwarder(std::shared_ptr<Carrier> link, NodeLogin logInToNode)
    : m_link(std::move(link))
    , m_logInToNode(std::move(logInToNode))
{
}

Task<Result<>> Forwarder::forward(std::shared_ptr<LocalSocket> socket, Destination destination,
                                  std::shared_ptr<Traffic> traffic, std::stop_token stop)
{
    const Result<std::shared_ptr<Channel>> channel = co_await open(destination, stop);
    if (!channel) {
        socket->resetOnClose();
        co_return channel.error();
    }
    Relay relay(*socket, *channel, destination.certificate, *traffic, m_spareWideWindows);
    const Result<> secured = co_await relay.run(stop);
    if (secured || stop.stop_requested() || (*channel)->carrier().error())
        co_return success();
    const QString node = destination.hop ? destination.hop->name : destination.host;
    co_return Error(
        Tr::tr("What listens on port %1 of %2 did not prove that it is your job, so nothing was sent to it.")
            .arg(QString::number(destination.port), node),
        Tr::tr("If this goes on, stop the job and start a new one."), secured.error().detail);
}

Task<Result<std::shared_ptr<Channel>>> Forwarder::open(Destination destination, std::stop_token stop)
{
    Result<std::shared_ptr<Carrier>> link = m_link;
    if (destination.hop)
        link = co_await linkTo(*destination.hop);
    if (!link)
        co_return link.error();

    const Error stopped(Error::Kind::Cancelled, Tr::tr("The tunnel was closed."));
    // Waiting here rather than in the link's own queue lets a shell open ahead of many pending connections.
    const auto turn = co_await m_opening.enter();
    if (stop.stop_requested())
        co_return stopped;
    const auto channel = co_await (*link)->openForward(destination.host, destination.port);
    if (stop.stop_requested())
        co_return stopped;
    co_return channel;
}

Task<Result<std::shared_ptr<Carrier>>> Forwarder::linkTo(NodeHop hop)
{
    Node& node = m_nodes[hop.name];
    const auto turn = co_await node.loggingIn.enter();
    std::shared_ptr<Carrier> link = node.link.lock();
    if (!link || link->error()) {
        if (!node.nextTry.hasExpired())
            co_return std::as_const(node.failure);
        const Result<std::shared_ptr<Carrier>> loggedIn = co_await m_logInToNode(hop);
        if (!loggedIn) {
            node.failure = loggedIn.error();
            node.nextTry.setRemainingTime(nodeRetryPause);
            co_return loggedIn;
        }
        link = *loggedIn;
        node.link = link;
        node.linger.disconnect();
        node.linger.setSingleShot(true);
        node.linger.callOnTimeout([&node] { node.lingering.reset(); });
    }
    node.lingering = link;
    node.linger.start(nodeLingerTime);
    co_return link;
}

} // namespace outrigger::ssh
