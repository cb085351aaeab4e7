#include "cli/runcommand.h"

#include "cli/guardcommand.h"
#include "cli/jobcommands.h"
#include "cli/logcommand.h"
#include "cli/output.h"
#include "cli/pastruncommands.h"
#include "cli/terminalprompter.h"
#include "cluster/needs.h"
#include "core/nativefile.h"
#include "core/text.h"
#include "projects/filekinds.h"
#include "projects/projectlist.h"
#include "projects/runenvironment.h"
#include "projects/starting.h"
#include "script/overrides.h"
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
                                .ignoresAvoided = options.isSet("ignore-avoided"),
                                .isGuarded = guardChoiceOf(options)};
}

/// Reads the options that make the run a sweep, or let it go on in stretches.
Result<> addExperiment(const Invocation& invocation, projects::RunRequest& request)
{
    const QCommandLineParser& options = invocation.options();
    QHash<QString, int> numbers;
    for (const QString& name : {u"at-once"_s, u"continue"_s, u"notice"_s}) {
        bool isNumber = false;
        numbers[name] = options.value(name).toInt(&isNumber);
        if (options.isSet(name) && (!isNumber || numbers[name] < 0))
            return Error(Tr::tr("--%1 takes a whole number.").arg(name));
    }
    const Result<projects::Sweep> sweep = sweepOf(invocation);
    if (!sweep)
        return sweep.error();
    if (options.isSet("at-once") && sweep->isEmpty())
        return Error(Tr::tr("--at-once needs --grid or --points."));
    if ((options.isSet("signal") || options.isSet("notice")) && !options.isSet("continue"))
        return Error(Tr::tr("--signal and --notice need --continue."));
    request.sweep = *sweep;
    request.sweep.atOnce = numbers["at-once"];
    const QByteArray signal = options.value("signal").toUpper().toLatin1();
    request.stretches = {numbers["continue"], signal.mid(signal.startsWith("SIG") ? 3 : 0), Seconds(numbers["notice"])};
    return request.stretches.check();
}

void printPlan(const projects::RunRequest& request)
{
    if (!request.sweep.isEmpty())
        printNote(Tr::tr("Tasks in the sweep: %L1").arg(request.sweep.points.size()));
    if (request.stretches.more > 0)
        printNote(Tr::tr("It runs in at most %1 stretches. Each starts the script again, so the program must resume "
                         "from its own checkpoint.")
                      .arg(request.stretches.more + 1));
}

/// Gives the error with --continue as its next step, if the script's time limit is too long for the cluster.
Task<Error> withOfferOfStretches(cluster::ClusterPtr cluster, projects::RunRequest request, Error error)
{
    if (request.stretches.more > 0 || !error.text().contains(u"time", Qt::CaseInsensitive))
        co_return error;
    std::ignore = co_await cluster->facts().loadLimits();
    const script::Script text(
        script::readScriptFile(QFile::decodeName(joinPath(request.projectFolder, request.scriptPath))).valueOr({}));
    if (const auto needed = projects::Stretches::neededBy(text, {cluster->profile(), cluster->facts().current()}))
        error.advice = Tr::tr("Shorten its time limit. Or, if the program resumes from a checkpoint, add --continue %1 "
                              "to run it in stretches.")
                           .arg(needed->more);
    co_return error;
}

QJsonObject startToJson(const projects::StartedRun& started)
{
    QJsonArray jobs;
    for (const slurm::GroupId& job : started.jobs)
        jobs.append(job.text());
    return {{"run", started.run.id},
            {"jobs", jobs},
            {"folder", QString::fromUtf8(started.run.folder)},
            {"step", started.run.step.isEmpty() ? QJsonValue() : QJsonValue(started.run.step)},
            {"sentFiles", started.sending.files},
            {"sentBytes", started.sending.bytes},
            {"remarks", QJsonArray::fromStringList(started.run.remarks)}};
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
    script::Target target{cluster.profile()};
    for (const QByteArray& file : cluster::missingInProject(script::Script(text), request.projectFolder))
        target.missingPaths.insert(file);
    // The options decide what the script's variables and sizes are, but written into it they would shift its lines.
    const script::Script whole = script::withOverrides(text, request.options);
    const QList<script::LintFinding> remaining = script::lint(whole, target);
    for (const script::LintFinding& finding : script::lintText(text, target)) {
        const QByteArray word = text.sliced(finding.span.begin, finding.span.size());
        const bool isSweepsOwn =
            request.sweep.names.contains(word) || (!request.sweep.isEmpty() && word.startsWith("SLURM_ARRAY_"));
        if (isSweepsOwn || std::ranges::count(remaining, finding.rule, &script::LintFinding::rule) == 0)
            continue;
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
    QList<slurm::GroupId> groups;
    for (const projects::Batch& batch : std::as_const(run.batches)) {
        for (const projects::Batch::Job& job : batch.jobs)
            groups.append(job.id);
    }
    cluster->poller().follow(groups);
    const QList<projects::RunTask> tasks = run.tasksIn(*cluster->jobs().snapshot());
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
    for (const projects::RunTask& task : tasks) {
        if (tasks.size() > 1)
            printNote(Tr::tr("Task %1").arg(task.job.id));
        const int followed =
            co_await followLog(services->history(), task.job.id, task.job.identity(), slurm::Stream::Output);
        status = followed == Done ? status : followed;
    }
    const auto isActive = [&] { return std::ranges::any_of(jobs(), &slurm::Job::isActive); };
    if (run.batches.first().jobs.size() > 1 && isActive() && !outputProblem()) {
        printNote(Tr::tr("It goes on in later jobs, which add to the same log. Waiting for its end."));
        while (isActive() && cluster->connection().state() != cluster::Connection::State::NeedsLogin)
            co_await delay(1s);
        status = isActive() ? CouldNotDo : Done;
    }
    if (isActive())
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
    if (const Result<> added = addExperiment(*invocation, *request); !added)
        co_return failUsage(added.error().text());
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
    printPlan(*request);
    if (options.isSet("dry-run"))
        co_return co_await listWhatWouldBeSent(*cluster, *project, *request, invocation->wantsJson());

    services::ClusterServices& services = invocation->servicesOf(*cluster);
    const Result<> loggedIn = co_await services.logIn();
    if (!loggedIn)
        co_return fail(loggedIn.error());
    reportAvoidance(**cluster);
    if (options.isSet("after")) {
        const Result<> read = co_await updateRuns(&services);
        if (!read)
            co_return fail(read.error());
    }
    for (const QString& name : options.values("after")) {
        const Result<projects::ComparedRun> awaited = co_await findRun(invocation, name);
        if (!awaited)
            co_return fail(awaited.error());
        request->after.append(awaited->run.id);
    }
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
        co_return fail(co_await withOfferOfStretches(*cluster, *request, started.error()));

    const projects::Run run = started->run;
    reportStart(*started, *project);
    if (invocation->wantsJson())
        printJson(startToJson(*started));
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

Task<int> runPipeline(Invocation* invocation)
{
    const QCommandLineParser& options = invocation->options();
    QByteArray folder = projects::resolvedFolder(options.isSet("project") ? options.value("project") : u"."_s);
    if (!options.isSet("project"))
        folder = projects::markedProjectOf(folder);
    const QByteArray file = joinPath(folder, projects::configFileName);
    const Result<QByteArray> text = native::readStart(file, MiB);
    if (folder.isEmpty() || !text)
        co_return fail(Error(Tr::tr("There is no outrigger.toml here."),
                             Tr::tr("Go to the project's folder, or name it with --project.")));
    const Result<projects::Config> config = projects::Config::parse(*text);
    if (!config)
        co_return fail(config.error());
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    reportAvoidance(**cluster);
    const Result<projects::Project> project = co_await projects::loadProject((*cluster)->store(), folder);
    const projects::RunRequest common{
        .projectFolder = folder,
        .stopsAtLintErrors = !options.isSet("anyway"),
        .confirm = std::bind_front(&confirmOnTerminal, !project.valueOr({}).hasRun, !options.isSet("yes"))};
    const auto started =
        co_await projects::startPipeline(invocation->servicesOf(*cluster).runs(), common, config->steps);
    if (!started)
        co_return fail(started.error());
    printNote(started->first().costInWords());
    printStartedRuns(*started, invocation->wantsJson());
    std::ignore = co_await (*cluster)->jobs().refresh();
    co_return Done;
}

} // namespace

void printStartedRuns(const QList<projects::StartedRun>& runs, bool asJson)
{
    QJsonArray array;
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("JOB"), Tr::tr("STEP")}};
    for (const projects::StartedRun& started : runs) {
        for (const QString& warning : started.warnings)
            printNote(Tr::tr("Warning: %1").arg(warning));
        array.append(startToJson(started));
        rows.append({started.run.id, array.last()[u"jobs"].toVariant().toStringList().join(u','), started.run.step});
    }
    asJson ? printJson(array) : printTable(rows);
}

QList<QCommandLineOption> sweepOptions()
{
    return {
        {"grid", Tr::tr("A task for each combination of values, such as lr=0.1,0.01 or seed=1..5. It can be repeated."),
         "NAME=A,B"},
        {"points", Tr::tr("A task for each row of this CSV or TSV file, whose first row holds the names."), "FILE"}};
}

Result<projects::Sweep> sweepOf(const Invocation& invocation)
{
    const QByteArrayList lines = invocation.valuesOf("grid");
    if (std::ranges::any_of(lines, [](const QByteArray& line) { return line.trimmed().isEmpty(); }))
        return Error(Tr::tr("Write a parameter as lr=0.1,0.01 or seed=1..5."));
    const Result<projects::Sweep> grid = projects::Sweep::ofGrid(lines);
    if (!grid || !invocation.options().isSet("points"))
        return grid;
    QFile file(invocation.options().value("points"));
    if (!file.open(QIODevice::ReadOnly))
        return Error(Tr::tr("Could not read %1.").arg(file.fileName()), {}, file.errorString());
    const Result<projects::Sweep> rows = projects::Sweep::ofRows(file.read(5 * MiB));
    return rows ? rows->crossedWith(*grid) : rows;
}

Command pipelineCommand()
{
    return {"pipeline",
            "CLUSTER",
            Tr::tr("Submit the steps in the project's outrigger.toml."),
            1,
            1,
            {{"project", Tr::tr("The project's folder. By default the nearest with outrigger.toml or .git."), "DIR"},
             {"anyway", Tr::tr("Submit it even if the script has errors.")},
             {"yes", Tr::tr("Do not ask about its cost or its warnings, even on a terminal.")}},
            &runPipeline};
}

Command runCommand()
{
    Command command{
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
         {"guard", Tr::tr("Check its GPUs before the script starts, and move it off a bad node.")},
         {"no-guard", Tr::tr("Do not check its GPUs before the script starts.")},
         {"ignore-avoided", Tr::tr("Let it run on avoided nodes too.")},
         {"yes", Tr::tr("Do not ask about its cost or its warnings, even on a terminal.")}},
        &runProject,
        true};
    command.options += sweepOptions();
    command.options +=
        {{"at-once", Tr::tr("Run at most this many of the sweep's tasks at a time."), "COUNT"},
         {"after", Tr::tr("Start when this run has succeeded. It can be repeated."), "RUN"},
         {"continue", Tr::tr("Go on past the time limit, for at most this many more stretches."), "N"},
         {"signal", Tr::tr("What the program gets before each limit: USR1, USR2, TERM, INT or HUP."), "NAME"},
         {"notice", Tr::tr("How long before each limit it gets that."), "SECONDS"}};
    return command;
}

} // namespace outrigger::cli
