#pragma once

#include "core/filesystem.h"
#include "ssh/forwarding.h"
#include "ssh/loginoptions.h"

#include <QObject>

namespace outrigger::ssh {

class Terminal;
class Worker;

using FileWork = std::function<Task<Result<>>(std::shared_ptr<FileSystem>)>;

/// One login, which carries everything for a cluster. The work is done on a thread of its own, so no call blocks.
/// Every task finishes, with an error if the connection drops or this object is destroyed.
/// A session is used once: to reconnect, make a new one.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(const LoginOptions& options, QObject* parent = nullptr);
    ~Session() override;

    Task<Result<>> login();

    /// A sentence that says which program holds the login, and why.
    Task<Result<QString>> describeTransport();
    /// Ends a login that another program offers until it is ended. `Refused` for any other.
    Task<Result<>> endSharedLogin();

    /// An exit code other than 0 is not an error.
    Task<Result<Output>> run(Command command);

    /// Finishes when either end hangs up.
    Task<Result<>> runTerminal(std::shared_ptr<Terminal> terminal);

    /// Starts the shell if need be, and gives what the set-up commands printed and returned.
    Task<Result<Output>> setupOutput();

    /// Later commands get new shells, which read the user's start-up files again.
    void renewShells();

    /// Runs `work` on the session's thread, with the cluster's files over SFTP.
    Task<Result<>> withFiles(FileWork work);

    /// These tests fail with `Refused` if the server does not offer the feature.
    Task<Result<>> testSftp();
    Task<Result<>> testForwarding(QString host, quint16 port);

    /// Carries one connection until it ends, or until `stop`. Only failing to open it is an error: `Refused` if
    /// the server forbids forwarding or the node forbids the login, `NotFound` if nothing listens there.
    Task<Result<>> forward(std::shared_ptr<LocalSocket> socket, Destination destination,
                           std::shared_ptr<Traffic> traffic, std::stop_token stop = {});

    /// Runs Bash in the login's environment, with the socket as its standard input and output, until either ends.
    Task<Result<>> join(std::shared_ptr<LocalSocket> socket, QByteArray script, std::shared_ptr<Traffic> traffic);

signals:
    /// The server answered, and the login proper begins.
    void reached();
    /// The connection dropped after a successful login.
    void lost(const outrigger::Error& error);

private:
    template <typename T>
    Task<Result<T>> onWorker(std::function<Task<Result<T>>(Worker&)> work);

    struct Thread;
    std::shared_ptr<Thread> m_thread;
};

} // namespace outrigger::ssh
