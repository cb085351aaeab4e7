#include "cli/holding.h"
#include "cli/output.h"
#include "cli/tunnelcommands.h"
#include "tunnels/locators.h"

#include <QRegularExpression>

namespace outrigger::cli {
namespace {

using TunnelState = tunnels::Tunnel::State;

QString forwardNews(const tunnels::Tunnel& tunnel)
{
    const std::optional<slurm::Job> job = tunnel.job();
    if (const std::optional<Error> problem = tunnel.problem())
        return problem->text();
    if (tunnel.state() == TunnelState::Reconnecting)
        return Tr::tr("The connection dropped. Reconnecting…");
    if (tunnel.state() == TunnelState::Waiting)
        return job && job->state != "RUNNING" ? waitingInWords(*job) : QString();
    const ssh::Destination destination = tunnel.destination().value_or(ssh::Destination());
    return Tr::tr("127.0.0.1:%1 leads to port %2 of %3.")
        .arg(tunnel.localPort())
        .arg(destination.port)
        .arg(job               ? tunnels::mainNodeOf(*job)
             : destination.hop ? destination.hop->name
                               : destination.host);
}

Task<Result<QString>> activeJobNamed(cluster::ClusterPtr cluster, slurm::TypedId typed)
{
    const Result<> read = co_await cluster->jobs().refresh();
    if (!read)
        co_return read.error();
    const Result<slurm::TypedId> meant = co_await cluster->jobs().resolve(typed);
    if (!meant)
        co_return meant.error();
    if (const slurm::Job* job = cluster->jobs().snapshot()->find(meant->id); job && job->isActive())
        co_return meant->id;
    co_return Error(Tr::tr("You have no waiting or running job %1.").arg(typed.id),
                    Tr::tr("Check the id and the cluster."));
}

Task<int> forwardPort(Invocation* invocation)
{
    static const QRegularExpression form(R"(\A(?:\[([\da-fA-F:.]+)\]|(\w[\w.+@;-]*)):(\d+)\z)");
    const QRegularExpressionMatch target = form.match(invocation->operands()[1]);
    const std::optional<quint16> port = parsePort(target.captured(3));
    const std::optional<quint16> localPort = localPortOf(*invocation);
    if (!port)
        co_return failUsage(Tr::tr("“%1” is not HOST:PORT or JOB:PORT.").arg(invocation->operands()[1]));
    if (!localPort)
        co_return failUsage(Tr::tr("--local-port takes a number from 1 to 65535."));
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());

    QString name = target.captured(1) + target.captured(2);
    // A name with a dot is a network address, not a job step.
    const std::optional<slurm::TypedId> typed = slurm::TypedId::parse(name);
    const bool isJob = typed && typed->step.isEmpty();
    if (isJob) {
        const Result<QString> id = co_await activeJobNamed(*cluster, *typed);
        if (!id)
            co_return fail(id.error());
        name = *id;
    }
    const bool isOnLoopback = invocation->options().isSet("node-loopback");
    tunnels::Tunnel tunnel(*cluster, {isJob ? name : QString(),
                                      tunnels::portLocator(*cluster, isJob ? QString() : name, *port, isOnLoopback)});
    Result<> ready = co_await tunnels::checkForwardingAllowed(*cluster);
    if (ready)
        ready = tunnel.listen(*localPort);
    if (!ready)
        co_return fail(ready.error());
    printFirstLine(*invocation, QString::number(tunnel.localPort()), {{"port", tunnel.localPort()}});
    printNote(tunnels::openServiceWarning());

    TunnelWatcher watcher(tunnel);
    while (tunnel.state() != TunnelState::Closed) {
        if (tunnel.state() == TunnelState::Failed)
            co_return fail(tunnel.problem().value_or(Error()));
        watcher.tell(forwardNews(tunnel));
        const Result<> loggedIn = co_await watcher.wait();
        if (!loggedIn)
            co_return fail(loggedIn.error());
    }
    printNote(Tr::tr("Job %1 has ended, so the tunnel is closed.").arg(name));
    co_return Done;
}

} // namespace

Command forwardCommand()
{
    return {"forward",
            "CLUSTER HOST:PORT",
            Tr::tr("Forward a port, print the local one, and hold the tunnel. A job's id as HOST follows that job."),
            2,
            2,
            {localPortOption(),
             QCommandLineOption("node-loopback", Tr::tr("Log in to the node, for a service on its 127.0.0.1."))},
            &forwardPort};
}

} // namespace outrigger::cli
