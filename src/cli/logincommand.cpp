#include "cli/logincommand.h"

#include "cli/output.h"
#include "cli/standardstreams.h"
#include "core/system.h"

#include <QFileInfo>
#include <QProcess>

namespace outrigger::cli {
namespace {

constexpr Seconds longestSharing = 7 * 24h;

void printSharing(const Invocation& invocation, const QString& plain, bool isOpen, std::optional<qint64> until = {})
{
    if (invocation.wantsJson())
        printJson(QJsonObject{{"open", isOpen}, {"until", until ? isoMoment(*until) : QJsonValue()}});
    else
        printLine(plain);
}

/// The process that holds the login prints the result, and then leaves the terminal.
Task<int> holdLogin(Invocation* invocation, cluster::ClusterPtr cluster, Seconds time)
{
    cluster::Connection& connection = cluster->connection();
    const Result<> loggedIn = co_await connection.logIn(cluster::Connection::Prompts::Allowed);
    if (!loggedIn)
        co_return fail(loggedIn.error());
    const QString advice = native::thisSystem() == native::System::Windows
                               ? Tr::tr("It needs the local sockets of Windows 10 or later.")
                               : Tr::tr("Set XDG_RUNTIME_DIR to a folder that only you can enter.");
    if (!ssh::LocalSocket::connectTo(ssh::sharedSocketOf(connection.loginOptions())))
        co_return fail(Error(Tr::tr("The login cannot be shared, since no private folder takes its socket."), advice));
    // The wall clock goes on while a laptop sleeps.
    const qint64 end = QDateTime::currentSecsSinceEpoch() + time.count();
    printSharing(*invocation,
                 Tr::tr("Commands use this login to %1 until %2. To end it sooner, run this command with --stop.")
                     .arg(cluster->name(), localMoment(end)),
                 true, end);
    leaveTerminal();

    const QObject listener;
    Wakeup changed;
    QObject::connect(&connection, &cluster::Connection::stateChanged, &listener, [&changed] { changed.notify(); });
    for (Seconds left = time; left > 0s && connection.isConnected();
         left = Seconds(end - QDateTime::currentSecsSinceEpoch()))
        co_await changed.wait(QDeadlineTimer(std::min<Seconds>(left, 30s)));
    co_return Done;
}

/// The holder is a child, since it must be able to ask on this terminal and then outlive this command.
Task<int> startHolder(Invocation* invocation)
{
    const QCommandLineParser& options = invocation->options();
    QStringList arguments{"login", "--hold", "--for=" + options.value("for")};
    for (const QString& path : {u"data-dir"_s, u"ssh-config"_s}) {
        if (options.isSet(path))
            arguments.append("--" + path + u'=' + QFileInfo(options.value(path)).absoluteFilePath());
    }
    for (const QString& flag : {u"json"_s, u"verbose"_s}) {
        if (options.isSet(flag))
            arguments.append("--" + flag);
    }
    // It is never destroyed, since that would end the process.
    static auto* const holder = new QProcess;
    holder->setProcessChannelMode(QProcess::ForwardedErrorChannel);
    holder->setInputChannelMode(QProcess::ForwardedInputChannel);
    const Pending<bool> hasAnswered;
    QObject::connect(holder, &QProcess::readyRead, [hasAnswered] { hasAnswered.resolve(true); });
    QObject::connect(holder, &QProcess::finished, [hasAnswered] { hasAnswered.resolve(true); });
    QObject::connect(holder, &QProcess::errorOccurred, [hasAnswered] { hasAnswered.resolve(false); });
    holder->start(QCoreApplication::applicationFilePath(), arguments << "--" << invocation->operands().first());
    const bool hasRun = co_await hasAnswered;
    if (!hasRun)
        co_return fail(
            Error(Tr::tr("The process that holds the login could not be started."), {}, holder->errorString()));
    const QByteArray answer = holder->readAllStandardOutput();
    printBytes(answer);
    co_return answer.isEmpty() ? CouldNotDo : Done;
}

Task<int> shareLogin(Invocation* invocation)
{
    const QCommandLineParser& options = invocation->options();
    const std::optional<Seconds> time = parseSlurmDuration(options.value("for").toLatin1());
    if (!time || *time <= 0s || *time > longestSharing)
        co_return failUsage(
            Tr::tr("--for takes a time as Slurm writes it, such as 90 (minutes) or 8:00:00, of 7 days at most."));
    invocation->setSharing(ssh::Sharing::OffersUntilEnded);
    const Result<cluster::ClusterPtr> cluster = co_await invocation->find(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    const ssh::LoginOptions& login = (*cluster)->connection().loginOptions();

    if (options.isSet("stop")) {
        ssh::Session session(login);
        const Result<> ended = co_await session.endSharedLogin();
        if (!ended && ended.error().kind != Error::Kind::NotFound)
            co_return fail(ended.error());
        printSharing(*invocation, ended ? Tr::tr("The login has ended.") : ended.error().cause, false);
        co_return Done;
    }
    if (ssh::LocalSocket::connectTo(ssh::sharedSocketOf(login))) {
        printSharing(*invocation,
                     Tr::tr("A login to %1 is open already, and commands use it until it ends. If the window holds it, "
                            "that is when you quit.")
                         .arg((*cluster)->name()),
                     true);
        co_return Done;
    }
    if (options.isSet("hold"))
        co_return co_await holdLogin(invocation, *cluster, *time);
    co_return co_await startHolder(invocation);
}

} // namespace

Command loginCommand()
{
    QCommandLineOption hold("hold");
    hold.setFlags(QCommandLineOption::HiddenFromHelp);
    return {"login",
            "CLUSTER",
            Tr::tr("Log in once, so that later commands ask for no password or code."),
            1,
            1,
            {QCommandLineOption("for", Tr::tr("How long the login lasts; by default 8:00:00."), "TIME", "8:00:00"),
             QCommandLineOption("stop", Tr::tr("End that login now.")), hold},
            &shareLogin};
}

} // namespace outrigger::cli
