#pragma once

#include "ssh/config.h"
#include "ssh/session.h"
#include "ssh/worker/asker.h"
#include "ssh/worker/forwarder.h"
#include "ssh/worker/hostkeys.h"
#include "ssh/worker/link.h"
#include "ssh/worker/openssh.h"
#include "ssh/worker/sftp.h"
#include "ssh/worker/shellpool.h"

namespace outrigger::ssh {

class LoginServer;
class SharedLink;

/// The half of a Session that lives on its thread. It stays until its last task has finished.
class Worker : public QObject, public std::enable_shared_from_this<Worker>
{
public:
    struct Listener
    {
        std::function<void()> reached;
        std::function<void(const Error&)> lost;
    };

    Worker(LoginOptions options, Asker asker, Listener listener);
    ~Worker() override;

    Task<Result<>> login();
    Task<Result<Output>> run(Command command);
    Task<Result<>> runTerminal(std::shared_ptr<Terminal> terminal);
    Task<Result<Output>> setupOutput();
    void renewShells();
    Task<Result<>> withFiles(FileWork work);
    Task<Result<>> testForwarding(QString host, quint16 port);
    Task<Result<>> forward(std::shared_ptr<LocalSocket> socket, Destination destination,
                           std::shared_ptr<Traffic> traffic, std::stop_token stop);
    Task<Result<>> join(std::shared_ptr<LocalSocket> socket, QByteArray script, std::shared_ptr<Traffic> traffic);
    Task<Result<>> endSharedLogin();
    QString transportInWords() const;
    void close();

    /// These are for the programs that share this login.
    Task<Result<ChannelPtr>> openSubsystem(QByteArray name);
    Task<Result<ChannelPtr>> openJoined(QByteArray script);
    void countGuests(int change) const { *m_options.guests += change; }
    bool mayBeEndedByOthers() const { return m_options.sharing == Sharing::OffersUntilEnded; }

private:
    using CarrierPtr = std::shared_ptr<Carrier>;

    Task<Result<CarrierPtr>> logInOnOwn(QList<HostConfig> route);
    Task<Result<CarrierPtr>> logInWithLibssh2(QList<HostConfig> route);
    Task<Result<QList<HostConfig>>> planRoute(QString host, int depth);
    Task<Result<>> logInToHop(HostConfig config);
    Task<Result<CarrierPtr>> logInToNode(NodeHop node);
    Task<Result<>> logInOver(std::shared_ptr<Link> link, HostConfig config, HostKeys knownKeys, Asker asker);
    Task<Result<std::shared_ptr<QIODevice>>> reach(HostConfig config);
    Task<Result<std::shared_ptr<Sftp>>> openSftp();
    Error notLoggedIn() const;

    LoginOptions m_options;
    Asker m_asker;
    Listener m_listener;
    QList<CarrierPtr> m_links; ///< The jump hosts, then the cluster.
    std::shared_ptr<SharedLink> m_shared;
    std::optional<OpenSshReason> m_openSshReason;
    std::unique_ptr<LoginServer> m_server;
    std::unique_ptr<ShellPool> m_shells;
    std::unique_ptr<Forwarder> m_forwarder;

    AsyncMutex m_openingSftp;
    std::weak_ptr<Sftp> m_sftp;
    std::shared_ptr<Sftp> m_idleSftp; ///< It is kept for a while, since the user usually opens another folder soon.
    QTimer m_untilSftpCloses;
};

} // namespace outrigger::ssh
