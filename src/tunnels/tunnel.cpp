#include "tunnels/tunnel.h"

#include "core/logging.h"
#include "core/tr.h"

namespace outrigger::tunnels {
namespace {

constexpr std::chrono::milliseconds shortestPause = 500ms;
constexpr std::chrono::milliseconds longestPause = 10s;
constexpr auto localPortPause = 3s;
constexpr auto longestHold = 60s;
constexpr size_t mostHeld = 400;
/// While no connection is open, a secret is sent only if the service and the job were confirmed this recently.
constexpr qint64 trustedLocationSeconds = 3;
constexpr qint64 trustedQueueSeconds = 45;

constexpr auto runningState = "RUNNING"_L1;

QDateTime wallClock()
{
    return QDateTime::currentDateTimeUtc();
}

} // namespace

Task<Result<>> checkForwardingAllowed(cluster::ClusterPtr cluster)
{
    ssh::Session* session = cluster->connection().session();
    if (!session)
        co_return Error(Error::Kind::Disconnected, Tr::tr("%1 is not connected.").arg(cluster->name()),
                        Tr::tr("Log in to it first."));
    // The server checks its policy first, and nothing can listen on port 0.
    co_return co_await session->testForwarding("127.0.0.1", 0);
}

Tunnel::Tunnel(cluster::ClusterPtr cluster, Route route, QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
    , m_route(std::move(route))
    , m_listener(std::bind_front(&Tunnel::accept, this))
    , m_pause(shortestPause)
{
    noticeJob();
    const bool isListed = job() && !m_cluster->jobs().snapshot()->staleBecause;
    m_doubtedSince = wallClock().addSecs(isListed ? -trustedQueueSeconds : 0);
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, [this] { review(); });
    connect(&m_cluster->connection(), &cluster::Connection::stateChanged, this, &Tunnel::onLoginChanged);
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, [this] { review(); });
}

Tunnel::~Tunnel()
{
    m_connections.request_stop();
}

Result<> Tunnel::listen(quint16 localPort)
{
    m_isStarted = true;
    Result<> listening = m_listener.listen(localPort);
    review();
    return listening;
}

std::optional<Error> Tunnel::problem() const
{
    const bool isRefusalCurrent = m_traffic->connections == 0 && m_traffic->received == m_receivedAtRefusal;
    if (m_problem || !isRefusalCurrent || (m_state != State::Open && m_state != State::Waiting))
        return m_problem;
    return m_refusal;
}

std::optional<slurm::Job> Tunnel::job() const
{
    const cluster::SnapshotPtr snapshot = m_cluster->jobs().snapshot();
    const std::optional<slurm::JobId> key = slurm::JobId::parse(m_route.job);
    const cluster::JobGroup* own = key ? cluster::findGroup(snapshot->mine, key->group) : nullptr;
    const bool isOwn = own && (m_firstSubmitTime == 0 || own->identity().firstSubmitTime == m_firstSubmitTime);
    const slurm::Job* found = isOwn ? own->find(*key) : nullptr;
    return found ? std::optional(*found) : std::nullopt;
}

void Tunnel::accept(std::shared_ptr<ssh::LocalSocket> socket)
{
    // While one connection lives, the process that we located still holds the port.
    if (m_route.carriesSecret && m_traffic->connections == 0 && m_confirmedAt.isValid()
        && m_confirmedAt.secsTo(wallClock()) >= trustedLocationSeconds)
        requireConfirmation(wallClock().addSecs(-trustedQueueSeconds));

    if (m_state == State::Open && m_confirmedAt.isValid()) {
        carry(std::move(socket));
    } else if (m_state != State::Failed && m_held.size() < mostHeld) {
        QTimer::singleShot(longestHold, this, [this, held = std::weak_ptr(socket)] { m_held.remove(held.lock()); });
        m_held.push_back(std::move(socket));
        if (m_state == State::Open)
            review();
    }
}

Task<> Tunnel::carry(std::shared_ptr<ssh::LocalSocket> socket)
{
    ssh::Session* session = m_cluster->connection().session();
    if (!session || !m_destination)
        co_return;
    const std::stop_token stop = m_connections.get_token();
    const Result<> carried = co_await guard(this, session->forward(socket, *m_destination, m_traffic, stop));
    if (carried || stop.stop_requested() || carried.error().kind == Error::Kind::Disconnected)
        co_return;

    qCDebug(tunnelsLog).noquote() << "Port" << m_listener.port() << "lost a client." << carried.error().cause;
    m_refusal = carried.error();
    m_receivedAtRefusal = m_traffic->received;
    if (m_route.carriesSecret)
        requireConfirmation(wallClock());
    emit changed();
    review();
}

void Tunnel::onLoginChanged()
{
    requireConfirmation(wallClock());
    m_isQueryOwed = true;
    m_isForwardingAllowed = false;
    m_finalRefusal.reset();
    m_pause = shortestPause;
    review();
}

void Tunnel::requireConfirmation(const QDateTime& since)
{
    ++m_doubts;
    m_confirmedAt = {};
    m_doubtedSince = std::max(m_doubtedSince, since);
}

void Tunnel::cutConnections()
{
    std::exchange(m_connections, {}).request_stop();
    m_confirmedAt = {};
    m_refusal.reset();
}

Task<> Tunnel::review()
{
    m_isReviewDue = true;
    if (!m_isStarted || std::exchange(m_isReviewing, true))
        co_return;
    while (std::exchange(m_isReviewDue, false))
        co_await guard(this, advance());
    m_isReviewing = false;
}

Task<> Tunnel::advance()
{
    m_retry.stop();
    noticeJob();
    const bool isConnected = m_cluster->connection().isConnected();
    if (isConnected && !isQueueFresh() && (std::exchange(m_isQueryOwed, false) || m_cluster->paneBudget().take())) {
        m_isReviewDue = true;
        std::ignore = co_await guard(this, m_cluster->jobs().refresh());
        co_return;
    }
    const bool isKnown = isConnected && isQueueFresh();
    if (isKnown)
        noticeNewRun();
    if (isKnown ? m_run.isEmpty() : m_state == State::Closed) {
        m_listener.close();
        enter(State::Closed);
        co_return;
    }

    const Result<> listening = m_listener.isListening() ? success() : m_listener.listen(m_listener.port());
    if (!listening) {
        m_retry.start(localPortPause);
        enter(State::Failed, listening.error());
    } else if (!isConnected) {
        enter(State::Reconnecting);
    } else if (!isKnown) {
        enter(m_state == State::Reconnecting ? m_state : State::Waiting, m_cluster->jobs().snapshot()->staleBecause);
    } else if (!m_run.startsWith(runningState)) {
        enter(State::Waiting);
    } else if (m_confirmedAt.isValid()) {
        enter(State::Open);
    } else if (m_finalRefusal) {
        enter(State::Failed, m_finalRefusal);
    } else {
        co_await confirm();
    }
}

Task<> Tunnel::confirm()
{
    const int doubtsBefore = m_doubts;
    const Result<ssh::Destination> found = co_await guard(this, locate());
    noticeNewRun();
    if (m_doubts != doubtsBefore) {
        m_isReviewDue = true;
    } else if (found) {
        if (m_destination != *found)
            cutConnections();
        qCDebug(tunnelsLog).noquote() << "Port" << m_listener.port() << "leads to" << found->host << "port"
                                      << found->port;
        m_destination = *found;
        m_confirmedAt = wallClock();
        m_pause = shortestPause;
        enter(State::Open);
    } else if (found.error().kind == Error::Kind::Refused) {
        m_finalRefusal = found.error();
        enter(State::Failed, m_finalRefusal);
    } else {
        m_retry.start(std::exchange(m_pause, std::min(m_pause * 9 / 8, longestPause)));
        enter(State::Waiting, found.error().cause.isEmpty() ? std::nullopt : std::optional(found.error()));
    }
}

bool Tunnel::isQueueFresh() const
{
    const QDateTime readAt = m_cluster->jobs().snapshot()->updatedAt;
    return m_route.job.isEmpty() || (readAt.isValid() && readAt > m_doubtedSince);
}

void Tunnel::noticeJob()
{
    const bool hasLooked = m_cluster->jobs().snapshot()->updatedAt.isValid();
    if (const std::optional<slurm::Job> now = job(); now && now->isActive() && hasLooked)
        m_firstSubmitTime = now->firstSubmitTime;
}

void Tunnel::noticeNewRun()
{
    QString run;
    if (m_route.job.isEmpty())
        run = runningState;
    else if (const std::optional<slurm::Job> now = job(); now && now->isActive())
        run = QStringList{now->state, now->batchHost, QString::number(now->restarts)}.join(u' ');
    if (std::exchange(m_run, run) == run)
        return;
    ++m_doubts;
    m_finalRefusal.reset();
    m_pause = shortestPause;
    cutConnections();
}

Task<Result<ssh::Destination>> Tunnel::locate()
{
    if (!m_isForwardingAllowed) {
        const Result<> allowed = co_await guard(this, checkForwardingAllowed(m_cluster));
        if (!allowed)
            co_return allowed.error();
        m_isForwardingAllowed = true;
    }
    const slurm::Job running = job().value_or(slurm::Job());
    co_return co_await m_route.locate(running);
}

void Tunnel::enter(State state, std::optional<Error> problem)
{
    const Error why = problem.value_or(Error());
    if (state != m_state || why.cause != m_problem.value_or(Error()).cause) {
        constexpr std::array names{"is waiting.", "is open.", "is reconnecting.", "has failed.", "is closed."};
        qCDebug(tunnelsLog).noquote() << "Port" << m_listener.port() << names.at(size_t(state)) << why.cause;
    }
    m_state = state;
    m_problem = std::move(problem);
    if (state == State::Open) {
        for (const auto& socket : std::exchange(m_held, {}))
            carry(socket);
    } else if (state == State::Failed || state == State::Closed) {
        m_held.clear();
    }
    emit changed();
}

} // namespace outrigger::tunnels
