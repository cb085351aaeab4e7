#include "tunnels/locators.h"

#include "core/hostlist.h"
#include "core/tr.h"

#include <QHostAddress>

namespace outrigger::tunnels {
namespace {

struct PortSearch
{
    cluster::ClusterPtr cluster;
    QString host;
    quint16 port = 0;
    bool isOnLoopback = false;
    QHash<QString, QString> addresses;
};

Task<Result<ssh::Destination>> findPort(std::shared_ptr<PortSearch> search, slurm::Job job)
{
    const QString node = search->host.isEmpty() ? mainNodeOf(job) : search->host;
    if (node.isEmpty())
        co_return Error();
    if (!search->addresses.contains(node)) {
        const Result<QString> address = co_await addressOf(search->cluster, node);
        if (!address)
            co_return address.error();
        search->addresses.insert(node, *address);
    }
    co_return onNode(*search->cluster, node, search->addresses[node], search->port, search->isOnLoopback);
}

} // namespace

Task<Result<QString>> addressOf(cluster::ClusterPtr cluster, QString host)
{
    if (host == "localhost" || !QHostAddress(host).isNull())
        co_return host;
    const QByteArrayList query{"sinfo", "--all", "--Node", "--noheader", "--format=%o", "--nodes=" + host.toUtf8()};
    const Result<QByteArray> answer = co_await cluster->connection().slurm(query);
    if (!answer && answer.error().kind == Error::Kind::Disconnected)
        co_return answer.error();
    // If Slurm gives no address, the node's name is used, which works at most sites.
    const QByteArray address = answer.valueOr({}).split('\n').first().trimmed();
    co_return address.isEmpty() ? host : QString::fromUtf8(address);
}

ssh::Destination onNode(cluster::Cluster& cluster, const QString& node, const QString& address, quint16 port,
                        bool isOnLoopback)
{
    if (!isOnLoopback)
        return {address, port};
    return {"127.0.0.1", port, ssh::NodeHop{node, address, cluster.connection().facts().sshPort}};
}

Locator portLocator(cluster::ClusterPtr cluster, QString host, quint16 port, bool isOnLoopback)
{
    const PortSearch search{std::move(cluster), std::move(host), port, isOnLoopback};
    return std::bind_front(&findPort, std::make_shared<PortSearch>(search));
}

QString mainNodeOf(const slurm::Job& job)
{
    // An interactive job's batch host can be the login node.
    const QStringList nodes = expandHostList(job.nodeList).valueOr({});
    return nodes.contains(job.batchHost) ? job.batchHost : nodes.value(0);
}

QString openServiceWarning()
{
    return Tr::tr(
        "Other users of the cluster can reach this port too. If the service has no password, they can use it.");
}

} // namespace outrigger::tunnels
