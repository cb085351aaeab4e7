#include "cli/jobhostcommands.h"

#include "cli/output.h"
#include "cli/standardstreams.h"

#include <thread>

namespace outrigger::cli {
namespace {

using SocketPtr = std::shared_ptr<ssh::LocalSocket>;

void copyInputTo(const SocketPtr& socket)
{
    for (QByteArray bytes = readStandardInput(); !bytes.isEmpty() && writeSocket(*socket, bytes);)
        bytes = readStandardInput();
    socket->closeWriting();
}

/// Prints from the server's greeting on. If none comes, it returns what came instead.
std::optional<QByteArray> copyOutputFrom(const SocketPtr& socket)
{
    QByteArray bytes = "\n";
    while (!bytes.contains("\nSSH-")) {
        const QByteArray more = readSocket(*socket);
        if (more.isEmpty())
            return bytes.trimmed();
        bytes = bytes.right(4 * KiB) + more;
    }
    for (bytes.remove(0, bytes.indexOf("\nSSH-") + 1); !bytes.isEmpty() && writeStandardOutput(bytes);)
        bytes = readSocket(*socket);
    return std::nullopt;
}

Task<int> makeHost(Invocation* invocation)
{
    const Result<cluster::ClusterPtr> cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    jobhosts::JobHosts& hosts = invocation->servicesOf(*cluster).hosts();
    const Result<slurm::Job> job = co_await hosts.activeJob(invocation->operands()[1]);
    if (!job)
        co_return fail(job.error());
    const Result<jobhosts::Host> host = co_await hosts.open(*job);
    if (!host)
        co_return fail(host.error());
    const jobhosts::HostFiles& files = hosts.files();
    if (const Result<> included = invocation->options().isSet("include") ? files.include() : success(); !included)
        co_return fail(included.error());

    if (invocation->wantsJson())
        printJson(QJsonObject{{"host", host->alias()},
                              {"config", files.listFile()},
                              {"included", files.isIncluded()},
                              {"vscode", jobhosts::vsCodeLink(*host, job->workDir).toString(QUrl::FullyEncoded)}});
    else
        printLine(host->alias());
    if (!files.isIncluded())
        printNote(Tr::tr("ssh does not know this host yet. Run this again with --include, which adds one line to %1, "
                         "or give ssh “-F %2”.")
                      .arg(files.userConfig(), files.listFile()));
    co_return Done;
}

Task<int> carrySsh(Invocation* invocation)
{
    const Result<cluster::ClusterPtr> cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster && cluster.error().kind == Error::Kind::Cancelled)
        co_return fail(
            Error(cluster.error().cause, Tr::tr("Log in again, in the window or with outrigger-cli login.")));
    if (!cluster)
        co_return fail(cluster.error());
    jobhosts::JobHosts& hosts = invocation->servicesOf(*cluster).hosts();
    const Result<slurm::Job> job = co_await hosts.activeJob(invocation->operands()[1]);
    if (!job)
        co_return fail(job.error());
    const auto sockets = connectedSockets();
    if (!sockets.first)
        co_return fail(Error(Tr::tr("This computer has too many files open.")));

    // The threads block, and end with the program.
    const Pending<std::optional<QByteArray>> outputEnded;
    std::thread(copyInputTo, sockets.first).detach();
    std::thread([outputEnded, socket = sockets.first] {
        outputEnded.resolve(copyOutputFrom(socket));
        socket->closeWriting();
    }).detach();
    const Result<> served = co_await hosts.serve(*job, sockets.second);
    sockets.second->closeWriting();
    const std::optional<QByteArray> complaint = co_await outputEnded;
    if (!served)
        co_return fail(served.error());
    if (complaint)
        co_return fail(Error(Tr::tr("No SSH server could be started in job %1.").arg(job->id),
                             Tr::tr("Check that Terminal can open a shell in this job, and that its node has sshd."),
                             QString::fromUtf8(*complaint)));
    co_return Done;
}

} // namespace

Command sshHostCommand()
{
    return {"ssh-host",
            "CLUSTER JOB",
            Tr::tr("Make an SSH host that leads into a job, for VS Code, scp or any other SSH client."),
            2,
            2,
            {QCommandLineOption("include",
                                Tr::tr("Add one Include line to your ssh config, so that ssh finds such hosts."))},
            &makeHost};
}

Command proxyCommand()
{
    return {"proxy", "CLUSTER JOB", Tr::tr("The ProxyCommand of such a host. ssh runs it for you."), 2, 2,
            {},      &carrySsh};
}

} // namespace outrigger::cli
