#include "projects/starting.h"

#include "cluster/preparation.h"
#include "core/nativefile.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "files/copyplan.h"
#include "projects/batches.h"
#include "projects/filekinds.h"
#include "projects/launcher.h"
#include "projects/pipeline.h"
#include "projects/project.h"
#include "projects/revision.h"
#include "projects/runenvironment.h"
#include "script/limits.h"
#include "script/setup.h"

#include <QDir>
#include <QTemporaryDir>
#include <numeric>

namespace outrigger::projects {
namespace {

constexpr int mostReadingTries = 3;
/// A run has a record and a copy of its script, besides its folders.
constexpr qint64 ownFilesOfRun = 2;

/// Loads the limits that a sweep or stretches depend on, and shortens a time limit that stretches make up for.
Task<Result<RunRequest>> withStretchesSettled(cluster::ClusterPtr cluster, QByteArray text, RunRequest request)
{
    if (request.sweep.isEmpty() && request.stretches.more == 0)
        co_return request;
    Result<> ready = request.stretches.check();
    if (ready)
        ready = co_await cluster->facts().loadLimits();
    if (!ready)
        co_return ready.error();
    if (request.stretches.more == 0)
        co_return request;
    const script::Script whole = script::withOverrides(text, request.options, {});
    const script::Target target{cluster->profile(), cluster->facts().current()};
    const std::optional<Seconds> length = Stretches::lengthFor(whole, target);
    request.stretches = request.stretches.settledFor(whole, target);
    if (length && script::Request::of(whole).time > length)
        request.options.append("--time=" + toSlurmDuration(*length));
    if (length && request.stretches.notice >= length)
        co_return Error(Error::Kind::Refused,
                        Tr::tr("The signal would come %1 before the limit, and a stretch lasts only %2.")
                            .arg(formatDuration(request.stretches.notice), formatDuration(*length)),
                        Tr::tr("Send the signal closer to the limit, or use a longer time limit."));
    co_return request;
}

/// Fills in all that follows from the script, and checks it. `known` holds the runs that it may wait for.
Task<Result<RunSetup>> setUpRun(cluster::ClusterPtr cluster, Run run, RunRequest request, QMap<QString, Run> known)
{
    if (const Result<> isText = script::checkIsScript(run.script); !isText)
        co_return files::about(run.scriptPath, isText.error());
    if (const Result<> isWhole = checkHasNoDots({{}, request.arguments, request.options}); !isWhole)
        co_return isWhole.error();
    const Result<> usable = cluster->checkProfile();
    if (!usable)
        co_return usable.error();
    const cluster::Submission checked{.script = run.script, .options = request.options};
    if (request.stopsAtLintErrors) {
        const Result<> passed = co_await cluster::checkForLintErrors(cluster, checked);
        if (!passed)
            co_return passed.error();
    }
    const Result<Config> config = Config::parse(run.configText);
    if (!config)
        co_return config.error();

    run.id = Run::newId();
    run.createdAt = QDateTime::currentSecsSinceEpoch();
    run.cluster = cluster->id();
    run.name = request.name;
    run.arguments = wordsForRecord(request.arguments);
    run.options = wordsForRecord(request.options);
    run.sweep = request.sweep;
    run.stretches = request.stretches.more > 0 ? request.stretches : Stretches();
    run.after = request.after;
    run.pipeline = request.pipeline;
    run.step = request.step;
    RunSetup setup{run, {}, config->forCluster(namesInConfig(*cluster))};
    for (const Run& earlier : run.pipeline.isEmpty() ? QList<Run>() : runsBefore(run, known))
        setup.config.links.insert(joinPath(earlierStepsFolder, earlier.step.toUtf8()), earlier.folder);
    const auto examine = [setup, options = request.options, profile = cluster->profile()]() mutable {
        const script::Script whole = script::withOverrides(setup.run.script, options, {});
        setup.run.modules = script::modulesOf(whole);
        setup.startedScript = startedScriptOf(setup.run, profile);
        for (const QByteArray& folder : script::logFolders(whole)) {
            if (const QByteArray clean = QDir::cleanPath(QString::fromLatin1(folder)).toLatin1();
                isInnerPath(clean) && !clean.startsWith('~') && !clean.contains('$'))
                setup.logFolders.append(clean);
        }
        return setup;
    };
    co_return co_await inBackground(examine);
}

/// No job exists yet, so this must not pass for a submission whose outcome is unknown.
Error beforeSubmitting(Error error)
{
    if (error.kind == Error::Kind::TimedOut)
        error.kind = Error::Kind::Disconnected;
    return error;
}

qint64 entriesOf(const Sending& sending, qsizetype folders)
{
    return ownFilesOfRun + folders + (sending.isNewSnapshot ? folders + sending.files : 0);
}

Task<Result<Run>> runOfTree(WorkingTree tree, RunRequest request)
{
    return inBackground([tree, request]() -> Result<Run> {
        const Result<QByteArray> file =
            native::readStart(joinPath(tree.folder, request.scriptPath), script::largestScript + 1);
        if (!file && !request.scriptText)
            return files::about(request.scriptPath, file.error());
        Run run{.project = projectNameOf(tree.folder),
                .snapshot = snapshotIdOf(tree.files),
                .revision = tree.revision,
                .scriptPath = request.scriptPath,
                .script = withUnixLineEnds(request.scriptText ? *request.scriptText : *file),
                .configText = tree.configText,
                .importPaths = tree.importPaths,
                .recipe = recipeOf(tree.files),
                .remarks = tree.remarks(),
                .localFolder = tree.folder};
        if (const QByteArray saved = withUnixLineEnds(file.valueOr({})); run.script != saved) {
            ++run.revision.changeCount;
            run.revision.diff += diffOfFile(run.scriptPath, &saved, &run.script);
        }
        return run;
    });
}

Task<Result<WorkingTree>> readTreeFor(cluster::ClusterPtr cluster, Project project, RunRequest request)
{
    return readWorkingTree(cluster->sharedStore(),
                           {project.folder, namesInConfig(*cluster), project.alsoSent, request.alsoMatching});
}

/// Sends an earlier run's code from this computer if that still has it, and otherwise by way of a download.
Task<Result<Sending>> sendEarlierCode(cluster::ClusterPtr cluster, cluster::ClusterPtr origin, Run earlier,
                                      RunSetup setup, RunRequest request)
{
    if (!request.projectFolder.isEmpty()) {
        const Result<Project> project = co_await loadProject(cluster->store(), request.projectFolder);
        const Project known = project.valueOr({request.projectFolder});
        const Result<WorkingTree> tree = co_await readTreeFor(origin, known, request);
        if (tree && snapshotIdOf(tree->files) == earlier.snapshot)
            co_return co_await sendSnapshot(cluster, tree->folder, tree->files, setup, request.progress, request.stop);
    }
    Result<Manifest> files = co_await readManifest(origin, earlier);
    if (!files)
        co_return files.error();
    QByteArrayList paths;
    for (auto&& [path, entry] : files->asKeyValueRange()) {
        if (!std::exchange(entry.stamp, {}).isEmpty())
            paths.append(path);
    }
    const QTemporaryDir copies;
    const QByteArray folder = QFile::encodeName(copies.path());
    const Result<> copied = co_await downloadSnapshotFiles(origin, earlier, paths, folder);
    if (!copied)
        co_return copied.error();
    co_return co_await sendSnapshot(cluster, folder, *files, setup, request.progress, request.stop);
}

/// Takes runs through three stages: each gets its folder, the user agrees to them all, and each is submitted.
class RunStarter
{
public:
    explicit RunStarter(RunListPtr list)
        : m_list(std::move(list))
        , m_cluster(m_list->cluster())
    {
    }

    Task<Result<QList<StartedRun>>> start(QList<RunRequest> requests, QList<slurm::Purpose> replaced);

private:
    Task<Result<>> makeRun(RunRequest request);
    Task<Result<>> makeFromTree(RunRequest request);
    Task<Result<>> sendTree(Project project, RunRequest request);
    Task<Result<>> makeFromEarlier(RunRequest request);
    Task<Result<RunSetup>> plan(Run run, RunRequest request);
    Task<Result<>> keep(StartedRun started);
    Task<Result<>> agree(QList<slurm::Purpose> replaced);
    Task<> discardAll();

    RunListPtr m_list;
    cluster::ClusterPtr m_cluster;
    QMap<QString, Run> m_known;
    std::optional<WorkingTree> m_tree;
    std::optional<Run> m_holderOfTree;
    JobPlan m_nextPlan;
    QList<StartedRun> m_started;
    QList<JobPlan> m_plans;
};

Task<Result<RunSetup>> RunStarter::plan(Run run, RunRequest request)
{
    const Result<RunRequest> settled = co_await withStretchesSettled(m_cluster, run.script, request);
    if (!settled)
        co_return settled.error();
    const Result<RunSetup> setup = co_await setUpRun(m_cluster, run, *settled, m_known);
    if (!setup)
        co_return setup;
    slurm::Tasks tasks(size_t(request.sweep.points.size()));
    std::iota(tasks.begin(), tasks.end(), 0);
    qsizetype planned = 0;
    for (const JobPlan& earlier : std::as_const(m_plans))
        planned += earlier.taskCount();
    const Call call{run.script, request.arguments, settled->options};
    const Result<JobPlan> jobs = co_await planJobs(m_cluster, setup->run, call, tasks, planned);
    if (!jobs)
        co_return jobs.error();
    m_nextPlan = *jobs;
    m_nextPlan.ignoresAvoided = request.ignoresAvoided;
    m_nextPlan.isGuarded = request.isGuarded;
    co_return setup;
}

Task<Result<>> RunStarter::keep(StartedRun started)
{
    started.run.folder = started.sending.folder;
    m_nextPlan.run = started.run;
    m_known.insert(started.run.id, started.run);
    m_started.append(started);
    m_plans.append(m_nextPlan);
    return m_list->add(started.run);
}

Task<Result<>> RunStarter::sendTree(Project project, RunRequest request)
{
    const WorkingTree tree = m_tree.value();
    Result<Run> run = co_await runOfTree(tree, request);
    if (!run)
        co_return Error(run.error().cause, Tr::tr("Choose another script."));
    run->usesBuiltEnvironment = !run->recipe.file.isEmpty() && project.buildsEnvironment.value(m_cluster->id());
    Result<RunSetup> setup = co_await plan(*run, request);
    if (!setup)
        co_return setup.error();
    const auto examine = [setup = *setup] {
        return remarksOnScript(setup.run, setup.config) + setup.run.sweep.warningsFor(script::Script(setup.run.script));
    };
    const QStringList warnings = co_await inBackground(examine);
    setup->run.remarks += warnings;
    auto sending = m_holderOfTree
                       ? reuseSnapshot(m_cluster, *m_holderOfTree, *setup)
                       : sendSnapshot(m_cluster, tree.folder, tree.files, *setup, request.progress, request.stop);
    const Result<Sending> sent = co_await sending;
    if (!sent)
        co_return sent.error();
    const qint64 entries = entriesOf(*sent, folderCountOf(tree.files)) + 2 * request.sweep.points.size();
    const StartedRun started{setup->run, *sent, entries, warnings};
    const Result<> kept = co_await keep(started);
    m_holderOfTree = m_started.last().run;
    co_return kept;
}

Task<Result<>> RunStarter::makeFromTree(RunRequest request)
{
    if (!isInnerPath(request.scriptPath))
        co_return Error(Error::Kind::Refused, Tr::tr("The script is not inside the project's folder."),
                        Tr::tr("Move it there, or name another project."));
    const Result<Project> project = co_await loadProject(m_cluster->store(), request.projectFolder);
    if (!project)
        co_return project.error();
    if (m_holderOfTree)
        co_return co_await sendTree(*project, request);
    Result<> made;
    for (int tries = 0; tries < mostReadingTries; ++tries) {
        const Result<WorkingTree> tree = co_await readTreeFor(m_cluster, *project, request);
        if (!tree)
            co_return tree.error();
        if (request.confirm && tries == 0) {
            const bool goesOn = co_await request.confirm(*tree);
            if (!goesOn)
                co_return Error(Error::Kind::Cancelled, Tr::tr("The job was not submitted."));
        }
        m_tree = *tree;
        made = co_await sendTree(*project, request);
        if (made || made.error().kind != Error::Kind::NotFound)
            break;
    }
    co_return made;
}

Task<Result<>> RunStarter::makeFromEarlier(RunRequest request)
{
    const Result<Run> earlier = co_await request.origin->loadWhole(request.repeats);
    if (!earlier)
        co_return earlier.error();
    // The record alone says what the run was, and nothing of what became of it.
    Run run = Run::parse(earlier->record()).value();
    run.localFolder = request.projectFolder;
    if (request.scriptText && *request.scriptText != run.script) {
        run.script = withUnixLineEnds(*request.scriptText);
        ++run.revision.changeCount;
        run.revision.diff += diffOfFile(run.scriptPath, &earlier->script, &run.script);
    }
    // Where the data lies on another cluster may have been written down only since.
    if (m_list != request.origin && !run.localFolder.isEmpty()) {
        const auto read = [file = joinPath(run.localFolder, configFileName)] {
            return native::readStart(file, largestExaminedFile);
        };
        const Result<QByteArray> today = co_await inBackground(read);
        run.configText = today.valueOr(run.configText);
    }
    if (m_list != request.origin && run.usesBuiltEnvironment && !run.localFolder.isEmpty()) {
        const Result<Project> project = co_await loadProject(m_cluster->store(), run.localFolder);
        run.usesBuiltEnvironment = project.valueOr({}).buildsEnvironment.value(m_cluster->id(), true);
    }
    const Result<RunSetup> setup = co_await plan(run, request);
    if (!setup)
        co_return setup.error();
    Result<Sending> sent = Error(Error::Kind::NotFound, {});
    if (m_list == request.origin)
        sent = co_await reuseSnapshot(m_cluster, *earlier, *setup);
    if (!sent && sent.error().kind == Error::Kind::NotFound)
        sent = co_await sendEarlierCode(m_cluster, request.origin->cluster(), *earlier, *setup, request);
    if (!sent)
        co_return sent.error();
    const StartedRun started{setup->run, *sent};
    co_return co_await keep(started);
}

Task<Result<>> RunStarter::makeRun(RunRequest request)
{
    for (const QString& id : std::as_const(request.after)) {
        if (!m_known.contains(id))
            co_return Error(Error::Kind::Refused,
                            Tr::tr("There is no run %1 on %2 to wait for.").arg(id, m_cluster->name()),
                            Tr::tr("A run can wait only for one on the same cluster."));
    }
    for (const QString& step : std::as_const(request.afterSteps)) {
        const auto made = std::ranges::find(m_started, step, [](const StartedRun& each) { return each.run.step; });
        const QList<Run> kept = stepsOfPipeline(request.pipeline, m_known);
        const auto earlier = std::ranges::find(kept, step, &Run::step);
        if (made == m_started.end() && earlier == kept.end())
            co_return Error(Error::Kind::Refused, Tr::tr("The run %1 has been deleted.").arg(step));
        request.after.append(made != m_started.end() ? made->run.id : earlier->id);
    }
    auto making = request.repeats.isEmpty() ? makeFromTree(request) : makeFromEarlier(request);
    const Result<> made = co_await making;
    if (made || request.step.isEmpty() || made.error().kind == Error::Kind::Cancelled)
        co_return made;
    Error error = made.error();
    error.cause = Tr::tr("%1: %2").arg(request.step, error.cause);
    co_return error;
}

Task<Result<>> RunStarter::agree(QList<slurm::Purpose> replaced)
{
    QList<cluster::Submission> submissions;
    for (const JobPlan& each : std::as_const(m_plans))
        submissions.append(submissionForReview(each));
    const Result<> agreed = co_await cluster::reviewTogether(m_cluster, submissions);
    if (!agreed || replaced.isEmpty())
        co_return agreed;
    co_return co_await m_cluster->jobs().cancelFor(replaced);
}

Task<> RunStarter::discardAll()
{
    for (const StartedRun& started : std::as_const(m_started)) {
        const ShellValues values = ShellValues().set("folder", started.run.folder);
        const Result<Output> discarded = co_await callOnCluster(m_cluster, "discard_run", values);
        const QStringList ids{started.run.id};
        auto settling = discarded ? m_list->forget(ids) : m_list->load(started.run.id);
        std::ignore = co_await settling;
    }
}

Task<Result<QList<StartedRun>>> RunStarter::start(QList<RunRequest> requests, QList<slurm::Purpose> replaced)
{
    Result<> done;
    // What it waits for may have ended since the queue was last read.
    if (!requests.first().after.isEmpty() || !requests.first().afterSteps.isEmpty())
        done = co_await m_cluster->jobs().refresh();
    m_known = m_list->all();
    for (qsizetype at = 0; at < requests.size() && done; ++at)
        done = co_await makeRun(requests[at]);
    const bool isReviewedFirst = requests.size() > 1 || !replaced.isEmpty();
    if (done && isReviewedFirst)
        done = co_await agree(replaced);
    if (!done) {
        co_await discardAll();
        co_return beforeSubmitting(done.error());
    }
    if (requests.size() > 1)
        std::ignore = co_await m_list->load();

    for (qsizetype at = 0; at < m_plans.size(); ++at) {
        const SubmittedJobs submitted = co_await submitPlan(m_list, m_plans[at], isReviewedFirst);
        if (submitted.problem) {
            Error error = *submitted.problem;
            if (at > 0 || !submitted.jobs.isEmpty())
                error = partlySubmitted(m_started[at].run, error);
            else if (error.kind != Error::Kind::TimedOut)
                co_await discardAll();
            co_return error;
        }
        StartedRun& started = m_started[at];
        started.jobs = submitted.jobs;
        started.environmentJob = submitted.environmentJob;
        started.run = m_list->all().value(started.run.id, started.run);
        started.run.job = submitted.jobs.first();
    }
    co_return std::as_const(m_started);
}

} // namespace

QString StartedRun::costInWords() const
{
    const QString sent = sending.files == 0 ? Tr::tr("Nothing had to be sent.")
                         : sending.files == 1
                             ? Tr::tr("Sent 1 file (%1).").arg(formatSize(sending.bytes))
                             : Tr::tr("Sent %L1 files (%2).").arg(sending.files).arg(formatSize(sending.bytes));
    if (newEntries == 0)
        return sent;
    return sent + u' '
           + Tr::tr("Besides its results, the run takes about %L1 files and folders of your quota.").arg(newEntries);
}

QStringList namesInConfig(const cluster::Cluster& cluster)
{
    const QString& host = cluster.settings().host;
    return {cluster.profile().id, host.mid(host.indexOf(u'@') + 1), cluster.name()};
}

Task<Result<QList<StartedRun>>> startRuns(RunListPtr list, QList<RunRequest> requests, QList<slurm::Purpose> replaced)
{
    const auto turn = co_await list->startingTurn().enter();
    RunStarter starter(list);
    const Result<QList<StartedRun>> started = co_await starter.start(requests, replaced);
    const RunRequest request = requests.first();
    if (!started || !request.repeats.isEmpty())
        co_return started;
    const auto remember = [request, id = list->cluster()->id()](Project& stored) {
        stored.hasRun = stored.isListed = true;
        // The next press of Run would pass a sweep's {NAME} on as it is.
        if (!request.isOneOff && request.step.isEmpty() && request.sweep.isEmpty())
            stored.choose(request.scriptPath, {id, QString::fromUtf8(shellJoin(request.arguments)), request.stretches});
    };
    std::ignore = co_await changeProject(list->cluster()->store(), request.projectFolder, remember);
    co_return started;
}

Task<Result<StartedRun>> startRun(RunListPtr list, RunRequest request)
{
    const QList<RunRequest> requests{request};
    const Result<QList<StartedRun>> started = co_await startRuns(list, requests);
    if (!started)
        co_return started.error();
    co_return started->first();
}

Task<Result<QList<StartedRun>>> startPipeline(RunListPtr list, RunRequest common, QList<Step> steps)
{
    if (steps.isEmpty())
        co_return Error(Error::Kind::Refused, Tr::tr("The project has no steps."),
                        Tr::tr("Describe them in outrigger.toml. The manual's page on experiments has an example."));
    common.pipeline = Run::newId();
    QList<RunRequest> requests;
    for (const Step& step : std::as_const(steps)) {
        const Result<Sweep> sweep = Sweep::ofGrid(step.grid);
        if (!sweep)
            co_return sweep.error();
        RunRequest& request = requests.emplaceBack(common);
        request.scriptPath = step.script;
        request.arguments = step.arguments;
        request.sweep = *sweep;
        request.stretches = step.stretches;
        request.step = step.name;
        request.afterSteps = step.after;
    }
    co_return co_await startRuns(list, requests);
}

} // namespace outrigger::projects
