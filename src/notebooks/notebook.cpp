#include "notebooks/notebook.h"

#include "core/text.h"
#include "logs/logfile.h"
#include "logs/logfinder.h"
#include "notebooks/recipe.h"
#include "slurm/logpath.h"
#include "tunnels/locators.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace outrigger::notebooks {

using TunnelState = tunnels::Tunnel::State;

namespace {

constexpr std::chrono::milliseconds visitInterval = 60s;
constexpr std::chrono::milliseconds firstRetryPause = 500ms;
constexpr auto reminderInterval = 5s;
constexpr qint64 tailBytes = 16 * KiB;
constexpr int tailLines = 40;
constexpr int httpOk = 200;
constexpr int httpForbidden = 403;

} // namespace

Notebook::Notebook(const cluster::ClusterPtr& cluster, const QString& job, QObject* parent)
    : QObject(parent)
    , m_tunnel(cluster, {job, std::bind_front(&Notebook::locate, this), true})
{
    connect(&m_tunnel, &tunnels::Tunnel::changed, this, &Notebook::onTunnelChanged);
    m_nextVisit.setSingleShot(true);
    m_nextVisit.callOnTimeout(this, [this] { visit(); });
    m_clock.callOnTimeout(this, &Notebook::remind);
    m_clock.start(reminderInterval);
}

Notebook::Stage Notebook::stage() const
{
    const std::optional<slurm::Job> job = m_tunnel.job();
    if (isOver())
        return job && job->phase() == slurm::Phase::Failed && job->state != "TIMEOUT" ? Stage::Failed : Stage::Ended;
    if (m_tunnel.state() == TunnelState::Reconnecting)
        return Stage::Reconnecting;
    if (m_isStopping || m_hasJupyterEnded || (job && job->state == "COMPLETING"))
        return Stage::Stopping;
    if (m_tunnel.state() == TunnelState::Failed)
        return Stage::Blocked;
    if (!job || job->phase() == slurm::Phase::Waiting || job->state == "SUSPENDED")
        return Stage::Waiting;
    return m_isAnswering ? Stage::Ready : Stage::Starting;
}

std::optional<Error> Notebook::problem() const
{
    const Stage now = stage();
    if (now != Stage::Waiting && now != Stage::Starting && now != Stage::Reconnecting && now != Stage::Blocked)
        return std::nullopt;
    std::optional<Error> problem = m_tunnel.problem();
    return problem || now != Stage::Starting ? problem : m_silence;
}

std::optional<Error> Notebook::warning() const
{
    if (stage() != Stage::Ready)
        return std::nullopt;
    std::optional<Error> other = setupWarning();
    if (isEncrypted())
        return other;
    const QString exposed =
        tr("This notebook is not encrypted: its token and cells cross the cluster's network in clear text.");
    return Error(other ? other->cause + u' ' + exposed : exposed,
                 tr("Save your work and stop it. A notebook that you start from here is encrypted."));
}

std::optional<Error> Notebook::setupWarning() const
{
    if (m_isUnprotected)
        return Error(tr("This Jupyter has no password, so any user of the cluster can run code as you."),
                     tr("Stop it, and start one from here."));
    if (m_server.token.isEmpty())
        return Error(tr("Its log shows no token, so Jupyter will ask for your own token or password."));
    if (!m_server.foreignProgram.isEmpty())
        return Error(tr("The chosen environment has no Jupyter, so its packages may be missing in the notebook."),
                     tr("Install jupyterlab in that environment. This is %1.").arg(m_server.foreignProgram));
    return std::nullopt;
}

QUrl Notebook::localUrl(const QString& page) const
{
    QUrl url("http://127.0.0.1");
    url.setPort(m_tunnel.localPort());
    url.setPath(m_server.basePath + page);
    return url;
}

QUrl Notebook::url() const
{
    QUrl url = localUrl({});
    if (!m_server.token.isEmpty())
        url.setQuery("token=" + QString::fromLatin1(m_server.token.toPercentEncoding()));
    return url;
}

std::optional<Seconds> Notebook::timeLeft() const
{
    const std::optional<slurm::Job> job = m_tunnel.job();
    if (!job || job->state != "RUNNING" || !job->timeUsed || job->timeLimit.value_or(unlimitedTime) == unlimitedTime)
        return std::nullopt;
    return std::max(*job->timeLimit - job->timeUsedAt(QDateTime::currentSecsSinceEpoch()).value_or(0s), 0s);
}

Task<Result<ssh::Destination>> Notebook::locate(slurm::Job job)
{
    const cluster::ClusterPtr cluster = m_tunnel.cluster();
    Result<Server> server = co_await guard(this, findServer(cluster, job));
    const bool hasEnded = !server && server.error().kind == Error::Kind::Cancelled;
    // When Jupyter ends, its job ends too, and the next regular poll could be half a minute away.
    if (!std::exchange(m_hasJupyterEnded, hasEnded) && hasEnded)
        cluster->poller().follow({job.key.group});
    if (!server)
        co_return server.error();

    if (server->address.isEmpty() && server->node == m_server.node)
        server->address = m_server.address;
    if (server->address.isEmpty()) {
        const Result<QString> address = co_await guard(this, tunnels::addressOf(cluster, server->node));
        if (!address)
            co_return address.error();
        server->address = *address;
    }
    if (std::exchange(m_server, *server) != *server)
        m_isAnswering = false;
    ssh::Destination destination =
        tunnels::onNode(*cluster, server->node, server->address, server->port, server->isOnLoopback);
    destination.certificate = server->certificate;
    co_return destination;
}

void Notebook::onTunnelChanged()
{
    const std::optional<slurm::Job> job = m_tunnel.job();
    if (!job || job->phase() != slurm::Phase::Running)
        m_hasJupyterEnded = false;
    m_isStopping = m_isStopping && !isOver();
    if (m_tunnel.state() != TunnelState::Open)
        m_isAnswering = false;
    if (m_tunnel.state() == TunnelState::Reconnecting) {
        m_nextVisit.stop();
        m_pause = {};
    }
    if (m_tunnel.state() == TunnelState::Open && !m_isAnswering && (m_pause == 0ms || !m_nextVisit.isActive()))
        visit();
    emit changed();
}

Task<> Notebook::visit()
{
    if (m_tunnel.state() != TunnelState::Open || std::exchange(m_isVisiting, true))
        co_return;
    const Result<QDateTime> started = co_await guard(this, greet());
    m_isAnswering = started && m_tunnel.state() == TunnelState::Open;
    m_silence = started ? std::nullopt : std::optional(started.error());
    m_pause = m_isAnswering ? 0ms : std::clamp(m_pause * 2, firstRetryPause, visitInterval / 4);
    m_nextVisit.start(m_isAnswering ? visitInterval : m_pause);
    m_isVisiting = false;
    emit changed();
    if (m_isAnswering)
        co_await measureIdleTime(*started);
}

Task<Result<QDateTime>> Notebook::greet()
{
    const bool hasToken = !m_server.token.isEmpty();
    const auto answer = co_await guard(this, m_api.get(localUrl("api/status"), m_server.token));
    if (!answer)
        co_return answer.error();
    const QJsonObject status = QJsonDocument::fromJson(answer->body).object();
    const bool isAdmitted = answer->status == httpOk && status.contains("started");
    m_isUnprotected = isAdmitted && !hasToken;
    if (isAdmitted || (answer->status == httpForbidden && !hasToken))
        co_return QDateTime::fromString(status["started"].toString(), Qt::ISODateWithMs);
    if (answer->status == httpForbidden)
        co_return Error(tr("Jupyter did not accept its token."), tr("Stop this notebook, and start a new one."));
    co_return Error(tr("What listens on port %1 of %2 does not answer as Jupyter does.")
                        .arg(QString::number(m_server.port), m_server.node),
                    tr("Look at the job's log."), tr("HTTP status %1").arg(answer->status));
}

Task<> Notebook::measureIdleTime(QDateTime started)
{
    if (!started.isValid())
        co_return;
    // These requests must not count as activity, or they would prevent a site's own idle shutdown.
    QUrl kernelList = localUrl("api/kernels");
    QUrl terminalList = localUrl("api/terminals");
    kernelList.setQuery("no_track_activity=1");
    terminalList.setQuery("no_track_activity=1");
    const auto kernels = co_await guard(this, m_api.get(kernelList, m_server.token));
    const auto terminals = co_await guard(this, m_api.get(terminalList, m_server.token));
    m_idleTime.reset();
    if (kernels && kernels->status == httpOk) {
        QJsonArray workers = QJsonDocument::fromJson(kernels->body).array();
        for (const QJsonValue terminal : QJsonDocument::fromJson(terminals.valueOr({}).body).array())
            workers.append(terminal);
        // A kernel that was shut down is no longer listed, but its work was activity.
        m_lastActivity = std::max(m_lastActivity, started);
        m_idleTime = idleTimeOf(workers, m_lastActivity, kernels->date);
        if (m_idleTime)
            m_lastActivity = kernels->date.addSecs(-m_idleTime->count());
    }
    emit changed();
}

void Notebook::remind()
{
    if (isOver() || stage() == Stage::Stopping)
        return;
    for (const Reminder reminder : m_reminders.due(timeLeft(), idleTime()))
        emit reminded(reminder);
}

QString Notebook::reminderInWords(Reminder reminder) const
{
    const QString where = tr("job %1 on %2").arg(m_tunnel.jobId(), m_tunnel.cluster()->name());
    if (reminder == Reminder::LongIdle)
        return tr("Nothing has run in %1 for %2, and it still uses your allocation.")
            .arg(where, formatDuration(m_idleTime.value_or(longIdleTime)));
    return tr("Save your work: %1 ends in %2.")
        .arg(where, formatDuration(std::chrono::ceil<std::chrono::minutes>(timeLeft().value_or(0s))));
}

Task<Result<>> Notebook::stop()
{
    const QStringList ids{m_tunnel.jobId()};
    cluster::JobTracker& tracker = m_tunnel.cluster()->jobs();
    if (!m_tunnel.job() && tracker.snapshot()->find(ids.first()))
        co_return Error(Error::Kind::Refused, tr("The job has already ended, and its id is now another job's."));
    // A notebook that has only just been submitted is in no snapshot yet.
    const cluster::SnapshotPtr seenIn = m_tunnel.firstSubmitTime() != 0 ? tracker.snapshot() : nullptr;
    const Result<> cancelled = co_await guard(this, tracker.act(slurm::Action::Cancel, ids, seenIn));
    m_isStopping = cancelled && !isOver();
    emit changed();
    co_return cancelled;
}

Task<Result<QString>> Notebook::readLogTail()
{
    const cluster::ClusterPtr cluster = m_tunnel.cluster();
    const slurm::Job job = m_tunnel.job().value_or(slurm::Job());
    const Result<logs::LogLocation> log = co_await logs::findLog(cluster, job, slurm::Stream::Errors);
    if (!log)
        co_return log.error();
    const Result<logs::Chunk> chunk = co_await logs::readChunk(cluster, log->path, logs::atTail, tailBytes);
    if (!chunk)
        co_return chunk.error();
    const QString text = withoutEscapes(QString::fromUtf8(chunk->bytes)).remove(u'\r').trimmed();
    co_return withoutTokens(text.section(u'\n', chunk->start > 0 ? 1 : 0).section(u'\n', -tailLines));
}

Task<> Notebook::clearRemoteFiles()
{
    const std::optional<slurm::Job> job = m_tunnel.job();
    if (!job || !job->isNotebook() || job->isActive())
        co_return;
    cluster::Connection& connection = m_tunnel.cluster()->connection();
    // Slurm no longer tells the log's path of a job that it has forgotten.
    QByteArray folder = runtimeFolderOf(*job);
    if (folder.isEmpty())
        folder = "./outrigger-" + slurm::addressOf(job->id);
    const auto command = connection.stateScript("notebooks/tidy.sh", {"clear", folder});
    // If this fails, the files are removed after a month.
    std::ignore = co_await connection.run(command);
}

} // namespace outrigger::notebooks
