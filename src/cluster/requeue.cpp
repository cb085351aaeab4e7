#include "cluster/requeue.h"

namespace outrigger::cluster {
namespace {

/// Slurm holds a requeued job back for about two minutes.
constexpr auto longestPauseAfterRequeue = 32s;

/// Adds an id for each task of a range, since the queue lists requeued tasks one by one.
QSet<QString> singleIds(const QStringList& ids)
{
    QSet<QString> single(ids.begin(), ids.end());
    for (const QString& id : ids) {
        for (const int task : slurm::tasksOf(id))
            single.insert(slurm::idOn(slurm::clusterOf(id), id.section(u'_', 0, 0) + u'_' + QString::number(task)));
    }
    return single;
}

bool isAmong(const QSet<QString>& ids, const QString& id)
{
    const std::optional<slurm::JobId> key = slurm::JobId::parse(id);
    return ids.contains(id) || (key && ids.contains(key->group.text()));
}

bool isStillStopping(const QueueSnapshot& queue, const QSet<QString>& ids)
{
    return std::ranges::any_of(queue.mine, [&](const JobGroup& group) {
        return std::ranges::any_of(group.members, [&](const slurm::Job& job) {
            return job.phase() == slurm::Phase::Running && isAmong(ids, job.id);
        });
    });
}

} // namespace

Task<Result<>> requeueOffAvoidedNodes(ClusterPtr cluster, QStringList ids, SnapshotPtr seenIn)
{
    // Slurm reports an error if one job cannot be requeued, but still requeues the others.
    const Result<> requeued = co_await cluster->jobs().act(slurm::Action::Requeue, ids, seenIn);
    if (cluster->avoided().names().isEmpty() || (!requeued && requeued.error().kind != Error::Kind::Refused))
        co_return requeued;

    const QSet<QString> single = singleIds(ids);
    // Only a job that waits can be changed.
    for (auto pause = 1s; pause <= longestPauseAfterRequeue; pause *= 2) {
        const Result<> read = co_await cluster->jobs().refresh();
        if (!requeued || (read && !isStillStopping(*cluster->jobs().snapshot(), single)))
            break;
        co_await delay(pause);
    }
    Result<QList<AvoidedNodes::Update>> updates = co_await cluster->avoided().updatesForWaitingJobs();
    if (!updates)
        co_return updates.error();
    updates->removeIf([&](const AvoidedNodes::Update& update) { return !isAmong(single, update.job); });
    const Result<> applied = co_await cluster->avoided().apply(*updates);
    co_return requeued ? applied : requeued;
}

} // namespace outrigger::cluster
