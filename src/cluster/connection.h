#pragma once

#include "cluster/activity.h"
#include "cluster/settings.h"
#include "core/wakeup.h"
#include "sites/profile.h"
#include "ssh/session.h"

#include <QTimer>
#include <QVersionNumber>

namespace outrigger::cluster {

/// What the connections to all clusters share.
struct Access
{
    QString sshConfig; ///< The path of the SSH config file. Empty means the user's default.
    std::shared_ptr<ssh::Prompter> prompter;
    std::optional<ssh::Keychain> keychain;
    bool usesOneShell = false; ///< For a program that does one thing at a time.
    ssh::Sharing sharing = ssh::Sharing::None;
    QString dataFolder;
};

/// What was learnt about the cluster at login.
struct LoginFacts
{
    QString user;
    QByteArray home;
    QByteArray stateFolder;
    quint16 sshPort = 22; ///< The port as the server sees it.
    Result<QVersionNumber> slurmVersion = QVersionNumber();
    QStringList groups; ///< Empty if they could not be read.
};

/// A cluster's login over time: it logs in, notices a drop, and tries again with growing pauses.
/// Those tries never prompt; where an answer is needed they stop at `NeedsLogin`.
class Connection : public QObject
{
    Q_OBJECT

public:
    enum class State { Offline, Connecting, Connected, Retrying, NeedsLogin, Failed };
    enum class Prompts { Allowed, Never };

    explicit Connection(Access access, QObject* parent = nullptr);

    /// The settings apply from the next login on. Returns true if that login would differ from the present one.
    bool configure(const Settings& settings, const sites::Profile& profile);
    void setReconnects(bool reconnects) { m_reconnects = reconnects; }

    Task<Result<>> logIn(Prompts prompts);
    void logOut();
    /// Takes over the login of `other`, so that the user is not asked for a code twice.
    void adopt(Connection& other);
    /// Waits for a reconnect. Gives up early if reconnecting needs the user.
    Task<bool> untilConnected(QDeadlineTimer deadline);

    State state() const { return m_state; }
    bool isConnected() const { return m_state == State::Connected; }
    /// Explains why the cluster is not connected.
    const Error& problem() const { return m_problem; }
    std::chrono::seconds timeToRetry() const;
    /// The facts come from the latest login, and are empty before the first.
    const LoginFacts& facts() const { return m_facts; }
    /// True if a command has been answered within the last second.
    bool hasJustAnswered() const { return isConnected() && !m_sinceAnswer.hasExpired(); }
    const Activity& activity() const { return m_activity; }
    const ssh::LoginOptions& loginOptions() const { return m_options; }
    const ssh::ShellSetup& shellSetup() const { return m_options.shell; }
    /// Null unless connected.
    ssh::Session* session() const { return isConnected() ? m_session.get() : nullptr; }

    /// Fails at once with `Disconnected` unless connected. An exit code other than 0 is not an error.
    Task<Result<Output>> run(ssh::Command command);
    /// See `ssh::Session::withFiles()`.
    Task<Result<>> withFiles(ssh::FileWork work);
    /// Runs a Slurm command, and gives its standard output or an explained error.
    Task<Result<QByteArray>> slurm(QByteArrayList words, ssh::Command::Lane lane = ssh::Command::Lane::Quick);
    /// Makes the command for a script in resources/remote/, which finds Outrigger's private folder ready in
    /// $outrigger_state. The command exits with `stateFolderUnusable` if that folder cannot be used.
    ssh::Command stateScript(const QString& name, const QByteArrayList& arguments,
                             ssh::Command::Lane lane = ssh::Command::Lane::Slow) const;
    static constexpr int stateFolderUnusable = 97;

signals:
    void stateChanged();
    /// These signals mark the steps of a login, for showing progress.
    void reached();
    void authenticated();

private:
    Task<Result<LoginFacts>> establish(QPointer<ssh::Session> session);
    Task<Result<Output>> runAndNote(ssh::Session* session, ssh::Command command);
    Error notConnected() const;
    void watchSession();
    void giveUp(const Error& error);
    void enter(State state);

    Activity m_activity;
    Access m_access;
    QString m_name;
    QString m_stateFolder;
    ssh::LoginOptions m_options;
    std::unique_ptr<ssh::Session> m_session;
    LoginFacts m_facts;

    State m_state = State::Offline;
    Error m_problem;
    Wakeup m_stateChanged;
    bool m_reconnects = false;
    int m_failures = 0;
    QDeadlineTimer m_untilStable{QDeadlineTimer::Forever};
    QDeadlineTimer m_sinceAnswer;
    QTimer m_retry;
};

} // namespace outrigger::cluster
