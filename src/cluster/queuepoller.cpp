#include "cluster/queuepoller.h"

#include "core/logging.h"

namespace outrigger::cluster {
namespace {

constexpr auto pollInterval = 31s;
constexpr int mostDoublings = 2;
/// A job that fails at start-up usually does so within this time.
constexpr auto youngJobAge = 15s;

bool isChanging(const slurm::Job& job)
{
    if (job.phase() == slurm::Phase::Waiting)
        return job.reason.isEmpty() || job.reason == "BeginTime" || job.reason == "Cleaning" || job.reason == "Prolog";
    return job.phase() == slurm::Phase::Running && (job.state != "RUNNING" || job.timeUsed < youngJobAge);
}

} // namespace

QueuePoller::QueuePoller(Connection& connection, JobTracker& tracker)
    : m_connection(connection)
    , m_tracker(tracker)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &QueuePoller::onTimer);
    connect(&tracker, &JobTracker::actedOn, this, &QueuePoller::follow);
    connect(&tracker, &JobTracker::everyoneWanted, this, [this] { follow({}); });
    connect(&connection, &Connection::stateChanged, this, [this] {
        if (m_isStarted)
            start();
    });
}

void QueuePoller::start()
{
    m_isStarted = true;
    m_isFollowUpDue = false;
    m_timer.start(0ms);
}

void QueuePoller::follow(const QList<slurm::GroupId>& groups)
{
    if (!m_isStarted || !m_connection.isConnected())
        return;
    if (m_followUps.isEmpty())
        m_followed.clear();
    m_followed.unite({groups.begin(), groups.end()});
    m_followUps = {2s, 4s, 9s};
    poll();
}

void QueuePoller::onTimer()
{
    if (!m_connection.isConnected())
        return;
    if (std::exchange(m_isFollowUpDue, false) || m_queueBudget.take())
        poll();
    else
        m_timer.start(m_queueBudget.timeToNext());
}

Task<> QueuePoller::poll()
{
    m_timer.stop();
    const Result<> read = co_await guard(this, m_tracker.refresh());
    // A reconnect in the meantime has already scheduled the next poll.
    if (!read && read.error().kind == Error::Kind::Disconnected && m_timer.isActive())
        co_return;

    m_failures = read ? 0 : m_failures + 1;
    m_isFollowUpDue = read && !m_followUps.isEmpty() && isFollowedUnsettled();
    if (!m_isFollowUpDue)
        m_followUps.clear();
    m_timer.start(m_isFollowUpDue ? m_followUps.takeFirst()
                                  : pollInterval * (1 << std::clamp(m_failures - 1, 0, mostDoublings)));
    qCDebug(queueLog) << "The next look is in" << m_timer.interval() << "ms";

    while (read && m_connection.isConnected() && m_tracker.isBehind() && m_catchUpBudget.take())
        co_await guard(this, m_tracker.catchUp());
}

bool QueuePoller::isFollowedUnsettled() const
{
    const SnapshotPtr snapshot = m_tracker.snapshot();
    return std::ranges::any_of(m_followed, [&](const slurm::GroupId& id) {
        const JobGroup* group = snapshot->group(id);
        return group && std::ranges::any_of(group->members, isChanging);
    });
}

} // namespace outrigger::cluster
