#include "projects/pipeline.h"

#include "core/tr.h"

namespace outrigger::projects {

namespace {

/// One of a chain of jobs succeeds, and the others then fail or are cancelled.
Result<QByteArrayList> conditionsForChain(const Run& run, const QList<RunTask>& active)
{
    if (active.size() > 1)
        return Error(Error::Kind::Refused,
                     Tr::tr("Jobs cannot be requeued here, so nothing can wait for %1, whose tasks run in stretches.")
                         .arg(run.title()),
                     Tr::tr("Start this when that has ended."));
    QByteArrayList alternatives;
    const RunTask& task = active.first();
    for (const Batch::Job& job : run.batches[task.batch].jobs) {
        if (job.id.number >= task.job.key.group.number)
            alternatives.append(
                "afterok:" + QByteArray::number(job.id.number)
                + (task.job.key.isArray() ? '_' + QByteArray::number(task.job.key.index) : QByteArray()));
    }
    return QByteArrayList{alternatives.join('?')};
}

} // namespace

QList<Run> runsBefore(const Run& run, const QMap<QString, Run>& runs)
{
    QList<Run> before;
    QStringList ids = run.after;
    for (qsizetype at = 0; at < ids.size(); ++at) {
        const auto found = runs.constFind(ids[at]);
        if (found == runs.cend())
            continue;
        before.append(*found);
        ids += found->after;
        ids.removeDuplicates();
    }
    return before;
}

QList<Run> stepsOfPipeline(const QString& pipeline, const QMap<QString, Run>& runs)
{
    QMap<QString, Run> latest;
    for (const Run& run : runs) {
        if (!pipeline.isEmpty() && run.pipeline == pipeline
            && (!latest.contains(run.step) || latest[run.step].order() < run.order()))
            latest.insert(run.step, run);
    }
    QList<Run> steps = latest.values();
    std::ranges::stable_sort(steps, {}, [&](const Run& run) { return runsBefore(run, runs).size(); });
    return steps;
}

QStringList stepsAwaitedBy(const Run& run, const QMap<QString, Run>& runs)
{
    QStringList names;
    for (const QString& id : run.after)
        names.append(runs.value(id).step);
    names.removeAll(QString());
    return names;
}

bool cannotSucceed(const Run& run, const cluster::QueueSnapshot& queue)
{
    return std::ranges::any_of(run.tasksIn(queue), [](const RunTask& task) {
        return task.hasFailed() || task.job.phase() == slurm::Phase::Cancelled;
    });
}

std::optional<Run> blockerOf(const Run& run, const QMap<QString, Run>& runs, const cluster::QueueSnapshot& queue)
{
    if (run.after.isEmpty() || !run.tasks.isEmpty())
        return std::nullopt;
    // Some sites cancel a job whose dependency has failed. It counts as blocked until its step is run again.
    const auto isHeldUp = [&](const RunTask& task) {
        return task.job.phase() == slurm::Phase::Waiting
               || ((task.job.phase() == slurm::Phase::Cancelled || task.isUnsubmitted())
                   && std::ranges::count(stepsOfPipeline(run.pipeline, runs), run.id, &Run::id) > 0);
    };
    if (!isHeldUp(run.tasksIn(queue).first()))
        return std::nullopt;
    std::optional<Run> blocker;
    for (const Run& earlier : runsBefore(run, runs)) {
        if (cannotSucceed(earlier, queue))
            blocker = earlier;
    }
    return blocker;
}

Result<QByteArrayList> conditionsForSuccessOf(const Run& run, const cluster::QueueSnapshot& queue)
{
    if (cannotSucceed(run, queue))
        return Error(Error::Kind::Refused,
                     Tr::tr("%1 has failed or was cancelled, so this would never start.").arg(run.title()),
                     Tr::tr("Run that one again first."));
    QList<RunTask> active = run.tasksIn(queue);
    active.removeIf([](const RunTask& task) { return task.job.phase() == slurm::Phase::Done; });
    if (!std::ranges::all_of(active, [](const RunTask& task) { return task.job.isActive(); }))
        return Error(Error::Kind::Refused, Tr::tr("It is not known whether %1 has succeeded.").arg(run.title()),
                     Tr::tr("Look at its log, and start this one by itself."));
    if (std::ranges::any_of(active, [&](const RunTask& task) { return run.batches[task.batch].jobs.size() > 1; }))
        return conditionsForChain(run, active);

    QByteArrayList conditions;
    for (const RunTask& task : std::as_const(active)) {
        // A whole array would never succeed if one of its tasks has failed and was then run again.
        const cluster::JobGroup* group = queue.group(task.job.key.group);
        const bool hadFailures =
            group && group->count(slurm::Phase::Failed) + group->count(slurm::Phase::Cancelled) > 0;
        const QByteArray condition =
            "afterok:" + (hadFailures ? slurm::addressOf(task.job.id) : QByteArray::number(task.job.key.group.number));
        if (conditions.isEmpty() || conditions.last() != condition)
            conditions.append(condition);
    }
    return conditions;
}

} // namespace outrigger::projects
