#include "projects/rerunning.h"

#include "cluster/preparation.h"
#include "core/tr.h"
#include "projects/batches.h"
#include "projects/pipeline.h"

#include <numeric>

namespace outrigger::projects {

namespace {

Task<Result<Run>> upToDateRun(RunListPtr list, QString id)
{
    Result<> read = co_await list->synchronise();
    if (read)
        read = co_await list->cluster()->jobs().refresh();
    // Nothing has been sent, so this must not pass for a submission whose outcome is unknown.
    if (!read)
        co_return Error(read.error().cause, read.error().advice, read.error().detail);
    if (!list->all().contains(id) || list->all().value(id).isGone)
        co_return Error(Error::Kind::NotFound, Tr::tr("The run %1 has been deleted.").arg(id));
    co_return list->all().value(id);
}

Task<Result<MoreTasks>> submitMore(RunListPtr list, Run run, slurm::Tasks tasks, std::optional<Call> repair,
                                   QList<QByteArrayList> newPoints, qint64 resumedJob = 0)
{
    const cluster::ClusterPtr cluster = list->cluster();
    const Call call = repair.value_or(run.batches.last().repair.value_or(run.call()));
    Result<> ready = checkHasNoDots(call);
    if (ready)
        ready = co_await cluster->facts().loadLimits();
    if (!ready)
        co_return ready.error();
    const qsizetype count = std::ssize(tasks);
    std::erase(tasks, -1);
    Result<JobPlan> plan = co_await planJobs(cluster, run, call, tasks);
    if (!plan)
        co_return plan.error();
    plan->newPoints = newPoints;
    for (Batch& batch : plan->batches) {
        batch.resumedJob = resumedJob;
        if (call != run.call())
            batch.repair = {call.script, wordsForRecord(call.arguments), wordsForRecord(call.options)};
    }
    // The review comes before the record is touched, so that declining leaves no trace.
    const QList<cluster::Submission> reviewed{submissionForReview(*plan)};
    const Result<> agreed = co_await cluster::reviewTogether(cluster, reviewed);
    if (!agreed)
        co_return agreed.error();
    const SubmittedJobs submitted = co_await submitPlan(list, *plan, true);
    std::ignore = co_await list->markUnfetched(run.id);
    if (submitted.problem)
        co_return submitted.jobs.isEmpty() ? *submitted.problem : partlySubmitted(run, *submitted.problem);
    co_return MoreTasks{count, submitted.jobs};
}

/// Tasks that look failed or unsubmitted may have a job that the record does not name yet.
Result<> checkAllJobsAreKnown(const Run& run, const cluster::QueueSnapshot& queue)
{
    if (std::ranges::none_of(run.batches, [](const Batch& batch) { return batch.jobs.isEmpty(); }))
        return success();
    for (const cluster::JobGroup& group : queue.mine) {
        if (group.isActive() && group.isArray() && group.first().workDir == run.folder && !run.partOf(group.id))
            return Error(
                Error::Kind::Refused,
                Tr::tr("Job %1 belongs to this sweep, but its record does not say which tasks it has.")
                    .arg(group.id.text()),
                Tr::tr("Open Outrigger on the computer that submitted it, wait until it starts, or cancel it."));
    }
    if (std::ranges::any_of(run.batches, [](const Batch& batch) { return batch.jobs.isEmpty() && batch.mayHaveJob; }))
        return Error(Error::Kind::Refused,
                     Tr::tr("Some tasks of %1 may still be on their way to the queue.").arg(run.title()),
                     Tr::tr("Try again in two minutes."));
    return success();
}

bool hasStarted(const Run& run, const cluster::QueueSnapshot& queue)
{
    return std::ranges::any_of(run.tasksIn(queue),
                               [](const RunTask& task) { return task.job.phase() == slurm::Phase::Running; });
}

} // namespace

bool canGetMoreStretches(const Run& run, const cluster::QueueSnapshot& queue)
{
    if (run.stretches.more == 0 || !run.sweep.isEmpty() || run.isGone)
        return false;
    const RunTask task = run.tasksIn(queue).first();
    return task.number < 0 && task.isUnfinished();
}

Task<Result<MoreTasks>> rerunTasks(RunListPtr list, QString id, slurm::Tasks tasks, std::optional<Call> repair)
{
    const auto turn = co_await list->startingTurn().enter();
    const Result<Run> run = co_await upToDateRun(list, id);
    if (!run)
        co_return run.error();
    const cluster::SnapshotPtr queue = list->cluster()->jobs().snapshot();
    if (const Result<> isSettled = checkAllJobsAreKnown(*run, *queue); !isSettled)
        co_return isSettled.error();
    if (run->sweep.isEmpty() && !canGetMoreStretches(*run, *queue))
        co_return Error(Error::Kind::Refused, Tr::tr("%1 is not a sweep.").arg(run->title()),
                        Tr::tr("Start a new run."));
    std::ranges::sort(tasks);
    std::map<qint64, slurm::Tasks> byResumedJob;
    for (const RunTask& task : run->tasksIn(*queue)) {
        const Batch& batch = run->batches[task.batch];
        const qint64 logsJob = batch.resumedJob != 0 ? batch.resumedJob : batch.jobs.value(1).id.number;
        if (tasks.empty() ? task.hasFailed() : !task.job.isActive() && std::ranges::binary_search(tasks, task.number))
            byResumedJob[task.isUnfinished() ? logsJob : 0].push_back(task.number);
    }
    if (byResumedJob.empty())
        co_return Error(Error::Kind::Refused,
                        tasks.empty() ? Tr::tr("No task of %1 has failed.").arg(run->title())
                                      : Tr::tr("Those tasks are waiting or running, or are not the sweep's."));
    MoreTasks all;
    for (const auto& some : byResumedJob) {
        const Result<MoreTasks> more =
            co_await submitMore(list, list->all().value(id), some.second, repair, {}, some.first);
        if (!more)
            co_return all.jobs.isEmpty() ? more.error() : partlySubmitted(*run, more.error());
        all = {all.count + more->count, all.jobs + more->jobs};
    }
    co_return all;
}

Task<Result<MoreTasks>> addPoints(RunListPtr list, QString id, Sweep points)
{
    const auto turn = co_await list->startingTurn().enter();
    Result<Run> run = co_await upToDateRun(list, id);
    if (!run)
        co_return run.error();
    if (run->sweep.isEmpty())
        co_return Error(Error::Kind::Refused, Tr::tr("%1 is not a sweep.").arg(run->title()),
                        Tr::tr("Start a new run."));
    const Result<Sweep> extended = run->sweep.extendedBy(points);
    if (!extended)
        co_return extended.error();
    const qsizetype first = run->sweep.points.size();
    slurm::Tasks tasks(size_t(extended->points.size() - first));
    std::iota(tasks.begin(), tasks.end(), int(first));
    run->sweep = *extended;
    co_return co_await submitMore(list, *run, tasks, std::nullopt, extended->points.mid(first));
}

QList<Run> stepsToRunAgain(const Run& from, const QMap<QString, Run>& runs, const cluster::QueueSnapshot& queue)
{
    QList<Run> steps = stepsOfPipeline(from.pipeline, runs);
    QSet<QString> names{from.step};
    for (qsizetype before = 0; std::exchange(before, names.size()) != names.size();) {
        for (const Run& step : std::as_const(steps)) {
            for (const Run& earlier : runsBefore(step, runs)) {
                const auto latest = std::ranges::find(std::as_const(steps), earlier.step, &Run::step);
                if (names.contains(earlier.step))
                    names.insert(step.step);
                else if (names.contains(step.step) && latest != steps.cend() && cannotSucceed(*latest, queue))
                    names.insert(earlier.step);
            }
        }
    }
    steps.removeIf([&](const Run& step) { return !names.contains(step.step); });
    return steps;
}

Task<Result<QList<StartedRun>>> resumePipeline(RunListPtr list, QString from, Resumption how)
{
    const Result<Run> first = co_await upToDateRun(list, from);
    if (!first)
        co_return first.error();
    const cluster::SnapshotPtr queue = list->cluster()->jobs().snapshot();
    const QList<Run> steps = stepsToRunAgain(*first, list->all(), *queue);
    QList<RunRequest> requests;
    QList<slurm::Purpose> replaced;
    QList<std::pair<Run, slurm::Tasks>> keptSweeps;
    for (const Run& step : steps) {
        const QStringList awaited = stepsAwaitedBy(step, list->all());
        const auto isAwaited = [&](const Run& other) { return awaited.contains(other.step); };
        slurm::Tasks spoilt;
        for (const RunTask& task : step.tasksIn(*queue)) {
            if (task.hasFailed() || task.job.phase() == slurm::Phase::Cancelled)
                spoilt.push_back(task.number);
        }
        if (how.todaysCode.isEmpty() && (!step.sweep.isEmpty() || canGetMoreStretches(step, *queue)) && !spoilt.empty()
            && std::ranges::none_of(steps, isAwaited)) {
            keptSweeps.append({step, spoilt});
            continue;
        }
        if (hasStarted(step, *queue))
            co_return Error(Error::Kind::Refused, Tr::tr("The step %1 is still running.").arg(step.step),
                            Tr::tr("Wait for its end, or cancel it."));
        RunRequest& request = requests.emplaceBack(requestToRepeat(step, list));
        request.after.clear();
        request.afterSteps = awaited;
        request.pipeline = step.pipeline;
        request.step = step.step;
        request.stopsAtLintErrors = how.stopsAtLintErrors;
        if (!how.todaysCode.isEmpty()) {
            request.repeats.clear();
            request.projectFolder = how.todaysCode;
        }
        if (how.repair && step.step == first->step) {
            request.scriptText = how.todaysCode.isEmpty() ? std::optional(how.repair->script) : std::nullopt;
            request.arguments = how.repair->arguments;
            request.options = how.repair->options;
        }
        replaced = step.purposes() + replaced;
    }

    QList<StartedRun> started;
    for (const auto& sweep : std::as_const(keptSweeps)) {
        const std::optional<Call> repair = sweep.first.step == first->step ? how.repair : std::nullopt;
        const Result<MoreTasks> more = co_await rerunTasks(list, sweep.first.id, sweep.second, repair);
        if (!more)
            co_return more.error();
        started.append({.run = list->all().value(sweep.first.id), .jobs = more->jobs});
    }
    if (requests.isEmpty() && started.isEmpty())
        co_return Error(Error::Kind::Refused, Tr::tr("%1 is not a step of a pipeline.").arg(first->title()),
                        Tr::tr("Start a new run."));
    if (requests.isEmpty())
        co_return started;
    const Result<QList<StartedRun>> later = co_await startRuns(list, requests, replaced);
    if (!later)
        co_return later;
    co_return started + *later;
}

} // namespace outrigger::projects
