#include "cluster/jobgroup.h"

#include "core/tr.h"
#include "slurm/neverstarts.h"

#include <QHash>

#include <numeric>

namespace outrigger::cluster {

using slurm::Job;
using slurm::JobId;
using slurm::Phase;

namespace {

void addMember(JobGroup& group, Job job)
{
    const Phase phase = job.phase();
    group.counts[size_t(phase)] += job.key.count;
    // An array still runs while one task does, even if an earlier one is ending.
    if (!group.members.isEmpty()
        && (phase < group.phase() || (job.state == u"RUNNING" && group.lead().state != u"RUNNING")))
        group.leadIndex = group.members.size();
    group.members.append(std::move(job));
}

} // namespace

JobGroup JobGroup::of(QList<Job> jobs)
{
    JobGroup group{jobs.first().key.group};
    group.members.reserve(jobs.size());
    for (Job& job : jobs)
        addMember(group, std::move(job));
    return group;
}

int JobGroup::total() const
{
    return std::accumulate(counts.begin(), counts.end(), 0);
}

const Job* JobGroup::find(const JobId& key) const
{
    if (key.kind == JobId::Kind::Plain)
        return &lead();
    const Job* holder = nullptr;
    for (const Job& job : members) {
        if (job.key.kind == key.kind && job.key.index == key.index)
            return &job;
        if (job.key.kind == JobId::Kind::TaskRange && std::ranges::binary_search(slurm::tasksOf(job.id), key.index))
            holder = &job;
    }
    return holder;
}

QList<Job> takeEarlierJobs(QList<Job>& jobs)
{
    QHash<slurm::GroupId, std::pair<bool, qint64>> holders;
    for (const Job& job : std::as_const(jobs)) {
        std::pair<bool, qint64>& holder = holders[job.key.group];
        holder = std::max(holder, std::pair(job.isActive(), job.firstSubmitTime));
    }
    const auto isEarlier = [&](const Job& job) { return job.firstSubmitTime != holders.value(job.key.group).second; };
    QList<Job> earlier;
    std::ranges::copy_if(std::as_const(jobs), std::back_inserter(earlier), isEarlier);
    for (Job& job : earlier)
        job.isIdReused = true;
    if (!earlier.isEmpty())
        jobs.removeIf(isEarlier);
    return earlier;
}

QList<JobGroup> groupJobs(QList<Job> jobs)
{
    std::vector<Job*> order;
    order.reserve(jobs.size());
    for (Job& job : jobs)
        order.push_back(&job);
    std::ranges::sort(order, {}, [](const Job* job) { return std::tie(job->key.group, job->key.index); });

    QList<JobGroup> groups;
    for (auto at = order.begin(); at != order.end(); ++at) {
        Job* job = *at;
        if (groups.isEmpty() || groups.last().id != job->key.group) {
            const auto isMember = [job](const Job* other) { return other->key.group == job->key.group; };
            groups.append(JobGroup{job->key.group});
            groups.last().members.reserve(std::find_if_not(at, order.end(), isMember) - at);
        }
        addMember(groups.last(), std::move(*job));
    }
    return groups;
}

const JobGroup* findGroup(const QList<JobGroup>& groups, const slurm::GroupId& id)
{
    const auto found = std::ranges::lower_bound(groups, id, {}, &JobGroup::id);
    return found != groups.end() && found->id == id ? &*found : nullptr;
}

QString countsInWords(const JobGroup& group)
{
    const std::pair<Phase, QString> phrases[] = {
        {Phase::Done, Tr::tr("%1 done")},           {Phase::Running, Tr::tr("%1 running")},
        {Phase::Waiting, Tr::tr("%1 waiting")},     {Phase::Failed, Tr::tr("%1 failed")},
        {Phase::Cancelled, Tr::tr("%1 cancelled")}, {Phase::Unknown, Tr::tr("%1 unknown")}};
    QStringList parts;
    const int unable = slurm::countThatCannotStart(group.members);
    if (unable > 0)
        parts.append(Tr::tr("%1 cannot start").arg(unable));
    for (const auto& [phase, phrase] : phrases) {
        if (const int count = group.count(phase) - (phase == Phase::Waiting ? unable : 0); count > 0)
            parts.append(phrase.arg(count));
    }
    return parts.join(Tr::tr(", "));
}

QList<JobEvent> eventsBetween(const QList<JobGroup>& before, const QList<JobGroup>& after)
{
    QList<JobEvent> events;
    for (const JobGroup& group : after) {
        const JobGroup* old = findGroup(before, group.id);
        if (old && old->identity() != group.identity())
            old = nullptr;
        if (old && !old->isActive() && !group.isActive())
            continue;
        const bool hadStarted =
            old && old->isActive() && old->count(Phase::Waiting) + old->count(Phase::Cancelled) < old->total();
        if (!group.isActive())
            events.append({JobEvent::Kind::Ended, group});
        else if (group.count(Phase::Failed) > 0 && (!old || old->count(Phase::Failed) == 0))
            events.append({JobEvent::Kind::FirstTaskFailed, group});
        else if (group.phase() == Phase::Running && !hadStarted)
            events.append({JobEvent::Kind::Started, group});
    }
    return events;
}

} // namespace outrigger::cluster
