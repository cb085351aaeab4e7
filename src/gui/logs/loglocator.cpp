#include "gui/logs/loglocator.h"

#include "history/joblog.h"
#include "history/pastsubmission.h"
#include "services/clusterservices.h"

namespace outrigger::gui {
namespace {

constexpr std::chrono::milliseconds firstPauseBetweenLooks = 1s;
constexpr std::chrono::milliseconds longestPauseBetweenLooks = 60s;

} // namespace

LogLocator::LogLocator(Context& context, QObject* parent)
    : QObject(parent)
    , m_context(context)
{
    m_nextLook.setSingleShot(true);
    m_nextLook.callOnTimeout(this, &LogLocator::retry);
}

void LogLocator::setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job)
{
    const bool isSameJob = cluster == m_cluster && job.isSameJob(m_job);
    const auto attemptOf = [](const slurm::Job& each) {
        return std::tuple(each.restarts, each.nodeList, each.state, each.stdOut, each.stdErr);
    };
    const bool isSameAttempt = isSameJob && attemptOf(job) == attemptOf(m_job);
    m_cluster = cluster;
    m_job = job;
    if (isSameAttempt)
        return;
    m_replies.renew();
    m_isLooking = false;
    m_problem.reset();
    m_nextLook.stop();
    m_nextLook.setInterval(firstPauseBetweenLooks);
    // The same job's log stays on screen until another has been found.
    for (logs::LogLocation& log : m_logs)
        log = {isSameJob ? log.path : QByteArray()};
    if (!cluster || !slurm::mayHaveLog(job))
        return;
    connect(&cluster->connection(), &cluster::Connection::stateChanged, m_replies.get(), [this] { retry(); });
    look();
}

void LogLocator::retry()
{
    if (m_cluster && !m_isLooking && !std::ranges::all_of(m_logs, &logs::LogLocation::isSettled))
        look();
}

Task<> LogLocator::look()
{
    m_isLooking = true;
    const history::JobHistoryPtr jobHistory = m_context.servicesOf(m_cluster).history();
    const slurm::Job job = co_await guard(m_replies.get(), history::withLogPaths(jobHistory, m_job));
    const Result<logs::LogLocation> output =
        co_await guard(m_replies.get(), history::findJobLog(jobHistory, job, slurm::Stream::Output));
    Result<logs::LogLocation> errors = output;
    if (slurm::hasErrorLog(job))
        errors = co_await guard(m_replies.get(), history::findJobLog(jobHistory, job, slurm::Stream::Errors));
    m_isLooking = false;
    m_logs = {output.valueOr({m_logs[0].path}), errors.valueOr({m_logs[1].path})};
    m_problem.reset();
    if (!output || !errors)
        m_problem = output ? errors.error() : output.error();
    // Shared file systems can show new files late.
    if (m_job.phase() == slurm::Phase::Running)
        m_nextLook.start(std::min(m_nextLook.intervalAsDuration() * 3 / 2, longestPauseBetweenLooks));
    emit changed();
}

} // namespace outrigger::gui
