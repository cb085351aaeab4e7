#include "health/nodereader.h"

#include "health/nodemap.h"
#include "slurm/queue.h"

namespace outrigger::health {

Task<Result<QList<slurm::Node>>> readNodes(cluster::ClusterPtr cluster)
{
    const slurm::NodeQuery query;
    const Result<QByteArray> output = co_await cluster->connection().slurm(query.command());
    if (!output)
        co_return output.error();
    const auto parse = [query, text = *output, groups = cluster->connection().facts().groups] {
        return query.parse(text, groups);
    };
    co_return co_await inBackground(parse);
}

Task<Result<QList<slurm::Job>>> readJobsOn(cluster::ClusterPtr cluster, QString node)
{
    const slurm::QueueQuery query(slurm::QueueQuery::Users::Everyone);
    const QByteArrayList command = query.command() << "--nodelist=" + node.toUtf8();
    const Result<QByteArray> output = co_await cluster->connection().slurm(command);
    if (!output)
        co_return output.error();
    Result<QList<slurm::Job>> jobs = query.parse(*output, QDateTime::currentSecsSinceEpoch());
    if (jobs)
        jobs->removeIf([](const slurm::Job& job) { return job.phase() != slurm::Phase::Running; });
    co_return jobs;
}

Task<Result<Site>> readSite(cluster::ClusterPtr cluster)
{
    const Result<> loaded = co_await cluster->facts().load();
    if (!loaded)
        co_return loaded.error();
    const auto facts = cluster->facts().current();
    const Result<QList<slurm::Node>> nodes = co_await readNodes(cluster);
    if (!nodes)
        co_return nodes.error();
    co_return Site{cluster->profile(), facts ? facts : std::make_shared<slurm::Facts>(), *nodes,
                   cluster->connection().facts().stateFolder};
}

NodeWatcher::NodeWatcher(cluster::ClusterPtr cluster, QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, [this] {
        if (m_cluster->paneBudget().take())
            refresh();
        else
            schedule();
    });
    connect(&m_cluster->connection(), &cluster::Connection::stateChanged, this, [this] {
        if (m_problem && m_cluster->connection().isConnected())
            m_fresh = {};
        schedule();
        emit changed();
    });
}

void NodeWatcher::setWatching(bool isWatching)
{
    m_isWatching = isWatching;
    // The user has just opened the map, and another pane may have used up the budget.
    if (isWatching && !m_updatedAt.isValid() && m_fresh.hasExpired() && m_cluster->connection().isConnected()) {
        m_cluster->paneBudget().take();
        refresh();
    }
    schedule();
}

void NodeWatcher::schedule()
{
    if (!m_isWatching || m_isReading || !m_cluster->connection().isConnected())
        m_timer.stop();
    else
        m_timer.start(
            std::max(std::chrono::milliseconds(m_fresh.remainingTime()), m_cluster->paneBudget().timeToNext()));
}

Task<> NodeWatcher::refresh()
{
    constexpr auto interval = 31s;
    if (std::exchange(m_isReading, true))
        co_return;
    m_timer.stop();
    const Result<QList<slurm::Node>> nodes = co_await guard(this, readNodes(m_cluster));
    m_isReading = false;
    m_fresh.setRemainingTime(interval);
    m_problem = nodes ? std::nullopt : std::optional(nodes.error());
    if (nodes) {
        m_nodes = *nodes;
        m_freeGpus = freeGpusInWords(tallyGpus(m_nodes));
        m_updatedAt = QDateTime::currentDateTimeUtc();
    }
    schedule();
    emit changed();
}

} // namespace outrigger::health
