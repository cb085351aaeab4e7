// The part of JobTracker that finds the job that a user names.

#include "cluster/jobattempts.h"
#include "cluster/jobnames.h"
#include "cluster/jobtracker.h"
#include "core/text.h"
#include "core/tr.h"

namespace outrigger::cluster {

using slurm::GroupId;
using slurm::Identity;
using slurm::Job;
using slurm::JobId;

Task<Result<slurm::TypedId>> JobTracker::resolve(slurm::TypedId typed)
{
    const bool isClusterNamed = !typed.key.group.cluster.isEmpty();
    const Result<GroupId> group = co_await guard(this, withoutDefaultCluster(m_connection, typed.key.group));
    if (!group)
        co_return group.error();
    typed.key.group = *group;
    typed.id = slurm::idOn(group->cluster, typed.id);
    if (!group->cluster.isEmpty() && !m_listedGroups.contains(*group)) {
        m_clustersWanted.insert(group->cluster);
        std::ignore = co_await refresh();
        if (m_unreadClusters.contains(group->cluster) && !m_snapshot->group(*group))
            co_return m_unreadClusters.value(group->cluster);
    }

    QStringList ids = idsMeantBy(typed, isClusterNamed, m_snapshot->mine);
    if (ids.size() == 1) {
        typed.id = ids.first();
        typed.key = JobId::parse(typed.id).value_or(typed.key);
    }
    if (ids.size() <= 1)
        co_return typed;
    const Result<QString> ownName = co_await guard(this, defaultClusterName(m_connection));
    for (QString& id : ids) {
        const QString cluster = slurm::clusterOf(id);
        const Job* job = m_snapshot->find(id);
        id = Tr::tr("%1 (%2)").arg(slurm::idOn(cluster.isEmpty() ? ownName.valueOr({}) : cluster, id),
                                   job ? displayText(job->name) : QString());
    }
    co_return Error(Error::Kind::Refused, Tr::tr("You have a job %1 on more than one Slurm cluster.").arg(typed.id),
                    Tr::tr("Name the one that you mean: %1.").arg(ids.join(Tr::tr(" or "))));
}

Task<Result<Job>> JobTracker::lookUp(QString id)
{
    const std::optional<JobId> key = JobId::parse(id);
    if (!key)
        co_return notAJobId(id);
    const Job* job = m_snapshot->find(id);
    if (job && job->state != slurm::forgottenState && job->areAttemptsKnown()
        && (job->isActive() || m_listedGroups.contains(key->group)))
        co_return *job;

    const QList<GroupId> groups{key->group};
    const Result<QList<Job>> records = co_await settle(groups);
    if (const Job* settled = m_snapshot->find(id))
        co_return *settled;
    if (!records && records.error().kind != Error::Kind::NotFound)
        co_return records.error();

    QList<Job> accounted = joinAttempts(records.valueOr({}), m_known);
    std::ranges::stable_sort(accounted, {}, &Job::firstSubmitTime);
    // A task or a part also has a number of its own.
    if (key->kind == JobId::Kind::Plain && !accounted.isEmpty() && accounted.last().key.group != key->group)
        co_return accounted.last();
    const Identity latest = accounted.isEmpty() ? Identity() : accounted.last().identity();
    // The parts of a heterogeneous job can be submitted a second apart.
    accounted.removeIf([&](const Job& record) { return record.firstSubmitTime < latest.firstSubmitTime - 1; });
    const QueueSnapshot past{groupJobs(accounted)};
    if (const Job* found = past.find(id))
        co_return *found;
    co_return Error(Error::Kind::NotFound, Tr::tr("Job %1 is not in the queue, and there is no record of it.").arg(id),
                    Tr::tr("Check the id and the cluster."));
}

} // namespace outrigger::cluster
