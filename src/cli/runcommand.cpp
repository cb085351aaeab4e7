#include "cli/runcommand.h"

#include "cli/jobcommands.h"
#include "cli/logcommand.h"
#include "cli/output.h"
#include "cli/pastruncommands.h"
#include "cli/terminalprompter.h"
#include "core/text.h"
#include "projects/filekinds.h"
#include "projects/projectlist.h"
#include "projects/runenvironment.h"
#include "projects/starting.h"
#include "slurm/neverstarts.h"
#include "slurm/plainwords.h"

#include <QDir>
#include <QElapsedTimer>

namespace outrigger::cli {
namespace {

using projects::WorkingTree;

Result<projects::RunRequest> runRequestOf(const Invocation& invocation)
{
    const QCommandLineParser& options = invocation.options();
    QByteArray project;
    if (options.isSet("project")) {
        project = projects::resolvedFolder(options.value("project"));
        if (project.isEmpty())
            return Error(Tr::tr("There is no folder %1.").arg(options.value("project")));
    }
    QString typed = invocation.operands()[1];
    if (const QString inProject = QDir(QFile::decodeName(project)).filePath(typed);
        !project.isEmpty() && !(QFileInfo(typed).isFile() && isWithin(projects::resolvedFile(typed), project))
        && QFileInfo(inProject).isFile())
        typed = inProject;
    if (!QFileInfo(typed).isFile())
        return Error(Tr::tr("Could not read %1.").arg(typed), Tr::tr("The script must be on this computer."));
    const QByteArray script = projects::resolvedFile(typed);
    if (project.isEmpty())
        project = projects::markedProjectOf(parentFolder(script));
    if (project.isEmpty())
        project = parentFolder(script);
    if (!isWithin(script, project))
        return Error(Tr::tr("The script is not inside the project's folder."),
                     Tr::tr("Move it there, or name another project."));
    return projects::RunRequest{.projectFolder = project,
                                .scriptPath = script.mid(joinPath(project, {}).size()),
                                .arguments = invocation.afterDashes(),
                                .name = options.value("name"),
                                .alsoMatching = invocation.valuesOf("send"),
                                .stopsAtLintErrors = !options.isSet("anyway"),
                                .ignoresAvoided = options.isSet("ignore-avoided")};
}

void printContents(const WorkingTree& tree)
{
    constexpr qsizetype mostListed = 12;
    printNote(Tr::tr("The project %1 has %2.")
                  .arg(displayText(tree.folder), projects::sizeInWords(tree.files.size(), tree.bytes)));
    const QList<projects::TopEntry> entries = projects::topEntriesOf(tree.files);
    for (const projects::TopEntry& entry : entries.mid(0, mostListed))
        printNote(u"  %1  %2"_s.arg(displayText(entry.name), entry.name.endsWith('/')
                                                                 ? projects::sizeInWords(entry.files, entry.bytes)
                                                                 : formatSize(entry.bytes)));
    if (entries.size() > mostListed)
        printNote("  " + Tr::tr("and %n more", nullptr, int(entries.size() - mostListed)));
}

void printHeldBack(const WorkingTree& tree)
{
    for (const QString& remark : tree.remarks())
        printNote(remark);
    if (std::ranges::any_of(tree.heldBack,
                            [](const projects::HeldBack& each) { return each.canBeSent() && !each.isSent; }))
        printNote(Tr::tr("To send such a file, add --send PATH."));
}

Task<bool> confirmOnTerminal(bool isFirst, bool mayAsk, WorkingTree tree)
{
    if (isFirst)
        printContents(tree);
    printHeldBack(tree);
    co_return !isFirst || !mayAsk || !isOnTerminal() || askOnTerminal(Tr::tr("Send it and run?"));
}

Task<int> listWhatWouldBeSent(cluster::ClusterPtr cluster, projects::Project project, projects::RunRequest request,
                              bool asJson)
{
    const projects::TreeRequest wanted{project.folder, projects::namesInConfig(*cluster), project.alsoSent,
                                       request.alsoMatching};
    const Result<WorkingTree> tree = co_await projects::readWorkingTree(cluster->sharedStore(), wanted);
    if (!tree)
        co_return fail(tree.error());
    QJsonArray files;
    for (const auto& [path, entry] : tree->files.asKeyValueRange()) {
        if (asJson)
            files.append(QJsonObject{{"path", QString::fromUtf8(path)}, {"bytes", entry.size}});
        else
            printLine(displayText(path));
    }
    if (asJson)
        printJson(QJsonObject{{"files", files}, {"remarks", QJsonArray::fromStringList(tree->remarks())}});
    printContents(*tree);
    printHeldBack(*tree);
    co_return Done;
}

void printLintFindings(const cluster::Cluster& cluster, const projects::RunRequest& request)
{
    const QByteArray path = joinPath(request.projectFolder, request.scriptPath);
    const QByteArray text = projects::withUnixLineEnds(script::readScriptFile(QFile::decodeName(path)).valueOr({}));
    for (const script::LintFinding& finding : script::lintText(text, {cluster.profile()})) {
        if (finding.severity != script::Severity::Hint)
            printNote(u"%1:%2: %3: %4"_s.arg(displayText(request.scriptPath), QString::number(finding.line),
                                             script::severityName(finding.severity), finding.message));
    }
}

void reportStart(const projects::StartedRun& started, const projects::Project& project)
{
    const projects::Run& run = started.run;
    for (const QString& warning : started.warnings)
        printNote(Tr::tr("Warning: %1").arg(warning));
    printNote(started.costInWords());
    if (started.environmentJob)
        printNote(Tr::tr("It waits for job %1, which builds the environment.").arg(started.environmentJob->text()));
    else if (!project.buildsEnvironment.contains(run.cluster)
             && projects::couldUseBuiltEnvironment(run.recipe, run.script))
        printNote(Tr::tr("Outrigger can build an environment from %1. Add --build-env once for that, or --no-build-env "
                         "to hide this.")
                      .arg(displayText(run.recipe.file)));
    printNote(Tr::tr("Run %1 is job %2, in %3").arg(run.id, run.job.value().text(), displayText(run.folder)));
}

/// Prints the logs of its tasks one after another.
Task<int> followRun(services::ClusterServices* services, projects::Run run)
{
    const cluster::ClusterPtr cluster = services->cluster();
    const auto jobs = [&] { return run.jobsIn(*cluster->jobs().snapshot()); };
    cluster->poller().start();
    cluster->poller().follow({run.job.value()});
    QStringList ids;
    for (const slurm::Job& job : jobs()) {
        for (const int task : slurm::tasksOf(job.id))
            ids.append(slurm::JobId::ofTasks(job.key.group, {task}));
    }
    if (ids.isEmpty())
        ids.append(jobs().first().id);
    for (QString reason; jobs().first().phase() == slurm::Phase::Waiting;) {
        const slurm::Job job = jobs().first();
        if (const QString now = slurm::reasonInWords(job, [](qint64) { return QString(); });
            std::exchange(reason, now) != now && !now.isEmpty())
            printNote(now);
        if (job.reason == u"DependencyNeverSatisfied") {
            printNote(run.usesBuiltEnvironment ? Tr::tr("If its environment could not be built, the log of the job "
                                                        "that it waits for says why. Cancel this run, and run again.")
                                               : slurm::stepToMakeItStart(job));
            co_return FoundProblem;
        }
        co_await delay(200ms);
        if (cluster->connection().state() == cluster::Connection::State::NeedsLogin
            || cluster->connection().state() == cluster::Connection::State::Failed)
            co_return fail(cluster->connection().problem());
    }
    int status = Done;
    for (const QString& id : std::as_const(ids)) {
        if (ids.size() > 1)
            printNote(Tr::tr("Task %1").arg(id));
        const int followed =
            co_await followLog(services->history(), id, jobs().first().identity(), slurm::Stream::Output);
        status = followed == Done ? status : followed;
    }
    if (std::ranges::any_of(jobs(), &slurm::Job::isActive))
        co_return status;

    std::ignore = co_await updateRuns(services);
    run = services->runs()->all().value(run.id, run);
    for (const slurm::Job& job : jobs()) {
        if (job.phase() == slurm::Phase::Done)
            continue;
        printNote(
            Tr::tr("Job %1: %2").arg(job.id, (slurm::stateInWords(job) + ". " + slurm::outcomeInWords(job)).trimmed()));
        if (job.phase() == slurm::Phase::Failed)
            printNote(Tr::tr("For the cause: outrigger-cli diagnose %1 %2").arg(cluster->name(), job.id));
        co_return FoundProblem;
    }
    co_return status;
}

Task<int> runProject(Invocation* invocation)
{
    const QCommandLineParser& options = invocation->options();
    if (options.isSet("build-env") && options.isSet("no-build-env"))
        co_return failUsage(Tr::tr("Give --build-env or --no-build-env, not both."));
    Result<projects::RunRequest> request = runRequestOf(*invocation);
    if (!request)
        co_return fail(request.error());
    const auto cluster = co_await invocation->find(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    const auto choose = [id = (*cluster)->id(), builds = options.isSet("build-env")](projects::Project& stored) {
        stored.buildsEnvironment[id] = builds;
    };
    auto loading = (options.isSet("build-env") || options.isSet("no-build-env")) && !options.isSet("dry-run")
                       ? projects::changeProject((*cluster)->store(), request->projectFolder, choose)
                       : projects::loadProject((*cluster)->store(), request->projectFolder);
    const Result<projects::Project> project = co_await loading;
    if (!project)
        co_return fail(project.error());
    printLintFindings(**cluster, *request);
    if (options.isSet("dry-run"))
        co_return co_await listWhatWouldBeSent(*cluster, *project, *request, invocation->wantsJson());

    services::ClusterServices& services = invocation->servicesOf(*cluster);
    const Result<> loggedIn = co_await services.logIn();
    if (!loggedIn)
        co_return fail(loggedIn.error());
    reportAvoidance(**cluster);
    request->confirm = std::bind_front(&confirmOnTerminal, !project->hasRun, !options.isSet("yes"));
    QDeadlineTimer quietUntil(3s);
    request->progress = [&](qint64 done, qint64 all) {
        if (!quietUntil.hasExpired())
            return;
        quietUntil.setRemainingTime(5s);
        printNote(Tr::tr("%1 of %2").arg(formatSize(done), formatSize(all)));
    };
    const Result<projects::StartedRun> started = co_await projects::startRun(services.runs(), *request);
    if (!started && started.error().kind == Error::Kind::NeedsUser)
        co_return fail(Error(started.error().cause, Tr::tr("Correct the script, or add --anyway.")));
    if (!started)
        co_return fail(started.error());

    const projects::Run run = started->run;
    reportStart(*started, *project);
    if (invocation->wantsJson())
        printJson(QJsonObject{{"run", run.id},
                              {"jobs", QJsonArray{run.job.value().text()}},
                              {"folder", QString::fromUtf8(run.folder)},
                              {"sentFiles", started->sending.files},
                              {"sentBytes", started->sending.bytes},
                              {"remarks", QJsonArray::fromStringList(run.remarks)}});
    else if (!options.isSet("follow"))
        printLine(run.id);
    // This notes the log's path while Slurm still knows it.
    const Result<> read = co_await (*cluster)->jobs().refresh();
    if (!options.isSet("follow"))
        co_return Done;
    if (!read)
        co_return fail(read.error());
    co_return co_await followRun(&services, run);
}

} // namespace

Command runCommand()
{
    return {
        "run",
        "CLUSTER SCRIPT [-- ARGS]",
        Tr::tr("Send the script's project, and submit the script in a new run."),
        2,
        2,
        {{"project", Tr::tr("The project's folder. By default the nearest with outrigger.toml or .git."), "DIR"},
         {"name", Tr::tr("A name for the run."), "NAME"},
         {"follow", Tr::tr("Then print its log, and exit with 1 if it fails.")},
         {"dry-run", Tr::tr("Only list the files that a run would get.")},
         {"send", Tr::tr("Send these files too, although they look secret or are large. It can be repeated."), "GLOB"},
         {"build-env",
          Tr::tr("From now on, build the project's environment on this cluster whenever its file changes.")},
         {"no-build-env", Tr::tr("From now on, do not.")},
         {"anyway", Tr::tr("Submit it even if the script has errors.")},
         {"ignore-avoided", Tr::tr("Let it run on avoided nodes too.")},
         {"yes", Tr::tr("Do not ask about its cost or its warnings, even on a terminal.")}},
        &runProject,
        true};
}

} // namespace outrigger::cli
