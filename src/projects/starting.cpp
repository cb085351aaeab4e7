#include "projects/starting.h"

#include "cluster/preparation.h"
#include "core/nativefile.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "files/copyplan.h"
#include "projects/filekinds.h"
#include "projects/launcher.h"
#include "projects/project.h"
#include "projects/revision.h"
#include "projects/runenvironment.h"
#include "script/secrets.h"
#include "script/setup.h"

#include <QDir>
#include <QTemporaryDir>

namespace outrigger::projects {
namespace {

constexpr int mostReadingTries = 3;
/// A run has a record and a copy of its script, besides its folders.
constexpr qint64 ownFilesOfRun = 2;

/// Secrets stay out of the record. A word can be one by itself, or as the value of the option before it.
QByteArrayList wordsForRecord(const QByteArrayList& words)
{
    const auto holdSecret = [](const QByteArrayList& some) { return !script::warningAboutSecrets(some, {}).isEmpty(); };
    QByteArrayList kept;
    QByteArray before;
    for (const QByteArray& word : words) {
        const bool isSecret = holdSecret({word}) || (!holdSecret({before}) && holdSecret({before, word}));
        kept.append(isSecret ? word.left(word.startsWith('-') ? word.indexOf('=') + 1 : 0) + "•••" : word);
        before = word;
    }
    return kept;
}

/// Fills in all that follows from the script, and checks it.
Task<Result<RunSetup>> setUpRun(cluster::ClusterPtr cluster, Run run, RunRequest request)
{
    if (const Result<> isText = script::checkIsScript(run.script); !isText)
        co_return files::about(run.scriptPath, isText.error());
    if (QByteArray(request.arguments.join() + request.options.join()).contains("•••"))
        co_return Error(Error::Kind::Refused,
                        Tr::tr("The earlier run had a secret in its arguments, which was not kept."),
                        Tr::tr("Put it in place of the dots."));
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
    RunSetup setup{run, {}, config->forCluster(namesInConfig(*cluster))};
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

cluster::Submission submissionFor(const Run& run, const RunRequest& request, const RunEnvironment& environment)
{
    cluster::Submission submission{run.script,      baseName(run.scriptPath), run.folder,
                                   request.options, request.arguments,        request.ignoresAvoided};
    const script::Script whole = script::withOverrides(run.script, request.options, {});
    if (whole.find("chdir"))
        submission.options.append("--chdir=" + run.folder);
    if (environment.job) {
        const QByteArray own = whole.value("dependency");
        submission.options.append("--dependency=afterok:" + QByteArray::number(environment.job->number)
                                  + (own.isEmpty() ? own : ',' + own));
    }
    if (!run.localFolder.isEmpty())
        submission.origin.path = joinPath(run.localFolder, run.scriptPath);
    submission.purpose = run.purpose();
    submission.launcher = launcherOf(run, environment.folder);
    return submission;
}

Task<Result<StartedRun>> submitRun(RunListPtr list, StartedRun started, RunRequest request)
{
    const cluster::ClusterPtr cluster = list->cluster();
    Run& run = started.run;
    run.folder = started.sending.folder;
    const Result<> stored = co_await list->add(run);
    Result<RunEnvironment> environment = stored ? Result<RunEnvironment>(RunEnvironment()) : stored.error();
    if (environment && run.usesBuiltEnvironment)
        environment = co_await provideEnvironment(cluster, run);
    if (environment && environment->job)
        emit list->environmentNeeded();

    Result<slurm::GroupId> job = environment ? Error() : environment.error();
    // The job's id is shown at once, without waiting for the submitter to tidy up.
    const QObject listener;
    QObject::connect(&cluster->submitter(), &cluster::Submitter::submitted, &listener,
                     [list, id = run.id] { list->load(id); });
    if (environment)
        job = co_await cluster->submitter().submit(submissionFor(run, request, *environment));
    if (job) {
        run.job = *job;
        run.sentAt = QDateTime::currentSecsSinceEpoch();
        started.environmentJob = environment->job;
        std::ignore = co_await list->extendRecord(run.id, Run::lineForJob(*job, run.sentAt));
        co_return started;
    }
    if (environment && job.error().kind == Error::Kind::TimedOut) {
        std::ignore = co_await list->load(run.id);
        co_return job.error();
    }
    const ShellValues values = ShellValues().set("folder", run.folder);
    const Result<Output> discarded = co_await callOnCluster(cluster, "discard_run", values);
    const QStringList ids{run.id};
    auto settling = discarded ? list->forget(ids) : list->load(run.id);
    std::ignore = co_await settling;
    Error error = job.error();
    if (error.kind == Error::Kind::TimedOut)
        error.kind = Error::Kind::Disconnected;
    co_return error;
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

Task<Result<StartedRun>> sendTree(cluster::ClusterPtr cluster, Project project, WorkingTree tree, RunRequest request)
{
    Result<Run> run = co_await runOfTree(tree, request);
    if (!run)
        co_return Error(run.error().cause, Tr::tr("Choose another script."));
    run->usesBuiltEnvironment = !run->recipe.file.isEmpty() && project.buildsEnvironment.value(cluster->id());
    Result<RunSetup> setup = co_await setUpRun(cluster, *run, request);
    if (!setup)
        co_return setup.error();
    const auto examine = [setup = *setup] { return remarksOnScript(setup.run, setup.config); };
    const QStringList warnings = co_await inBackground(examine);
    setup->run.remarks += warnings;
    const Result<Sending> sent =
        co_await sendSnapshot(cluster, tree.folder, tree.files, *setup, request.progress, request.stop);
    if (!sent)
        co_return beforeSubmitting(sent.error());
    co_return StartedRun{setup->run, *sent, entriesOf(*sent, folderCountOf(tree.files)), warnings};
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

cluster::Submission submissionForEditing(const Run& run, const QByteArray& projectFolder)
{
    return {.script = run.script,
            .fileName = baseName(run.scriptPath),
            .options = run.options,
            .arguments = run.arguments,
            .origin = {joinPath(projectFolder, run.scriptPath)},
            .purpose = run.purpose()};
}

Task<Result<StartedRun>> startRun(RunListPtr list, RunRequest request)
{
    const cluster::ClusterPtr cluster = list->cluster();
    if (!isInnerPath(request.scriptPath))
        co_return Error(Error::Kind::Refused, Tr::tr("The script is not inside the project's folder."),
                        Tr::tr("Move it there, or name another project."));
    const auto turn = co_await list->startingTurn().enter();
    const Result<Project> project = co_await loadProject(cluster->store(), request.projectFolder);
    if (!project)
        co_return project.error();

    Result<StartedRun> started = Error();
    for (int tries = 0; tries < mostReadingTries; ++tries) {
        const Result<WorkingTree> tree = co_await readTreeFor(cluster, *project, request);
        if (!tree)
            co_return tree.error();
        if (request.confirm && tries == 0) {
            const bool goesOn = co_await request.confirm(*tree);
            if (!goesOn)
                co_return Error(Error::Kind::Cancelled, Tr::tr("The job was not submitted."));
        }
        started = co_await sendTree(cluster, *project, *tree, request);
        if (started || started.error().kind != Error::Kind::NotFound)
            break;
    }
    if (!started)
        co_return started;
    started = co_await submitRun(list, *started, request);
    if (!started)
        co_return started;
    const auto remember = [request, id = cluster->id()](Project& stored) {
        stored.hasRun = stored.isListed = true;
        stored.choose(request.scriptPath, {id, QString::fromUtf8(shellJoin(request.arguments))});
    };
    std::ignore = co_await changeProject(cluster->store(), request.projectFolder, remember);
    co_return started;
}

Task<Result<StartedRun>> repeatRun(RunListPtr list, RunListPtr origin, QString earlierId, RunRequest request)
{
    const cluster::ClusterPtr cluster = list->cluster();
    const auto turn = co_await list->startingTurn().enter();
    const Result<Run> earlier = co_await origin->loadWhole(earlierId);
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
    if (list != origin && run.usesBuiltEnvironment && !run.localFolder.isEmpty()) {
        const Result<Project> project = co_await loadProject(cluster->store(), run.localFolder);
        run.usesBuiltEnvironment = project.valueOr({}).buildsEnvironment.value(cluster->id(), true);
    }
    const Result<RunSetup> setup = co_await setUpRun(cluster, run, request);
    if (!setup)
        co_return setup.error();

    Result<Sending> sent = Error(Error::Kind::NotFound, {});
    if (list == origin)
        sent = co_await reuseSnapshot(cluster, *earlier, *setup);
    if (!sent && sent.error().kind == Error::Kind::NotFound)
        sent = co_await sendEarlierCode(cluster, origin->cluster(), *earlier, *setup, request);
    if (!sent)
        co_return beforeSubmitting(sent.error());
    const StartedRun started{setup->run, *sent};
    co_return co_await submitRun(list, started, request);
}

} // namespace outrigger::projects
