#include "projects/batches.h"

#include "core/text.h"
#include "core/tr.h"
#include "projects/launcher.h"
#include "projects/pipeline.h"
#include "projects/runenvironment.h"
#include "script/limits.h"
#include "script/overrides.h"

namespace outrigger::projects {

namespace {

/// This is Slurm's default MaxArraySize.
constexpr qint64 usualArraySize = 1001;

script::Script requestOf(const Call& call)
{
    return script::withOverrides(call.script, call.options, {});
}

/// A plain run's first batch goes without saying.
bool needsRecording(const JobPlan& plan)
{
    return !plan.run.sweep.isEmpty() || !plan.batches.first().key.isEmpty();
}

bool mayRequeue(const script::Script& request, cluster::Cluster& cluster)
{
    const std::shared_ptr<const slurm::Facts> facts = cluster.facts().current();
    return !request.find("no-requeue") && (!facts || facts->requeuesJobs);
}

Task<Result<>> checkSubmitLimit(cluster::ClusterPtr cluster, script::Request request, qsizetype jobs)
{
    using Kind = script::LimitSource::Kind;
    const std::shared_ptr<const slurm::Facts> facts = cluster->facts().current();
    QList<script::LimitSource> sources =
        facts ? script::limitSourcesFor(request, *facts) : QList<script::LimitSource>();
    sources.removeIf([](const script::LimitSource& source) { return !source.limits.queuedJobs; });
    if (sources.isEmpty() || jobs <= 1)
        co_return success();
    const script::LimitSource source = sources.first();
    const Result<> read = co_await cluster->jobs().refresh();
    if (!read)
        co_return read;
    qint64 queued = 0;
    for (const cluster::JobGroup& group : cluster->jobs().snapshot()->mine) {
        const slurm::Job& job = group.first();
        if (source.name
            == (source.kind == Kind::Partition ? job.partition
                : source.kind == Kind::Qos     ? job.qos
                                               : job.account))
            queued += group.count(slurm::Phase::Running) + group.count(slurm::Phase::Waiting);
    }
    const qint64 most = source.limits.queuedJobs.value_or(0);
    if (queued + jobs <= most)
        co_return success();
    co_return Error(
        Error::Kind::Refused,
        Tr::tr("%1 limits your jobs in the queue to %L2, and each task counts. You have %L3, and this needs %L4.")
            .arg(source.inWords)
            .arg(most)
            .arg(queued)
            .arg(jobs),
        Tr::tr("Nothing was submitted. Send at most %L1 now, and add the other tasks as those end.")
            .arg(std::max<qint64>(most - queued, 0)));
}

/// Gives each task a log of its own. With `firstJob`, it is the one that an earlier stretch wrote to.
QByteArray logPatternFor(const QByteArray& own, bool isArray, bool continues, std::optional<qint64> firstJob)
{
    static const QRegularExpression job(R"(%\d*[jJ])");
    static const QRegularExpression array(R"(%\d*A)");
    static const QRegularExpression index(R"(%\d*a)");
    QString pattern = QString::fromLatin1(own);
    if (own.startsWith("/dev/"))
        return own;
    if (isArray && continues)
        pattern.replace(job, "%A_%a");
    if (isArray && !pattern.contains(job) && !(pattern.contains(array) && pattern.contains(index))) {
        const qsizetype dot = pattern.remove(u'\\').lastIndexOf(u'.');
        pattern.insert(dot > pattern.lastIndexOf(u'/') + 1 ? dot : pattern.size(), "-%A_%a");
    }
    if (firstJob)
        pattern.replace(job, QString::number(*firstJob)).replace(array, QString::number(*firstJob));
    return pattern.toLatin1();
}

QByteArrayList launcherOptionsFor(const JobPlan& plan, const Launch& launch, bool requeues)
{
    const Run& run = plan.run;
    const script::Script request = requestOf(plan.call);
    const bool continues = run.stretches.more > 0;
    QByteArrayList options;
    if (request.find("chdir"))
        options.append("--chdir=" + run.folder);
    if (!launch.batch.tasks.empty()) {
        slurm::Tasks indices = launch.batch.tasks;
        for (int& index : indices)
            index -= launch.batch.offset;
        options.append("--array="
                       + slurm::JobId::ofTasks(1, indices).section(u'_', 1).remove(u'[').remove(u']').toLatin1()
                       + (run.sweep.atOnce > 0 ? '%' + QByteArray::number(run.sweep.atOnce) : QByteArray()));
    }
    if (continues)
        options << "--signal=B:URG@" + QByteArray::number(run.stretches.notice.count()) << "--open-mode=append";
    if (continues && requeues)
        options.append("--requeue");
    if (run.sweep.isEmpty() && !continues)
        return options;
    const bool isArray = !run.sweep.isEmpty() || request.find("array");
    std::optional<qint64> firstJob;
    if (launch.batch.resumedJob != 0 || launch.place > 1)
        firstJob = launch.batch.resumedJob != 0 ? launch.batch.resumedJob : launch.batch.jobs.first().id.number;
    for (const QByteArray stream : {"output", "error"}) {
        QByteArray own = request.value(stream);
        if (own.isEmpty() && stream == "output")
            own = isArray ? "slurm-%A_%a.out"_ba : "slurm-%j.out"_ba;
        if (const QByteArray pattern = logPatternFor(own, isArray, continues, firstJob);
            !own.isEmpty() && pattern != own)
            options.append("--" + stream + '=' + pattern);
    }
    return options;
}

cluster::Submission submissionFor(const JobPlan& plan, const Launch& launch, bool requeues)
{
    const Run& run = plan.run;
    cluster::Submission submission{plan.call.script,  baseName(run.scriptPath), run.folder,
                                   plan.call.options, plan.call.arguments,      plan.ignoresAvoided};
    if (!run.localFolder.isEmpty())
        submission.origin.path = joinPath(run.localFolder, run.scriptPath);
    submission.purpose = run.purpose(launch.batch.partFor(launch.place));
    submission.isGuarded = plan.isGuarded;
    submission.launcherOptions = launcherOptionsFor(plan, launch, requeues);
    submission.repeats =
        (run.stretches.more + 1) * double(plan.taskCount()) / double(std::max<size_t>(launch.batch.tasks.size(), 1));
    return submission;
}

class PlanSubmitter
{
public:
    PlanSubmitter(RunListPtr list, JobPlan plan, bool isReviewed)
        : m_list(std::move(list))
        , m_cluster(m_list->cluster())
        , m_plan(std::move(plan))
        , m_isReviewed(isReviewed)
    {
    }

    Task<Result<>> run();

    SubmittedJobs submitted;

private:
    Task<Result<>> findWhatItWaitsFor();
    Task<Result<>> recordPlan();
    Task<Result<>> submitBatch(QByteArrayList conditions);
    Task<Result<>> submitJob(QByteArrayList conditions, bool requeues);
    Task<bool> isRequeueable(slurm::GroupId job);

    RunListPtr m_list;
    cluster::ClusterPtr m_cluster;
    JobPlan m_plan;
    bool m_isReviewed;
    Launch m_launch;
    QByteArrayList m_conditions;
};

Task<Result<>> PlanSubmitter::findWhatItWaitsFor()
{
    const Run& run = m_plan.run;
    bool hasEnvironmentByThen = false;
    for (const QString& id : run.after) {
        if (!m_list->all().contains(id))
            co_return Error(Error::Kind::NotFound, Tr::tr("The run %1 has been deleted.").arg(id));
        const Run awaited = m_list->all().value(id);
        const Result<QByteArrayList> conditions = conditionsForSuccessOf(awaited, *m_cluster->jobs().snapshot());
        if (!conditions)
            co_return conditions.error();
        m_conditions += *conditions;
        if (m_launch.awaitedFolder.isEmpty())
            m_launch.awaitedFolder = awaited.folder;
        hasEnvironmentByThen |= !conditions->isEmpty() && awaited.usesBuiltEnvironment
                                && awaited.snapshot == run.snapshot && awaited.modules == run.modules
                                && conditions->first().contains('?');
    }
    if (!run.usesBuiltEnvironment)
        co_return success();
    const Result<RunEnvironment> environment = co_await provideEnvironment(m_cluster, run);
    if (!environment)
        co_return environment.error();
    m_launch.environment = environment->folder;
    submitted.environmentJob = environment->job;
    if (environment->job)
        emit m_list->environmentNeeded();
    if (environment->job && !hasEnvironmentByThen)
        m_conditions.prepend("afterok:" + QByteArray::number(environment->job->number));
    co_return success();
}

/// The record names the tasks before any job exists, so that a job can be matched with them whatever happens next.
Task<Result<>> PlanSubmitter::recordPlan()
{
    if (!needsRecording(m_plan))
        co_return success();
    QByteArray lines;
    QString follows = m_plan.run.batches.last().key;
    for (const Batch& batch : std::as_const(m_plan.batches))
        lines += Run::lineForBatch(batch, std::exchange(follows, batch.key), std::exchange(m_plan.newPoints, {}));
    Result<> recorded = co_await m_list->extendRecord(m_plan.run.id, lines);
    if (recorded && !m_plan.batches.first().key.isEmpty())
        recorded = co_await m_list->synchronise();
    if (recorded && !m_list->all().value(m_plan.run.id).batchOf(m_plan.batches.first().key))
        co_return Error(Error::Kind::Refused,
                        Tr::tr("Something else has just added tasks to this sweep, so these were not submitted."),
                        Tr::tr("Look at the sweep, and try again if it still needs them."));
    co_return recorded;
}

Task<Result<>> PlanSubmitter::submitJob(QByteArrayList conditions, bool requeues)
{
    if (conditions.size() > 1 && conditions.join().contains('?'))
        co_return Error(
            Error::Kind::Refused,
            Tr::tr("Slurm cannot make %1 wait for one of several jobs and for others too.").arg(m_plan.run.title()),
            Tr::tr("Start it when what it waits for has ended."));
    const auto make = [plan = m_plan, launch = m_launch, requeues] {
        cluster::Submission made = submissionFor(plan, launch, requeues);
        made.launcher = launcherOf(plan.run, launch);
        return made;
    };
    cluster::Submission submission = co_await inBackground(make);
    submission.isReviewed = std::exchange(m_isReviewed, true);
    if (!conditions.isEmpty())
        submission.launcherOptions.append("--dependency=" + conditions.join(','));
    const Result<slurm::GroupId> job = co_await m_cluster->submitter().submit(submission);
    if (!job)
        co_return job.error();
    submitted.jobs.append(*job);
    const Batch::Job sent{*job, QDateTime::currentSecsSinceEpoch()};
    m_launch.batch.jobs.insert(m_launch.place, sent);
    const QByteArray line = Run::lineForJob(m_launch.batch.partFor(m_launch.place), sent);
    std::ignore = co_await m_list->extendRecord(m_plan.run.id, line);
    co_return success();
}

/// A site's plugin may take --requeue away without a word.
Task<bool> PlanSubmitter::isRequeueable(slurm::GroupId job)
{
    const QByteArrayList command =
        slurm::onCluster(job.cluster, {"squeue", "--noheader", "--states=all", "--Format=Requeue",
                                       "--jobs=" + QByteArray::number(job.number)});
    const Result<QByteArray> answer = co_await m_cluster->connection().slurm(command);
    co_return !answer.valueOr({}).trimmed().endsWith('0');
}

Task<Result<>> PlanSubmitter::submitBatch(QByteArrayList conditions)
{
    bool requeues = mayRequeue(requestOf(m_plan.call), *m_cluster);
    m_launch.place = 1;
    Result<> done = co_await submitJob(conditions, requeues);
    if (done && requeues && m_plan.run.stretches.more > 0)
        requeues = co_await isRequeueable(submitted.jobs.last());
    while (done && !requeues && ++m_launch.place <= m_plan.run.stretches.more + 1) {
        const QByteArrayList previous{"afterany:" + QByteArray::number(submitted.jobs.last().number)};
        done = co_await submitJob(previous, false);
    }
    co_return done;
}

Task<Result<>> PlanSubmitter::run()
{
    Result<> done = co_await findWhatItWaitsFor();
    if (done)
        done = co_await recordPlan();
    // No job exists yet, so this must not pass for a submission whose outcome is unknown.
    if (!done && done.error().kind == Error::Kind::TimedOut)
        co_return Error(Error::Kind::Disconnected, done.error().cause, done.error().advice);
    m_plan.run.script = m_plan.call.script;
    if (!m_plan.run.sweep.isEmpty())
        m_launch.startedScript = startedScriptOf(m_plan.run, m_cluster->profile());
    const QByteArray own = requestOf(m_plan.call).value("dependency");
    for (qsizetype at = 0; at < m_plan.batches.size() && done; ++at) {
        QByteArrayList conditions = m_conditions;
        // Slurm limits the running tasks of each array by itself, so the arrays take turns.
        if (at > 0 && m_plan.run.sweep.atOnce > 0)
            conditions.append("afterany:" + QByteArray::number(submitted.jobs.last().number));
        if (!conditions.isEmpty() && !own.isEmpty())
            conditions.append(own);
        m_launch.batch = m_plan.batches[at];
        done = co_await submitBatch(conditions);
    }
    co_return done;
}

} // namespace

qsizetype JobPlan::taskCount() const
{
    qsizetype count = 0;
    for (const Batch& batch : batches)
        count += std::max<qsizetype>(std::ssize(batch.tasks), 1);
    return count;
}

Task<Result<JobPlan>> planJobs(cluster::ClusterPtr cluster, Run run, Call call, slurm::Tasks tasks,
                               qsizetype alsoPlanned)
{
    JobPlan plan{run, call};
    if (run.sweep.isEmpty() && run.stretches.more == 0 && alsoPlanned == 0) {
        plan.batches.append(Batch());
        co_return plan;
    }
    const script::Script request = requestOf(call);
    const std::shared_ptr<const slurm::Facts> facts = cluster->facts().current();
    const qint64 arraySize = facts ? facts->maxArraySize.value_or(usualArraySize) : usualArraySize;
    const qint64 mostTasks = facts ? facts->maxArrayTasks.value_or(arraySize) : arraySize;
    if (!tasks.empty() && request.find("array"))
        co_return Error(Error::Kind::Refused,
                        Tr::tr("The script has an --array of its own, and a sweep makes one too."),
                        Tr::tr("Remove that line, and make its index a parameter of the sweep."));
    if (!tasks.empty() && arraySize == 0)
        co_return Error(Error::Kind::Refused,
                        Tr::tr("%1 allows no job arrays, which a sweep needs.").arg(cluster->name()),
                        Tr::tr("Start a run for each value."));
    for (const int task : tasks) {
        const auto offset = int(task / arraySize * arraySize);
        if (plan.batches.isEmpty() || plan.batches.last().offset != offset
            || std::ssize(plan.batches.last().tasks) >= mostTasks) {
            const bool isRunsFirst = plan.batches.isEmpty() && run.batches.first().tasks.empty() && !run.job;
            plan.batches.append({isRunsFirst ? QString() : QString::fromLatin1(randomWord(6)), {}, offset});
        }
        plan.batches.last().tasks.push_back(task);
    }
    if (tasks.empty())
        plan.batches.append({run.job ? QString::fromLatin1(randomWord(6)) : QString()});
    const qsizetype jobsPerTask = mayRequeue(request, *cluster) ? 1 : run.stretches.more + 1;
    const Result<> fits =
        co_await checkSubmitLimit(cluster, script::Request::of(request), alsoPlanned + plan.taskCount() * jobsPerTask);
    if (!fits)
        co_return fits.error();
    co_return plan;
}

cluster::Submission submissionForReview(const JobPlan& plan)
{
    return submissionFor(plan, {plan.batches.first()}, false);
}

Error partlySubmitted(const Run& run, Error error)
{
    error.cause = Tr::tr("Only part of %1 was submitted. %2").arg(run.title(), error.cause);
    error.advice = Tr::tr("What was submitted before stays in the queue. For the rest, run its failed tasks or its "
                          "pipeline again, in the "
                          "window or with: outrigger-cli rerun %1")
                       .arg(run.id);
    // Neither “Submit anyway” nor a corrected script may start it all a second time.
    if (error.kind != Error::Kind::TimedOut)
        error.kind = Error::Kind::Failed;
    return error;
}

Task<SubmittedJobs> submitPlan(RunListPtr list, JobPlan plan, bool isReviewed)
{
    // A job's id is shown at once, without waiting for the submitter to tidy up.
    const QObject listener;
    const auto reload = [list, id = plan.run.id] { list->load(id); };
    QObject::connect(&list->cluster()->submitter(), &cluster::Submitter::submitted, &listener, reload);
    PlanSubmitter submitter(list, plan, isReviewed);
    const Result<> done = co_await submitter.run();
    if (!done) {
        submitter.submitted.problem = done.error();
        // The store still says so if the outcome of one submission is unknown.
        QByteArray lines;
        for (const Batch& batch : needsRecording(plan) ? plan.batches : QList<Batch>())
            lines += Run::lineForAbandoning(batch);
        auto settling = lines.isEmpty() ? list->load(plan.run.id) : list->extendRecord(plan.run.id, lines);
        std::ignore = co_await settling;
    }
    co_return submitter.submitted;
}

} // namespace outrigger::projects
