#include "cli/holding.h"

#include "cli/output.h"
#include "slurm/plainwords.h"

#include <QJsonDocument>

namespace outrigger::cli {

std::optional<quint16> parsePort(const QString& text)
{
    const quint16 port = text.toUShort();
    return port == 0 ? std::nullopt : std::optional(port);
}

QCommandLineOption localPortOption()
{
    return {"local-port", Tr::tr("The port on this computer."), "PORT"};
}

std::optional<quint16> localPortOf(const Invocation& invocation)
{
    return invocation.options().isSet("local-port") ? parsePort(invocation.options().value("local-port")) : 0;
}

void printFirstLine(const Invocation& invocation, const QString& plain, const QJsonObject& json)
{
    if (invocation.wantsJson())
        printBytes(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
    else
        printLine(plain);
}

TunnelWatcher::TunnelWatcher(tunnels::Tunnel& tunnel)
    : m_cluster(tunnel.cluster())
{
    connect(&tunnel, &tunnels::Tunnel::changed, this, &TunnelWatcher::wake);
    if (!tunnel.jobId().isEmpty())
        m_cluster->poller().start();
}

Task<Result<>> TunnelWatcher::wait()
{
    using State = cluster::Connection::State;
    // If printing the address failed, nobody can use the tunnel.
    if (outputProblem() && outputProblem()->kind != Error::Kind::Cancelled)
        co_return Error(Tr::tr("The tunnel is closed, since its address could not be printed."));
    co_await m_changed.wait(QDeadlineTimer(1s));
    cluster::Connection& connection = m_cluster->connection();
    if (connection.state() == State::NeedsLogin)
        std::ignore = co_await connection.logIn(cluster::Connection::Prompts::Allowed);
    if (connection.state() == State::NeedsLogin || connection.state() == State::Failed)
        co_return connection.problem();
    co_return success();
}

void TunnelWatcher::tell(const QString& news)
{
    if (std::exchange(m_told, news) != news && !news.isEmpty())
        printNote(news);
}

QString waitingInWords(const slurm::Job& job)
{
    const QString reason = slurm::reasonInWords(job, [](qint64) { return QString(); });
    QString words = Tr::tr("Job %1: %2").arg(job.id, reason.isEmpty() ? slurm::stateInWords(job) : reason);
    if (job.phase() == slurm::Phase::Waiting && job.startTime > QDateTime::currentSecsSinceEpoch() + 60)
        words += Tr::tr(" (starts about %1)")
                     .arg(QLocale().toString(QDateTime::fromSecsSinceEpoch(*job.startTime), QLocale::ShortFormat));
    return words;
}

} // namespace outrigger::cli
