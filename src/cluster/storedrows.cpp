#include "cluster/storedrows.h"

#include "cluster/jobattempts.h"

namespace outrigger::cluster {

using slurm::GroupId;
using slurm::Job;

QSet<GroupId> groupsToReload(const QList<Job>& live, const QList<JobGroup>& known)
{
    QSet<GroupId> groups;
    TaskIndex liveTasks;
    for (const Job& job : live) {
        liveTasks.add(job);
        const JobGroup* group = findGroup(known, job.key.group);
        if (group ? group->isArray() && group->count(slurm::Phase::Unknown) > 0 : job.restarts > 0 || job.key.isArray())
            groups.insert(job.key.group);
    }
    for (const JobGroup& group : known) {
        const auto lostWaitingTasks = [&](const Job& job) {
            return job.phase() == slurm::Phase::Waiting && !liveTasks.split(job).second.empty();
        };
        if (group.isArray() && std::ranges::any_of(group.members, lostWaitingTasks))
            groups.insert(group.id);
    }
    return groups;
}

QList<Job> withEachTaskOnce(const QList<Job>& stored)
{
    QList<Job> jobs;
    TaskIndex listed;
    QList<Job> surestFirst = stored;
    std::ranges::stable_sort(surestFirst, {}, [](const Job& job) {
        return std::pair(job.phase() == slurm::Phase::Unknown, job.isActive());
    });
    for (const Job& job : std::as_const(surestFirst)) {
        if (!job.key.isArray())
            jobs.append(job);
        else if (const slurm::Tasks tasks = listed.split(job).second; !tasks.empty())
            listed.add(jobs.emplaceBack(narrowedTo(job, tasks)));
    }
    return jobs;
}

QList<Job> withGroupsReplaced(QList<Job> jobs, const QList<Job>& replacements)
{
    QSet<GroupId> groups;
    for (const Job& job : replacements)
        groups.insert(job.key.group);
    jobs.removeIf([&](const Job& job) { return groups.contains(job.key.group); });
    return jobs + replacements;
}

} // namespace outrigger::cluster
