// The part of Run that joins its record with the queue.
#include "core/text.h"
#include "core/tr.h"
#include "projects/run.h"
#include "slurm/plainwords.h"

namespace outrigger::projects {

namespace {

void applyOwnNotes(slurm::Job& job, const Run::TaskNotes& task)
{
    job.state = slurm::forgottenState.toString();
    job.startTime = task.startTime;
    job.nodeList = task.nodeList;
    job.endTime = task.endTime;
    job.timeUsed = task.endTime ? std::optional(Seconds(*task.endTime - task.startTime)) : std::nullopt;
    job.exitCode = task.exitCode;
    if (task.exitCode)
        job.state = task.exitCode == 0 ? u"COMPLETED"_s : u"FAILED"_s;
}

/// Makes up the rows of a job that the queue has not shown, from the tasks that it was given or has noted.
QList<slurm::Job> unseenJobs(const Run& run, const Batch& batch, const slurm::GroupId& group, slurm::Job job)
{
    QStringList ids;
    for (const int task : batch.tasks)
        ids.append(slurm::JobId::ofTasks(group, {task - batch.offset}));
    const QString number = QString::number(group.number);
    for (auto task = run.tasks.lowerBound(number + u'_');
         batch.tasks.empty() && task != run.tasks.cend() && task.key().startsWith(number + u'_'); ++task)
        ids.append(slurm::idOn(group.cluster, task.key()));
    QList<slurm::Job> jobs;
    for (const QString& id : ids.isEmpty() ? QStringList{group.text()} : ids) {
        job.setId(id);
        jobs.append(job);
    }
    std::ranges::sort(jobs, {}, [](const slurm::Job& each) { return each.key.index; });
    return jobs;
}

QList<slurm::Job> rowsOfJob(const Run& run, const Batch& batch, int place, const cluster::QueueSnapshot& queue)
{
    const Batch::Job sent = batch.jobs.value(place);
    const slurm::Purpose purpose = run.purpose(batch.partFor(place));
    const auto isOurs = [&](const slurm::Job& each) {
        return each.key.group == sent.id && (each.purpose == purpose || each.workDir == run.folder);
    };
    QList<slurm::Job> jobs;
    if (const cluster::JobGroup* group = cluster::findGroup(queue.mine, sent.id); group && isOurs(group->first()))
        jobs = group->members;
    else
        std::ranges::copy_if(queue.earlier, std::back_inserter(jobs), isOurs);

    // Slurm may have forgotten the job before it was ever seen to be an array.
    const bool isUnseen =
        jobs.isEmpty()
        || (jobs.size() == 1 && jobs.first().state == slurm::forgottenState && !jobs.first().key.isArray());
    if (isUnseen) {
        slurm::Job job = jobs.value(0, {.firstSubmitTime = sent.sentAt,
                                        .state = slurm::forgottenState.toString(),
                                        .name = baseName(run.scriptPath),
                                        .submitTime = sent.sentAt,
                                        .workDir = run.folder,
                                        .purpose = purpose});
        // The queue has not been read since the job was submitted.
        if (job.seenAt == 0 && QDateTime::currentSecsSinceEpoch() - sent.sentAt < 60)
            job.state = "PENDING";
        jobs = unseenJobs(run, batch, sent.id, job);
    }
    for (qsizetype at = 0; at < jobs.size() && !run.tasks.isEmpty(); ++at) {
        if (!isUnseen && jobs.at(at).state != slurm::forgottenState)
            continue;
        const auto notes = run.tasks.constFind(slurm::idOn({}, jobs.at(at).id));
        if (notes != run.tasks.cend() && (notes->exitCode || jobs.at(at).state == slurm::forgottenState))
            applyOwnNotes(jobs[at], *notes);
    }
    return jobs;
}

QList<RunTask> tasksOfJob(const Run& run, qsizetype batch, int place, const cluster::QueueSnapshot& queue)
{
    QList<RunTask> tasks;
    const auto add = [&](const slurm::Job& job) {
        const int number = job.key.isArray() ? job.key.index + run.batches[batch].offset : -1;
        RunTask& task = tasks.emplaceBack(RunTask{number, job, run.tasks.value(slurm::idOn({}, job.id)), batch});
        // Slurm has requeued it, and the next stretch has yet to note its start.
        task.notes.stretch = std::max(task.notes.stretch, place + job.restarts);
    };
    for (slurm::Job job : rowsOfJob(run, run.batches[batch], place, queue)) {
        if (job.key.kind == slurm::JobId::Kind::TaskRange) {
            for (const int index : slurm::tasksOf(job.id)) {
                job.setId(slurm::JobId::ofTasks(job.key.group, {index}));
                add(job);
            }
        } else if (job.key.kind != slurm::JobId::Kind::Part || job.key.index == 0) {
            add(job);
        }
    }
    return tasks;
}

} // namespace

QList<slurm::Job> Run::jobsIn(const cluster::QueueSnapshot& queue) const
{
    if (batches.size() == 1 && batches.first().jobs.size() == 1)
        return rowsOfJob(*this, batches.first(), batches.first().jobs.firstKey(), queue);
    QList<slurm::Job> jobs;
    for (const RunTask& task : tasksIn(queue)) {
        if (!task.job.id.isEmpty())
            jobs.append(task.job);
    }
    return jobs;
}

QList<RunTask> Run::tasksIn(const cluster::QueueSnapshot& queue) const
{
    const auto withoutJob = [this](int number, bool isCertain, qsizetype batch) {
        const QStringView state = isCertain ? unsubmittedState : slurm::forgottenState;
        return RunTask{number, {.state = state.toString(), .workDir = folder}, {}, batch};
    };
    QMap<int, RunTask> all;
    for (int point = 0; point < sweep.points.size(); ++point)
        all.insert(point, withoutJob(point, true, 0));
    for (qsizetype batch = 0; batch < batches.size(); ++batch) {
        const QMap<int, Batch::Job>& jobs = batches[batch].jobs;
        for (const int task : jobs.isEmpty() && batches[batch].mayHaveJob ? batches[batch].tasks : slurm::Tasks()) {
            if (all.contains(task))
                all.insert(task, withoutJob(task, false, batch));
        }
        for (auto place = jobs.keyBegin(); place != jobs.keyEnd(); ++place) {
            for (const RunTask& task : tasksOfJob(*this, batch, *place, queue)) {
                const auto before = all.constFind(task.number);
                const bool takesOver =
                    place == jobs.keyBegin() || task.notes.startTime > 0
                    || (before != all.cend() && before->notes.stretch == *place - 1 && !before->job.isActive()
                        && (task.job.isActive() || before->notes.verdict == "next"));
                if (takesOver && (sweep.isEmpty() || before != all.cend()))
                    all.insert(task.number, task);
            }
        }
    }
    return all.isEmpty() ? QList{withoutJob(-1, isUnsubmitted, 0)} : all.values();
}

QString RunTask::stateInWords() const
{
    return isUnsubmitted() ? Tr::tr("Not submitted") : slurm::stateInWords(job);
}

QString RunTask::stretchInWords(const Run& run) const
{
    const int most = run.stretches.more + 1;
    if (most == 1 || job.id.isEmpty())
        return {};
    if (job.isActive())
        return Tr::tr("Stretch %1 of at most %2").arg(std::min(notes.stretch, most)).arg(most);
    if (notes.verdict == "stuck")
        return Tr::tr("Stopped, since stretch %1 made no progress").arg(notes.stretch);
    if (notes.verdict == "cap")
        return Tr::tr("Unfinished after all %1 stretches").arg(most);
    return Tr::tr("Ended in stretch %1 of at most %2").arg(notes.stretch).arg(most);
}

} // namespace outrigger::projects
