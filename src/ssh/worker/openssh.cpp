#include "ssh/worker/openssh.h"

#include "core/process.h"
#include "core/tr.h"
#include "ssh/worker/hostkeys.h"
#include "ssh/worker/native.h"
#include "ssh/worker/sshprocess.h"

#include <QRegularExpression>

namespace outrigger::ssh {
namespace {

Task<bool> hasSecurityKey(HostConfig config)
{
    if (!config.methods.contains("publickey"))
        co_return false;
    for (const QString& path : std::as_const(config.identityFiles)) {
        QFile key(path.endsWith(".pub") ? path : path + ".pub");
        if (key.open(QIODevice::ReadOnly) ? key.read(3) == "sk-" : path.endsWith("_sk") && QFile::exists(path))
            co_return true;
    }
    const QString agent = config.agentSocket.isEmpty() ? qEnvironmentVariable("SSH_AUTH_SOCK") : config.agentSocket;
    if (!config.useAgent || config.identitiesOnly || agent.isEmpty())
        co_return false;
    const QStringList listing{"SSH_AUTH_SOCK=" + agent, "ssh-add", "-L"};
    const QByteArray noInput;
    const Result<Output> keys = co_await runLocal("env", listing, noInput, 5s);
    co_return keys && ('\n' + keys->out).contains("\nsk-");
}

Error explainFailure(const SshProcess& process, const HostConfig& config, const Asker& asker)
{
    static const QRegularExpression network(
        "Could not resolve|connect to host|timed out|Connection (closed|reset)|kex_exchange_identification");
    static const QRegularExpression wantsAnswer(
        R"(Permission denied \(.*(password|keyboard-interactive|publickey)|Host key verification)");
    if (const std::optional<Error>& unanswered = process.unanswered())
        return *unanswered;
    const QString said = process.complaint().trimmed();
    if (!asker.canAsk() && said.contains(wantsAnswer))
        return Error(Error::Kind::NeedsUser, Tr::tr("%1 asks for a password or code.").arg(config.label()),
                     Tr::tr("Log in to answer."));
    if (said.contains(network) && !process.wasRefused() && !process.wasAnswered())
        return Error(Error::Kind::Disconnected, Tr::tr("OpenSSH could not reach %1.").arg(config.hostName),
                     Tr::tr("Check your network, and whether the site needs a VPN."), said);
    const bool takesOnlyKerberos =
        said.contains("(gssapi") && !said.contains("password") && !said.contains("publickey");
    return Error(Error::Kind::Refused, Tr::tr("%1 did not let %2 log in.").arg(config.hostName, config.user),
                 takesOnlyKerberos ? Tr::tr("This site needs Kerberos. Get a ticket with kinit, and log in again.")
                                   : Tr::tr("Try plain ssh to see why. Too many wrong tries can lock your account."),
                 said);
}

} // namespace

QString inWords(OpenSshReason reason)
{
    switch (reason) {
    case OpenSshReason::OpenMaster:
        return Tr::tr("It uses the connection that your ssh has open.");
    case OpenSshReason::Kerberos:
        return Tr::tr("It uses OpenSSH, for Kerberos.");
    case OpenSshReason::SecurityKey:
        return Tr::tr("It uses OpenSSH, for your security key.");
    case OpenSshReason::KeyExchange:
        return Tr::tr("It uses OpenSSH, since the built-in SSH lacks this server's encryption.");
    case OpenSshReason::HostCertificate:
        return Tr::tr("It uses OpenSSH, to check a host certificate behind a jump host.");
    case OpenSshReason::Chosen:
        break;
    }
    return Tr::tr("It uses OpenSSH, as you chose.");
}

Task<std::optional<OpenSshReason>> reasonForOpenSsh(QList<HostConfig> route)
{
    for (const HostConfig& hop : std::as_const(route)) {
        const bool needsDevice = co_await hasSecurityKey(hop);
        if (needsDevice)
            co_return OpenSshReason::SecurityKey;
        if (&hop == route.constData() && hop.proxyCommand.isEmpty())
            continue;
        const Result<HostKeys> known = co_await HostKeys::lookUp(hop);
        if (known && known->knowsOnlyAuthorities())
            co_return OpenSshReason::HostCertificate;
    }
    co_return std::nullopt;
}

Task<bool> needsKerberos(HostConfig config, QStringList offered)
{
    const auto isKerberos = [](const QString& method) { return method.startsWith(u"gssapi"); };
    if (std::ranges::none_of(offered, isKerberos))
        co_return false;
    if (std::ranges::none_of(offered, [&](const QString& method) { return config.methods.contains(method); }))
        co_return true;
    if (!config.usesKerberos)
        co_return false;
    const QStringList silently{"-s"};
    const Result<Output> tickets = co_await runLocal("klist", silently);
    co_return tickets && tickets->exitCode == 0;
}

Task<Result<std::shared_ptr<MasterLink>>> logInWithOpenSsh(HostConfig config, Asker asker, OpenSshReason reason)
{
    constexpr auto longestLogin = 15min;
    if (!native::canDriveOpenSsh())
        co_return Error(Error::Kind::Refused,
                        Tr::tr("This login needs OpenSSH, which on Windows cannot share its connection."),
                        Tr::tr("Use a key or a password with the built-in SSH, or run Outrigger for Linux in WSL."));
    const Result<std::shared_ptr<SshProcess>> prepared = SshProcess::prepare(config.label(), asker);
    if (!prepared)
        co_return prepared.error();
    const std::shared_ptr<SshProcess>& process = *prepared;
    const QString socket = process->privatePath("master");
    QStringList words{"ssh",
                      "-NTM",
                      "-S",
                      QString(socket).replace("%", "%%"),
                      "-oControlPersist=no",
                      "-oClearAllForwardings=yes",
                      "-oPermitLocalCommand=no",
                      "-oRemoteCommand=none",
                      "-oServerAliveInterval=15",
                      "-oServerAliveCountMax=2",
                      u"-oConnectTimeout=%1"_s.arg(config.connectTimeout.count())};
    if (reason == OpenSshReason::Kerberos)
        words.append("-oGSSAPIAuthentication=yes");
    // Even starting a method that asks can send a push to the user's phone.
    if (!asker.canAsk())
        words.append("-oBatchMode=yes");
    words = native::endingWithInput(words + config.sshArguments);
    process->start(words.first(), words.mid(1));

    // The master listens once it has logged in.
    const QDeadlineTimer deadline(longestLogin);
    while (process->state() != QProcess::NotRunning && !asker.closing().stop_requested() && !deadline.hasExpired()) {
        const Result<std::shared_ptr<MasterLink>> link = co_await MasterLink::attach(socket, config.hostName, process);
        if (link || link.error().kind != Error::Kind::NotFound) {
            process->withdrawNotices();
            co_return link;
        }
        co_await delay(20ms);
    }
    co_return explainFailure(*process, config, asker);
}

} // namespace outrigger::ssh
