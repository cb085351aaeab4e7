#include "cluster/connection.h"

#include "core/logging.h"
#include "core/masking.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "slurm/errors.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace outrigger::cluster {
namespace {

constexpr auto longestPause = 120s;
/// A login that drops sooner than this counts as one more failure.
constexpr auto stableAfter = 1min;
constexpr qsizetype longestLoggedComplaint = 1000;

LoginFacts readFacts(const Output& output)
{
    const auto [fields, squeueSaid] = ScriptReply(output.out, 5);
    LoginFacts facts{QString::fromUtf8(fields.value(0)), fields.value(1), fields.value(2),
                     fields.value(3).split(' ').value(3, "22").toUShort()};
    facts.groups = QString::fromUtf8(fields.value(4)).split(u',', Qt::SkipEmptyParts);
    static const QRegularExpression version(R"(^slurm\S* (\d+\.\d+(?:\.\d+)?))", QRegularExpression::MultilineOption);
    if (const auto match = version.match(QString::fromUtf8(squeueSaid)); match.hasMatch())
        facts.slurmVersion = QVersionNumber::fromString(match.captured(1));
    else
        facts.slurmVersion = slurm::explainFailure("squeue", {output.exitCode, squeueSaid, output.err});
    return facts;
}

/// An error's detail can hold the command's output, and a complaint can quote its input, so those are left out.
QString endingOf(const ssh::Command& command, const Result<Output>& output)
{
    if (!output)
        return output.error().cause;
    const QString ending = u"Exit code %1, %2 bytes."_s.arg(output->exitCode).arg(output->out.size());
    if (output->exitCode == 0 || !command.input.isEmpty())
        return ending;
    return ending + u' ' + withoutSecrets(displayText(output->err.trimmed())).left(longestLoggedComplaint);
}

} // namespace

Connection::Connection(Access access, QObject* parent)
    : QObject(parent)
    , m_access(std::move(access))
{
    m_options.configFile = m_access.sshConfig;
    m_options.keychain = m_access.keychain;
    m_options.shell.isShared = m_access.usesOneShell;
    m_options.sharing = m_access.sharing;
    m_options.dataFolder = m_access.dataFolder;
    m_retry.setSingleShot(true);
    m_retry.setTimerType(Qt::PreciseTimer);
    m_retry.callOnTimeout(this, [this] { logIn(Prompts::Never); });
}

bool Connection::configure(const Settings& settings, const sites::Profile& profile)
{
    const auto snapshot = [this] {
        return std::tuple(m_options.host, m_options.shell.wrapper, m_options.shell.commands, m_stateFolder,
                          m_options.transport);
    };
    const auto before = snapshot();
    m_name = settings.name;
    m_options.host = settings.host;
    m_options.transport = settings.transport;
    m_options.shell.wrapper = profile.wrapper.toUtf8();
    m_options.shell.commands = (profile.setup + QStringList(settings.setup)).join(u'\n').remove(u'\r').toUtf8();
    m_stateFolder = settings.stateFolder.isEmpty() ? profile.stateFolder : settings.stateFolder;
    return snapshot() != before;
}

Task<Result<>> Connection::logIn(Prompts prompts)
{
    m_retry.stop();
    m_options.prompter = prompts == Prompts::Allowed ? m_access.prompter : nullptr;
    m_session = std::make_unique<ssh::Session>(m_options);
    const QPointer<ssh::Session> session(m_session.get());
    connect(session, &ssh::Session::reached, this, &Connection::reached);
    qCDebug(sshLog).noquote() << m_name << "logs in to" << m_options.host;
    enter(State::Connecting);

    const Result<LoginFacts> facts = co_await guard(this, establish(session));
    if (!session)
        co_return Error(Error::Kind::Cancelled, Tr::tr("The login to %1 was cancelled.").arg(m_name));
    if (!facts) {
        giveUp(facts.error());
        co_return facts.error();
    }
    m_facts = *facts;
    qCDebug(sshLog).noquote() << m_name << "is connected, and has Slurm"
                              << (m_facts.slurmVersion ? m_facts.slurmVersion->toString() : u"of no known version"_s);
    watchSession();
    co_return success();
}

Task<Result<LoginFacts>> Connection::establish(QPointer<ssh::Session> session)
{
    if (!session)
        co_return Error();
    const Result<> loggedIn = co_await guard(this, session->login());
    if (!loggedIn || !session)
        co_return loggedIn ? Error() : loggedIn.error();
    emit authenticated();

    const auto command = ssh::Command::script("cluster/facts.sh", {m_stateFolder.toUtf8()});
    const Result<Output> output = co_await runAndNote(session, command);
    if (!output)
        co_return output.error();
    co_return readFacts(*output);
}

void Connection::watchSession()
{
    // The connection is queued, since giveUp() destroys the sender.
    const auto onLoss = [this, session = QPointer(m_session.get())](const Error& error) {
        if (session && session == m_session.get())
            giveUp(error);
    };
    connect(m_session.get(), &ssh::Session::lost, this, onLoss, Qt::QueuedConnection);
    m_untilStable.setRemainingTime(stableAfter);
    m_problem = {};
    enter(State::Connected);
}

void Connection::logOut()
{
    m_retry.stop();
    m_session.reset();
    m_problem = {};
    m_failures = 0;
    enter(State::Offline);
}

void Connection::adopt(Connection& other)
{
    m_retry.stop();
    other.m_session->disconnect(&other);
    m_session = std::move(other.m_session);
    m_options.secrets = other.m_options.secrets;
    m_options.guests = other.m_options.guests;
    m_facts = other.m_facts;
    other.logOut();
    watchSession();
}

void Connection::giveUp(const Error& error)
{
    qCDebug(sshLog).noquote() << m_name << "is not connected." << error.text();
    m_session.reset();
    m_problem = error;
    if (std::exchange(m_untilStable, QDeadlineTimer::Forever).hasExpired())
        m_failures = 0;

    const bool mayPass = error.kind == Error::Kind::Disconnected || error.kind == Error::Kind::TimedOut;
    if (error.kind == Error::Kind::NeedsUser || error.kind == Error::Kind::Cancelled) {
        enter(State::NeedsLogin);
    } else if (mayPass && m_reconnects) {
        m_retry.start(std::min(longestPause, 1s * (1 << std::min(m_failures++, 10))));
        qCDebug(sshLog).noquote() << m_name << "tries again in" << timeToRetry().count() << "s";
        enter(State::Retrying);
    } else {
        enter(State::Failed);
    }
}

void Connection::enter(State state)
{
    m_state = state;
    m_stateChanged.notify();
    emit stateChanged();
}

Task<bool> Connection::untilConnected(QDeadlineTimer deadline)
{
    // A command fails a moment before the loss itself is reported.
    co_await guard(this, delay(50ms));
    while ((m_state == State::Connecting || m_state == State::Retrying) && !deadline.hasExpired())
        co_await guard(this, m_stateChanged.wait(deadline));
    co_return isConnected();
}

std::chrono::seconds Connection::timeToRetry() const
{
    return std::max(std::chrono::ceil<std::chrono::seconds>(m_retry.remainingTimeAsDuration()), 0s);
}

Task<Result<Output>> Connection::run(ssh::Command command)
{
    if (!isConnected())
        co_return notConnected();
    co_return co_await runAndNote(m_session.get(), command);
}

Task<Result<Output>> Connection::runAndNote(ssh::Session* session, ssh::Command command)
{
    const QPointer<Activity> activity(&m_activity);
    const qint64 number = activity->begin(command.summary.isEmpty() ? command.text : command.summary);
    const QString name = u"%1 #%2"_s.arg(m_name, QString::number(number + 1));
    qCDebug(commandsLog).noquote() << name << "runs" << activity->entries().last().command;
    QElapsedTimer timer;
    timer.start();
    const Result<Output> output = co_await session->run(command);
    qCDebug(commandsLog).noquote() << name << "took" << timer.elapsed() << "ms." << endingOf(command, output);
    // The activity is a member, so it tells whether this object still exists.
    if (activity) {
        m_sinceAnswer = QDeadlineTimer(output ? 1s : 0s);
        activity->end(number, output);
    }
    co_return output;
}

Task<Result<>> Connection::withFiles(ssh::FileWork work)
{
    if (!isConnected())
        co_return notConnected();
    co_return co_await m_session->withFiles(work);
}

Error Connection::notConnected() const
{
    return Error(Error::Kind::Disconnected, Tr::tr("%1 is not connected.").arg(m_name),
                 m_problem.advice.isEmpty() ? Tr::tr("Log in to it first.") : m_problem.advice, m_problem.cause);
}

Task<Result<QByteArray>> Connection::slurm(QByteArrayList words, ssh::Command::Lane lane)
{
    auto command = ssh::Command::script("cluster/slurm.sh", words, lane);
    command.summary = shellJoin(words);
    const Result<Output> output = co_await run(command);
    if (!output)
        co_return output.error();
    // scancel and sacct report some failures with exit code 0.
    const auto listsNothing = [&] {
        const QByteArray last = output->out.mid(output->out.lastIndexOf('\n', -2) + 1);
        return last.isEmpty() ? !output->err.isEmpty() : last.startsWith("JobID") && output->err.contains("error:");
    };
    const bool complained =
        (words.first() == "scancel" && output->err.contains("error:")) || (words.first() == "sacct" && listsNothing());
    if (output->exitCode != 0 || complained)
        co_return slurm::explainFailure(words.first(), *output);
    co_return output->out;
}

ssh::Command Connection::stateScript(const QString& name, const QByteArrayList& arguments,
                                     ssh::Command::Lane lane) const
{
    auto command = ssh::Command::script("cluster/state.sh", QByteArrayList{m_facts.stateFolder} + arguments, lane);
    command.append(name, arguments);
    return command;
}

} // namespace outrigger::cluster
