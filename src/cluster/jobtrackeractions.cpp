// The part of JobTracker that cancels, holds and changes jobs.

#include "cluster/jobnames.h"
#include "cluster/jobtracker.h"
#include "core/tr.h"

namespace outrigger::cluster {

using slurm::GroupId;

Task<Result<>> JobTracker::act(slurm::Action action, QStringList ids, SnapshotPtr seenIn)
{
    const QStringList cancelledBefore = m_cancelled;
    const MakeCommand makeCommand = [this, action](const QStringList& some) {
        // Noted first, since a query that is already queued may see the result before we hear of it.
        if (action == slurm::Action::Cancel)
            m_cancelled += some;
        return slurm::actionCommand(action, some);
    };
    const Result<> done = co_await runOn(ids, seenIn, makeCommand);
    if (!done)
        m_cancelled = cancelledBefore;
    co_return done;
}

Task<Result<>> JobTracker::change(slurm::JobChange change, QStringList ids, SnapshotPtr seenIn)
{
    return runOn(std::move(ids), std::move(seenIn),
                 [change](const QStringList& some) { return slurm::changeCommand(change, some); });
}

Task<Result<>> JobTracker::cancelFor(QList<slurm::Purpose> purposes)
{
    // Only scancel's own refusal may come back as `Refused`, which callers take for a job that has just ended.
    const auto unread = [](const Error& error) { return Error(error.cause, error.advice, error.detail); };
    const Result<> read = co_await refresh();
    if (!read)
        co_return unread(read.error());
    QStringList ids;
    for (const slurm::Purpose& purpose : std::as_const(purposes)) {
        const JobGroup* group = m_snapshot->groupFor(purpose);
        if (!group || !group->isActive())
            continue;
        if (m_unreadClusters.contains(group->id.cluster))
            co_return unread(m_unreadClusters.value(group->id.cluster));
        ids.append(group->id.text());
    }
    co_return co_await act(slurm::Action::Cancel, ids);
}

Task<Result<>> JobTracker::runOn(QStringList ids, SnapshotPtr seenIn, MakeCommand makeCommand)
{
    QList<GroupId> groups;
    for (const QString& id : std::as_const(ids)) {
        const std::optional<slurm::TypedId> typed = slurm::TypedId::parse(id);
        if (!typed)
            co_return notAJobId(id);
        groups.append(typed->key.group);
    }
    if (groups.isEmpty())
        co_return success();
    Result<> done;
    if (seenIn)
        done = co_await checkUnchanged(groups, seenIn);
    if (!done)
        co_return done;

    const QList<QStringList> lists = slurm::splitByCluster(ids);
    for (const QStringList& list : lists) {
        const QByteArrayList command = makeCommand(list);
        const Result<QByteArray> output = co_await guard(this, m_connection.slurm(command));
        if (!output)
            done = output.error();
    }
    for (const GroupId& group : std::as_const(groups))
        m_clustersWanted.insert(group.cluster);
    emit actedOn(groups);
    co_return done;
}

Task<Result<>> JobTracker::checkUnchanged(QList<GroupId> groups, SnapshotPtr seenIn)
{
    for (const GroupId& group : std::as_const(groups))
        m_clustersWanted.insert(group.cluster);
    const Result<> read = co_await refresh();
    if (!read)
        co_return read;
    for (const GroupId& group : std::as_const(groups)) {
        if (m_unreadClusters.contains(group.cluster))
            co_return m_unreadClusters.value(group.cluster);
        if (const JobGroup* seen = findGroup(seenIn->mine, group); seen && !isListed(seen->identity())) {
            co_return Error(Error::Kind::NotFound,
                            Tr::tr("Job %1 has left the queue, so nothing was done.").arg(group.text()),
                            Tr::tr("Its id may now be another job's. Choose again from the list as it is now."));
        }
    }
    co_return success();
}

} // namespace outrigger::cluster
