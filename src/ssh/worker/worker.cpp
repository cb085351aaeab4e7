#include "ssh/worker/worker.h"

#include "core/logging.h"
#include "core/tr.h"
#include "ssh/worker/authenticator.h"
#include "ssh/worker/borrowedlink.h"
#include "ssh/worker/hostkeys.h"
#include "ssh/worker/loginserver.h"
#include "ssh/worker/native.h"
#include "ssh/worker/relay.h"
#include "ssh/worker/sharedlink.h"
#include "ssh/worker/terminalrun.h"
#include "ssh/worker/transport.h"

namespace outrigger::ssh {
namespace {

constexpr int mostNestedJumps = 8;
constexpr auto handshakeTime = 45s;
constexpr auto idleSftpTime = 30s;

void preferFastCiphers(const Link& link, QStringList allowed)
{
    // libssh2's own ChaCha20 is several times slower than OpenSSL's AES.
    std::ranges::stable_partition(allowed, [](const QString& name) { return name.startsWith("aes"); });
    std::ranges::stable_partition(allowed, [](const QString& name) { return name.contains("-gcm"); });
    for (const int direction : {LIBSSH2_METHOD_CRYPT_CS, LIBSSH2_METHOD_CRYPT_SC})
        libssh2_session_method_pref(link.raw(), direction, allowed.join(u',').toLatin1().constData());
}

} // namespace

Worker::Worker(LoginOptions options, Asker asker, Listener listener)
    : m_options(std::move(options))
    , m_asker(std::move(asker))
    , m_listener(std::move(listener))
{
    m_untilSftpCloses.setSingleShot(true);
    m_untilSftpCloses.callOnTimeout(this, [this] { m_idleSftp.reset(); });
}

Worker::~Worker() = default;

Task<Result<>> Worker::login()
{
    const QString sharedSocket = m_options.sharing == Sharing::None ? QString() : sharedSocketOf(m_options);
    if (m_options.sharing == Sharing::Uses)
        m_shared = co_await SharedLink::attach(sharedSocket, m_options.host);
    Result<CarrierPtr> loggedIn = CarrierPtr(m_shared);
    if (!m_shared) {
        const Result<QList<HostConfig>> route = co_await planRoute(m_options.host, 0);
        if (!route)
            co_return route.error();
        loggedIn = co_await logInOnOwn(*route);
    }
    if (!loggedIn)
        co_return loggedIn.error();
    const CarrierPtr link = *loggedIn;
    if (!m_links.contains(link)) {
        m_links.append(link);
        m_listener.reached();
    }
    if (m_asker.closing().stop_requested())
        close();
    qCDebug(sshLog).noquote() << transportInWords();

    link->startKeepAlive(m_options.keepAlive);
    connect(link.get(), &Carrier::failed, this, m_listener.lost);
    m_shells = std::make_unique<ShellPool>(link, m_options.shell);
    m_forwarder = std::make_unique<Forwarder>(link, std::bind_front(&Worker::logInToNode, this));
    if (link->error())
        co_return link->errorOr({});
    if (m_options.sharing != Sharing::Uses && !sharedSocket.isEmpty())
        m_server = std::make_unique<LoginServer>(*this, link, sharedSocket);
    co_return success();
}

Task<Result<Worker::CarrierPtr>> Worker::logInOnOwn(QList<HostConfig> route)
{
    const HostConfig target = route.last();
    if (const qsizetype named = transportNames().indexOf(qEnvironmentVariable("OUTRIGGER_SSH")); named > 0)
        m_options.transport = Transport(named);
    if (m_options.transport != Transport::BuiltIn && !target.controlPath.isEmpty()) {
        const CarrierPtr borrowed = co_await BorrowedLink::attach(target.controlPath, target.hostName);
        if (borrowed) {
            m_openSshReason = OpenSshReason::OpenMaster;
            co_return borrowed;
        }
    }
    if (m_options.transport == Transport::OpenSsh)
        m_openSshReason = OpenSshReason::Chosen;
    else if (m_options.transport == Transport::Automatic && native::canDriveOpenSsh())
        m_openSshReason = co_await reasonForOpenSsh(route);

    if (!m_openSshReason) {
        const Result<CarrierPtr> own = co_await logInWithLibssh2(route);
        // The server itself may have shown that OpenSSH is needed, before anything was tried.
        if (own || !m_openSshReason)
            co_return own;
    }
    const Result<std::shared_ptr<MasterLink>> master =
        co_await logInWithOpenSsh(target, m_asker, m_openSshReason.value_or(OpenSshReason::Chosen));
    if (!master && master.error().kind != Error::Kind::Disconnected)
        m_listener.reached();
    co_return master ? Result<CarrierPtr>(*master) : master.error();
}

Task<Result<Worker::CarrierPtr>> Worker::logInWithLibssh2(QList<HostConfig> route)
{
    for (const HostConfig& hop : std::as_const(route)) {
        const Result<> loggedIn = co_await logInToHop(hop);
        if (!loggedIn) {
            close();
            m_links.clear();
            co_return loggedIn.error();
        }
    }
    co_return std::as_const(m_links.last());
}

QString Worker::transportInWords() const
{
    if (m_shared)
        return Tr::tr("It uses the login that Outrigger has open.");
    return m_openSshReason ? inWords(*m_openSshReason) : Tr::tr("It uses the built-in SSH.");
}

Task<Result<>> Worker::endSharedLogin()
{
    const std::shared_ptr<SharedLink> link = co_await SharedLink::attach(sharedSocketOf(m_options), m_options.host);
    if (!link)
        co_return Error(Error::Kind::NotFound, Tr::tr("No login to %1 is open.").arg(m_options.host));
    const Result<> ended = co_await link->ask(SharedRequest::End);
    link->close();
    co_return ended;
}

Task<Result<QList<HostConfig>>> Worker::planRoute(QString host, int depth)
{
    if (depth > mostNestedJumps)
        co_return Error(Error::Kind::Refused, Tr::tr("The ProxyJump settings for %1 go round in a circle.").arg(host),
                        Tr::tr("Set “ProxyJump none” for the jump host in your ssh config."));
    const Result<HostConfig> target = co_await resolveHost(host, m_options.configFile);
    if (!target)
        co_return target.error();

    QList<HostConfig> route;
    for (const QString& jump : target->proxyJump) {
        const Result<QList<HostConfig>> toJump = co_await planRoute(jump, depth + 1);
        if (!toJump)
            co_return toJump;
        // As in OpenSSH, only the first jump host's own ProxyJump setting counts.
        route += route.isEmpty() ? *toJump : toJump->last(1);
    }
    route.append(*target);
    co_return route;
}

Task<Result<std::shared_ptr<QIODevice>>> Worker::reach(HostConfig config)
{
    qCDebug(sshLog).noquote() << "Connecting to" << config.label() << "port" << config.port
                              << (!m_links.isEmpty()              ? "through the host before"
                                  : config.proxyCommand.isEmpty() ? "directly"
                                                                  : "through a ProxyCommand");
    if (m_links.isEmpty())
        co_return co_await openTransport(config, m_asker);
    const auto channel = co_await m_links.last()->openForward(config.hostName, config.port);
    if (!channel)
        co_return channel.error();
    (*channel)->widenWindow();
    co_return std::shared_ptr<QIODevice>(*channel);
}

Task<Result<>> Worker::logInToHop(HostConfig config)
{
    const Result<HostKeys> knownKeys = co_await HostKeys::lookUp(config);
    if (!knownKeys)
        co_return knownKeys.error();
    const auto transport = co_await reach(config);
    if (!transport)
        co_return transport.error();
    if (m_asker.closing().stop_requested())
        co_return notLoggedIn();

    const auto link = std::make_shared<Link>(*transport, config.hostName);
    m_links.append(link);
    co_return co_await logInOver(link, config, *knownKeys, m_asker);
}

Task<Result<Worker::CarrierPtr>> Worker::logInToNode(NodeHop node)
{
    const Result<HostConfig> loginNode = co_await resolveHost(m_options.host, m_options.configFile);
    if (!loginNode)
        co_return loginNode.error();
    HostConfig config = *loginNode;
    config.hostName = node.address;
    config.port = node.sshPort;
    // Different sites use the same node names, so the alias includes the login host.
    config.hostKeyAlias = node.name + u'.' + loginNode->hostName;
    // Nobody is asked, since a prompt would hold up all other work on this login. Only keys are offered, which a false
    // node cannot steal.
    const Asker nobody({}, {}, m_asker.closing());
    config.methods = QStringList{"publickey"};
    if (config.strictHostKeyChecking != "true")
        config.strictHostKeyChecking = "accept-new";

    const Result<HostKeys> knownKeys = co_await HostKeys::lookUp(config);
    if (!knownKeys)
        co_return knownKeys.error();
    const auto transport = co_await reach(config);
    if (!transport)
        co_return transport.error();
    const auto link = std::make_shared<Link>(*transport, node.name);
    const Result<> loggedIn = co_await logInOver(link, config, *knownKeys, nobody);
    if (!loggedIn)
        co_return Error(Error::Kind::Refused, Tr::tr("Could not log in to the node %1.").arg(node.name),
                        Tr::tr("The node must take the same SSH key as the login node. If it cannot, turn off "
                               "sshToNodes in the site's profile."),
                        loggedIn.error().text());
    link->startKeepAlive(m_options.keepAlive);
    co_return link;
}

Task<Result<>> Worker::logInOver(std::shared_ptr<Link> link, HostConfig config, HostKeys knownKeys, Asker asker)
{
    libssh2_session_method_pref(link->raw(), LIBSSH2_METHOD_HOSTKEY, knownKeys.preferredAlgorithms().constData());
    preferFastCiphers(*link, config.ciphers);
    const Link::Reply greeted = co_await link->handshake(QDeadlineTimer(handshakeTime));
    const bool mayChoose = !m_shells && m_options.transport == Transport::Automatic;
    const bool isSshServer = libssh2_session_banner_get(link->raw()) != nullptr;
    const bool disagrees =
        isSshServer && (greeted.code == LIBSSH2_ERROR_KEX_FAILURE || greeted.code == LIBSSH2_ERROR_KEY_EXCHANGE_FAILURE)
        && !link->error();
    if (disagrees && mayChoose)
        m_openSshReason = OpenSshReason::KeyExchange;
    if (disagrees)
        co_return Error(Error::Kind::Refused, Tr::tr("Could not agree on encryption with %1.").arg(config.hostName),
                        Tr::tr("Edit the cluster, and set “Log in with” to Automatic."), greeted.message);
    if (greeted.code != 0)
        co_return link->errorOr(Error(Tr::tr("Could not agree on encryption with %1.").arg(config.hostName),
                                      Tr::tr("Check that an SSH server listens on port %1.").arg(config.port),
                                      greeted.message));
    qCDebug(sshLog).noquote() << config.hostName << "uses"
                              << libssh2_session_methods(link->raw(), LIBSSH2_METHOD_CRYPT_CS) << "and is"
                              << libssh2_session_banner_get(link->raw());
    if (!m_shells)
        m_listener.reached();

    size_t keySize = 0;
    const char* key = libssh2_session_hostkey(link->raw(), &keySize, nullptr);
    const bool isDirect = link == m_links.first() && config.proxyCommand.isEmpty();
    const auto path = isDirect ? HostKeys::Path::Direct : HostKeys::Path::Relayed;
    const Result<> trusted = co_await knownKeys.verify(QByteArray(key, qsizetype(keySize)), asker, path);
    if (!trusted)
        co_return trusted;

    Authenticator authenticator(*link, config, asker, *m_options.secrets, m_options.keychain);
    const QStringList offered = co_await authenticator.greet();
    const bool wantsKerberos = co_await needsKerberos(config, offered);
    if (wantsKerberos && mayChoose) {
        m_openSshReason = OpenSshReason::Kerberos;
        co_return Error();
    }
    co_return co_await authenticator.run();
}

Task<Result<Output>> Worker::run(Command command)
{
    if (!m_shells)
        co_return notLoggedIn();
    if (m_shared)
        co_return co_await m_shared->run(command);
    co_return co_await m_shells->run(command);
}

Task<Result<ChannelPtr>> Worker::openSubsystem(QByteArray name)
{
    // An idle one of our own may hold the only channel.
    if (m_shells->areChannelsScarce())
        m_idleSftp.reset();
    const Result<ChannelPtr> channel = co_await m_shells->acquireChannel(m_asker.closing());
    if (!channel)
        co_return channel;
    (*channel)->widenWindow();
    const Result<> started = co_await (*channel)->startSubsystem(name);
    co_return started ? channel : started.error();
}

Task<Result<ChannelPtr>> Worker::openJoined(QByteArray script)
{
    if (!m_shared)
        co_return co_await m_shells->join(script, m_asker.closing());
    const Result<ChannelPtr> channel = co_await m_shared->openSession();
    if (!channel)
        co_return channel;
    const Result<> started = co_await (*channel)->execute(script);
    co_return started ? channel : started.error();
}

Task<Result<>> Worker::join(std::shared_ptr<LocalSocket> socket, QByteArray script, std::shared_ptr<Traffic> traffic)
{
    if (!m_shells)
        co_return notLoggedIn();
    const Result<ChannelPtr> channel = co_await openJoined(script);
    if (!channel)
        co_return channel.error();
    int spareWideWindows = 1;
    Relay relay(*socket, *channel, {}, *traffic, spareWideWindows);
    const std::stop_token never;
    std::ignore = co_await relay.run(never);
    const std::optional<Error> lost = (*channel)->carrier().error();
    co_return lost ? Result<>(*lost) : success();
}

Task<Result<>> Worker::runTerminal(std::shared_ptr<Terminal> terminal)
{
    if (!m_shells)
        co_return notLoggedIn();
    const auto channel = co_await m_shells->acquireChannel(m_asker.closing());
    if (!channel)
        co_return channel.error();
    co_return co_await carryTerminal(*channel, terminal, m_options.shell);
}

Task<Result<Output>> Worker::setupOutput()
{
    if (!m_shells)
        co_return notLoggedIn();
    co_return co_await m_shells->setupOutput();
}

Task<Result<std::shared_ptr<Sftp>>> Worker::openSftp()
{
    const auto turn = co_await m_openingSftp.enter();
    if (const auto open = m_sftp.lock(); open && open->isUsable())
        co_return open;
    m_idleSftp.reset();
    const auto channel = co_await m_shells->acquireChannel(m_asker.closing());
    if (!channel)
        co_return channel.error();
    const auto sftp = co_await Sftp::start(*channel);
    m_sftp = sftp.valueOr({});
    co_return sftp;
}

Task<Result<>> Worker::withFiles(FileWork work)
{
    if (!m_shells)
        co_return notLoggedIn();
    const auto sftp = co_await openSftp();
    if (!sftp)
        co_return sftp.error();
    const Result<> result = co_await work(*sftp);
    m_idleSftp = m_shells->areChannelsScarce() ? nullptr : *sftp;
    m_untilSftpCloses.start(idleSftpTime);
    co_return result;
}

void Worker::renewShells()
{
    if (m_shared)
        m_shared->ask(SharedRequest::RenewShells);
    else if (m_shells)
        m_shells->renew();
}

Task<Result<>> Worker::testForwarding(QString host, quint16 port)
{
    if (!m_shells)
        co_return notLoggedIn();
    const auto channel = co_await m_links.last()->openForward(host, port);
    // `NotFound` still shows that the server allows forwarding, unless the user's master has hidden the reason.
    const bool isInDoubt = m_openSshReason == OpenSshReason::OpenMaster && port != 0;
    if (!channel && (channel.error().kind != Error::Kind::NotFound || isInDoubt))
        co_return channel.error();
    co_return success();
}

Task<Result<>> Worker::forward(std::shared_ptr<LocalSocket> socket, Destination destination,
                               std::shared_ptr<Traffic> traffic, std::stop_token stop)
{
    if (!m_forwarder)
        co_return notLoggedIn();
    co_return co_await m_forwarder->forward(socket, destination, traffic, stop);
}

void Worker::close()
{
    std::for_each(m_links.rbegin(), m_links.rend(), [](const auto& link) { link->close(); });
}

Error Worker::notLoggedIn() const
{
    return Error(Error::Kind::Disconnected, Tr::tr("Not logged in to %1.").arg(m_options.host));
}

} // namespace outrigger::ssh
