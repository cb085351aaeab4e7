#include "cli/pastruncommands.h"

#include "cli/filecommands.h"
#include "cli/output.h"
#include "cli/terminalprompter.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "experiments/comparison.h"
#include "projects/clearing.h"
#include "projects/comparing.h"
#include "projects/pipeline.h"
#include "projects/project.h"
#include "projects/results.h"
#include "slurm/plainwords.h"

#include <QDir>

namespace outrigger::cli {
namespace {

using projects::ComparedRun;
using projects::Run;

/// With `withSaved`, also the saved clusters that have no run on record here, where another computer may have made
/// some.
Task<Result<QList<cluster::ClusterPtr>>> clustersOfRuns(Invocation* invocation, bool withSaved)
{
    const Result<cluster::ClusterList*> list = co_await invocation->clusters();
    if (!list)
        co_return list.error();
    Result<QStringList> names = co_await projects::clustersWithRuns((*list)->store());
    if (!names)
        co_return names.error();
    for (const cluster::ClusterPtr& saved : withSaved ? (*list)->all() : QList<cluster::ClusterPtr>())
        names->append(saved->name());
    names->removeDuplicates();
    QList<cluster::ClusterPtr> clusters;
    for (const QString& name : std::as_const(*names)) {
        const auto found = co_await invocation->find(name);
        if (!found)
            co_return found.error();
        clusters.append(*found);
    }
    co_return clusters;
}

Task<Result<>> logInOnce(services::ClusterServices* services)
{
    if (services->cluster()->connection().isConnected())
        co_return success();
    co_return co_await services->logIn();
}

Result<QByteArray> chosenProject(const Invocation& invocation)
{
    const QString typed = invocation.options().value("project");
    const QByteArray folder = projects::resolvedFolder(typed);
    if (invocation.options().isSet("project") && folder.isEmpty())
        return Error(Tr::tr("There is no folder %1.").arg(typed));
    return folder;
}

/// Oldest first. An empty `project` stands for all.
QList<Run> runsOfProject(const projects::RunList& list, const QByteArray& project)
{
    QList<Run> runs = list.all().values();
    runs.removeIf([&](const Run& run) { return !project.isEmpty() && !projects::RunList::belongsTo(run, project); });
    std::ranges::sort(runs, {}, &Run::order);
    return runs;
}

struct ListedRun
{
    experiments::RunState state;
    std::optional<Run> blocker;
    health::KnownFaults faults;
};

void addMetrics(QJsonObject& row, const experiments::TaskCurves& curves)
{
    // JSON has no NaN, so that is null.
    const auto number = [](double value) { return std::isfinite(value) ? QJsonValue(value) : QJsonValue(); };
    QJsonObject last;
    QJsonObject best;
    QJsonArray withNan;
    for (const experiments::TaskCurves::Metric& metric : curves.metrics()) {
        const diagnosis::Curve& curve = metric.curve;
        last[curve.name] = number(curve.last());
        best[curve.name] = number(diagnosis::isHigherBetter(curve.name) ? curve.highest : curve.lowest);
        if (curve.firstNan)
            withNan.append(curve.name);
    }
    row["metrics"] = last;
    row["best"] = best;
    row["nan"] = withNan;
    row["startsOver"] = curves.startsOver();
}

QByteArrayList argumentsOfTask(const Run& run, const projects::RunTask& task)
{
    const QByteArrayList given = run.batches[task.batch].repair.value_or(run.call()).arguments;
    return run.sweep.isEmpty() ? given : run.sweep.argumentsFor(task.number, given);
}

QJsonObject runToJson(const ListedRun& entry, const projects::RunTask& task)
{
    const Run& run = entry.state.run;
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    QJsonArray arguments;
    for (const QByteArray& argument : argumentsOfTask(run, task))
        arguments.append(QString::fromUtf8(argument));
    QJsonObject parameters;
    for (qsizetype at = 0; at < run.sweep.names.size(); ++at)
        parameters[QString::fromUtf8(run.sweep.names[at])] =
            QString::fromUtf8(run.sweep.points.value(task.number).value(at));
    QJsonObject row{{"run", run.id},
                    {"cluster", entry.state.clusterName},
                    {"job", orNull(task.job.id)},
                    {"task", task.number < 0 ? QJsonValue() : QJsonValue(task.number)},
                    {"state", task.job.state},
                    {"commit", orNull(run.revision.commit)},
                    {"branch", orNull(run.revision.branch)},
                    {"dirty", run.revision.isRepository ? QJsonValue(run.revision.changeCount > 0) : QJsonValue()},
                    {"arguments", arguments},
                    {"parameters", parameters},
                    {"folder", QString::fromUtf8(run.folderOfTask(task.number))},
                    {"project", QString::fromUtf8(run.project)},
                    {"script", QString::fromUtf8(run.scriptPath)},
                    {"name", orNull(run.name)},
                    {"note", orNull(run.note)},
                    {"nodeList", orNull(task.job.nodeList)},
                    {"stretch", run.stretches.more > 0 ? QJsonValue(task.notes.stretch) : QJsonValue()},
                    {"pipeline", orNull(run.pipeline)},
                    {"step", orNull(run.step)},
                    {"blockedBy", entry.blocker ? entry.blocker->id : QJsonValue()},
                    {"gone", run.isGone}};
    addMetrics(row, entry.state.curvesOf(task));
    return row;
}

void printRuns(const QList<ListedRun>& entries, bool asJson)
{
    QJsonArray array;
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("CLUSTER"), Tr::tr("JOB"), Tr::tr("STATE"), Tr::tr("CODE"),
                             Tr::tr("SCRIPT"), Tr::tr("NAME"), Tr::tr("DETAILS")}};
    for (const ListedRun& entry : entries) {
        const Run& run = entry.state.run;
        const experiments::Comparison table = experiments::Comparison::of({entry.state});
        for (const experiments::Comparison::Row& row : table.rows) {
            const projects::RunTask& task = row.task;
            QByteArrayList words;
            for (qsizetype at = 0; at < run.sweep.names.size(); ++at)
                words.append(run.sweep.names[at] + '=' + run.sweep.points.value(task.number).value(at));
            if (asJson)
                array.append(entry.faults.marked(task.job, runToJson(entry, task)));
            else
                rows.append({run.id, entry.state.clusterName, task.job.id,
                             entry.blocker ? Tr::tr("Blocked") : task.stateInWords(), run.revisionInWords(),
                             displayText(shellJoin(words << run.scriptPath << argumentsOfTask(run, task))),
                             run.name.isEmpty() ? run.step : run.name,
                             entry.blocker ? Tr::tr("%1 did not succeed").arg(entry.blocker->title())
                             : run.isGone  ? Tr::tr("Deleted or purged on the cluster")
                                           : entry.faults.marked(task.job, row.remark)});
        }
    }
    asJson ? printJson(array) : printTable(rows);
}

Task<int> listRuns(Invocation* invocation)
{
    const Result<QByteArray> project = chosenProject(*invocation);
    if (!project)
        co_return fail(project.error());
    Result<QList<cluster::ClusterPtr>> clusters = QList<cluster::ClusterPtr>();
    if (invocation->operands().isEmpty()) {
        clusters = co_await clustersOfRuns(invocation, true);
    } else {
        const auto named = co_await invocation->find(invocation->operands().first());
        clusters = named ? Result<QList<cluster::ClusterPtr>>(QList{*named}) : named.error();
    }
    if (!clusters)
        co_return fail(clusters.error());

    QList<ListedRun> entries;
    qsizetype failures = 0;
    for (const cluster::ClusterPtr& cluster : std::as_const(*clusters)) {
        services::ClusterServices* services = &invocation->servicesOf(cluster);
        Result<> updated = co_await logInOnce(services);
        if (updated)
            updated = co_await updateRuns(services);
        if (!updated) {
            ++failures;
            printError(updated.error());
            printNote(Tr::tr("The runs on %1 are shown as they were last seen.").arg(cluster->name()));
            co_await cluster->jobs().load();
            std::ignore = co_await services->runs()->load();
        }
        if (const Result<> refreshed = co_await services->faults().refresh(); !refreshed)
            printError(refreshed.error());
        const QList<Run> runs = runsOfProject(*services->runs(), *project);
        QStringList ids;
        for (const Run& run : runs)
            ids.append(run.id);
        auto reading = updated ? services->metrics().update(ids) : services->metrics().load(ids);
        const Result<> read = co_await reading;
        if (!read)
            printError(read.error());
        for (const Run& run : runs)
            entries.append({experiments::RunState::of(run, *cluster, services->metrics()),
                            projects::blockerOf(run, services->runs()->all(), *cluster->jobs().snapshot()),
                            services->faults().known()});
    }
    projects::keepEachRunOnce(entries, [](const ListedRun& entry) -> const Run& { return entry.state.run; });
    std::ranges::stable_sort(entries, {}, [](const ListedRun& entry) { return entry.state.run.order(); });
    printRuns(entries, invocation->wantsJson());
    co_return failures == 0 ? Done : failures == clusters->size() ? CouldNotDo : FoundProblem;
}

Task<int> fetchResults(Invocation* invocation)
{
    if (invocation->operands().contains(QString()))
        co_return failUsage(Tr::tr("A path is empty."));
    const Result<ComparedRun> found = co_await findRun(invocation, invocation->operands().first());
    if (!found)
        co_return fail(found.error());
    Result<projects::Results> results = co_await projects::resultsOfRun(found->cluster, found->run);
    if (!results)
        co_return fail(results.error());
    const files::PathFilter filter = filterOf(*invocation);
    results->files.removeIf([&](const projects::Results::File& file) { return !filter.takesFile(file.path); });
    qint64 bytes = 0;
    QJsonArray array;
    QList<QStringList> rows{{Tr::tr("SIZE"), Tr::tr("FILE")}};
    for (const projects::Results::File& file : std::as_const(results->files)) {
        bytes += file.size;
        array.append(QJsonObject{{"path", QString::fromUtf8(file.path)}, {"bytes", file.size}});
        rows.append({formatSize(file.size), displayText(file.path)});
    }
    printNote(Tr::tr("Results of %1: %2").arg(found->run.title(), projects::sizeInWords(results->files.size(), bytes)));
    for (const QString& remark : results->remarks())
        printNote(remark);
    if (invocation->options().isSet("dry-run")) {
        invocation->wantsJson() ? printJson(array) : printTable(rows);
        co_return Done;
    }

    projects::Fetch fetch(found->cluster, *results,
                          QFile::encodeName(QDir::current().absoluteFilePath(invocation->operands()[1])));
    const std::unique_ptr<QTimer> ticker = reportProgress(fetch.transfer());
    const Result<> fetched = co_await fetch.run();
    if (!fetched && fetch.transfer().state() == files::Transfer::State::Idle)
        co_return fail(fetched.error());
    for (const QByteArray& path : fetch.kept())
        printNote(Tr::tr("Your %1 differs from the run's, and was kept.").arg(displayText(path)));
    if (!fetch.kept().isEmpty())
        printNote(Tr::tr("To get the run's, fetch into another folder."));
    const int status = reportTransfer(fetch.transfer(), invocation->wantsJson());
    co_return status == Done && !(fetch.kept().isEmpty() && results->closedFolders.isEmpty()) ? FoundProblem : status;
}

Task<int> compareNamedRuns(Invocation* invocation)
{
    QList<ComparedRun> runs;
    for (const QString& name : invocation->operands()) {
        const Result<ComparedRun> found = co_await findRun(invocation, name);
        if (!found)
            co_return fail(found.error());
        services::ClusterServices* services = &invocation->servicesOf(found->cluster);
        std::ignore = co_await updateRuns(services);
        const Result<Run> whole = co_await services->runs()->loadWhole(found->run.id);
        if (!whole)
            co_return fail(whole.error());
        runs.append({found->cluster, *whole});
    }
    QByteArray text;
    if (runs.size() == 2) {
        text = co_await projects::compareRuns(runs[0], runs[1]);
    } else {
        for (const auto& [title, value] : projects::factsOf(runs[0]))
            text += u"# %1: %2\n"_s.arg(title, value).toUtf8();
        text += runs[0].run.revision.diff;
    }
    printBytes(text);
    co_return Done;
}

Task<int> clearOldRuns(Invocation* invocation)
{
    const QCommandLineParser& options = invocation->options();
    const QStringList named = invocation->operands().mid(1);
    bool isNumber = false;
    const int kept = options.value("keep").toInt(&isNumber);
    if (named.isEmpty() != options.isSet("keep") || (named.isEmpty() && (!isNumber || kept < 0)))
        co_return failUsage(Tr::tr("Name the runs to clear, or give --keep with a number."));
    const Result<QByteArray> project = chosenProject(*invocation);
    if (!project)
        co_return fail(project.error());
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    const projects::RunListPtr list = invocation->servicesOf(*cluster).runs();
    const Result<> read = co_await list->synchronise();
    if (!read)
        co_return fail(read.error());

    QList<Run> runs = named.isEmpty() ? projects::olderRuns(runsOfProject(*list, *project), kept) : QList<Run>();
    for (const QString& id : QSet(named.begin(), named.end())) {
        if (!list->all().contains(id))
            co_return fail(Error(Tr::tr("No run has the id “%1”.").arg(id), Tr::tr("Give its whole id.")));
        runs.append(list->all().value(id));
    }
    const Result<QList<projects::CountedRun>> counted = co_await projects::countForClearing(list, runs);
    if (!counted)
        co_return fail(counted.error());
    QJsonArray array;
    for (const projects::CountedRun& each : *counted) {
        printNote(u"  %1  %2  %3"_s.arg(each.run.id, projects::sizeInWords(each.files, each.bytes), each.run.name));
        array.append(QJsonObject{{"run", each.run.id}, {"files", each.files}, {"bytes", each.bytes}});
    }
    if (counted->size() < runs.size())
        printNote(Tr::tr("Runs that stay, since they are waiting or running: %L1").arg(runs.size() - counted->size()));
    printNote(projects::clearingInWords(*counted));
    const bool isAgreed =
        !counted->isEmpty()
        && (options.isSet("yes") || (isOnTerminal() && askOnTerminal(Tr::tr("Delete them permanently?"))));
    Result<projects::Clearing> clearing = projects::Clearing();
    if (isAgreed)
        clearing = co_await projects::clearRuns(list, *counted);
    if (!clearing)
        co_return fail(clearing.error());
    for (const QString& problem : std::as_const(clearing->problems))
        printNote(problem);
    if (!counted->isEmpty())
        printNote(isAgreed ? Tr::tr("Runs deleted: %L1").arg(clearing->cleared.size())
                           : Tr::tr("Nothing was deleted. To delete them, add --yes."));
    if (invocation->wantsJson())
        printJson(QJsonObject{{"runs", array}, {"cleared", QJsonArray::fromStringList(clearing->cleared)}});
    co_return clearing->problems.isEmpty() && (named.isEmpty() || counted->size() == runs.size()) ? Done : FoundProblem;
}

QCommandLineOption projectOption()
{
    return {"project", Tr::tr("Only the runs of the project in this folder."), "DIR"};
}

} // namespace

Task<Result<ComparedRun>> findRun(Invocation* invocation, QString name, bool needsLogin)
{
    for (const bool asksClusters : {false, true}) {
        const auto clusters = co_await clustersOfRuns(invocation, asksClusters);
        if (!clusters)
            co_return clusters.error();
        std::optional<ComparedRun> found;
        for (const cluster::ClusterPtr& cluster : *clusters) {
            services::ClusterServices* services = &invocation->servicesOf(cluster);
            Result<> read = co_await services->runs()->load();
            if (read && asksClusters && !found)
                read = co_await logInOnce(services);
            if (read && asksClusters && !found)
                read = co_await services->runs()->synchronise();
            if (!read)
                printError(read.error());
            for (const Run& run : services->runs()->all()) {
                const bool isMeant =
                    run.id == name || run.id.section(u'-', -1) == name || (!name.isEmpty() && run.name == name);
                // Each login to one account finds the run, and the one that started it is preferred.
                const auto rank = [](const Run& each) {
                    return std::tuple(each.createdAt, !each.localFolder.isEmpty());
                };
                if (isMeant && (!found || rank(run) > rank(found->run)))
                    found = ComparedRun{cluster, run};
            }
        }
        if (!found)
            continue;
        const Result<> loggedIn = co_await logInOnce(&invocation->servicesOf(found->cluster));
        if (!loggedIn && needsLogin)
            co_return loggedIn.error();
        co_return *found;
    }
    co_return Error(Error::Kind::NotFound, Tr::tr("There is no run “%1”.").arg(name),
                    Tr::tr("outrigger-cli runs CLUSTER lists them, also those from another computer."));
}

Task<Result<>> updateRuns(services::ClusterServices* services)
{
    constexpr int mostQuestions = 3;
    const projects::RunListPtr list = services->runs();
    cluster::JobTracker& tracker = services->cluster()->jobs();
    Result<> done = co_await list->synchronise();
    if (done)
        done = co_await tracker.refresh();
    if (!done)
        co_return done;
    const auto isUnknown = [&](const Run& run) {
        return std::ranges::any_of(run.jobsIn(*tracker.snapshot()),
                                   [](const slurm::Job& job) { return job.phase() == slurm::Phase::Unknown; });
    };
    for (int asked = 0; asked < mostQuestions && tracker.isBehind() && std::ranges::any_of(list->all(), isUnknown);
         ++asked)
        co_await tracker.catchUp();

    const QObject listener;
    QObject::connect(list.get(), &projects::RunList::resultsFetched, &listener,
                     [](const Run& run, const QByteArray& folder, const Result<qint64>& outcome) {
                         if (outcome)
                             printNote(
                                 Tr::tr("Results of %1 were fetched into %2").arg(run.title(), displayText(folder)));
                         else
                             printError(outcome.error());
                     });
    co_await list->fetchWantedResults();
    co_return success();
}

Command runsCommand()
{
    return {"runs", "[CLUSTER]", Tr::tr("List runs, with a row for each task."), 0, 1, {projectOption()}, &listRuns};
}

Command fetchCommand()
{
    const QCommandLineOption dryRun("dry-run", Tr::tr("Only list the files, with their sizes."));
    return {"fetch",
            "RUN DIR",
            Tr::tr("Download what a run wrote. It never overwrites your own files."),
            2,
            2,
            filterOptions() << dryRun,
            &fetchResults};
}

Command compareCommand()
{
    return {"compare", "RUN [RUN]",      Tr::tr("Show how two runs differ, or how one differs from its commit."), 1, 2,
            {},        &compareNamedRuns};
}

Command clearRunsCommand()
{
    return {"clear-runs",
            "CLUSTER [RUN...]",
            Tr::tr("Count the results of old runs, and then delete those runs."),
            1,
            anyNumber,
            {projectOption(),
             {"keep", Tr::tr("Clear all but this many of each project's newest runs, and those with a name or a note."),
              "COUNT"},
             {"yes", Tr::tr("Delete them without asking.")}},
            &clearOldRuns};
}

} // namespace outrigger::cli
