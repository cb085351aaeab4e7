#include "cli/experimentcommands.h"

#include "cli/output.h"
#include "cli/pastruncommands.h"
#include "cli/runcommand.h"
#include "experiments/comparison.h"
#include "experiments/placement.h"
#include "projects/filekinds.h"
#include "projects/rerunning.h"

#include <QJsonArray>
#include <QJsonObject>

namespace outrigger::cli {

namespace {

Task<int> reportMoreTasks(Invocation* invocation, projects::ComparedRun sweep, Result<projects::MoreTasks> more)
{
    if (!more)
        co_return fail(more.error());
    printNote(Tr::tr("Tasks submitted: %L1").arg(more->count));
    printStartedRuns({{.run = sweep.run, .jobs = more->jobs}}, invocation->wantsJson());
    std::ignore = co_await sweep.cluster->jobs().refresh();
    co_return Done;
}

Task<int> rerun(Invocation* invocation)
{
    const QCommandLineParser& options = invocation->options();
    const slurm::Tasks tasks = slurm::tasksOf(u"1_[%1]"_s.arg(options.value("tasks")));
    if (options.isSet("tasks") && (tasks.empty() || options.isSet("todays-code")))
        co_return failUsage(Tr::tr("--tasks takes numbers such as 3,7-9, and those tasks keep the sweep's code."));
    const Result<projects::ComparedRun> found = co_await findRun(invocation, invocation->operands().first());
    if (!found)
        co_return fail(found.error());
    const projects::Run& run = found->run;
    services::ClusterServices* services = &invocation->servicesOf(found->cluster);
    const bool takesTodaysCode = options.isSet("todays-code");
    if (takesTodaysCode && run.localFolder.isEmpty())
        co_return fail(Error(Tr::tr("Another computer started this run."), Tr::tr("Start a new run.")));
    const Result<> read = co_await updateRuns(services);
    if (!read)
        co_return fail(read.error());

    const bool goesOn =
        !run.sweep.isEmpty()
        || projects::canGetMoreStretches(services->runs()->all().value(run.id), *found->cluster->jobs().snapshot());
    if (!tasks.empty() || (goesOn && run.pipeline.isEmpty() && !takesTodaysCode)) {
        const Result<projects::MoreTasks> more = co_await projects::rerunTasks(services->runs(), run.id, tasks);
        co_return co_await reportMoreTasks(invocation, *found, more);
    }
    projects::RunRequest request = projects::requestToRepeat(run, services->runs());
    if (takesTodaysCode)
        request.repeats.clear();
    auto starting =
        run.pipeline.isEmpty()
            ? projects::startRuns(services->runs(), {request})
            : projects::resumePipeline(services->runs(), run.id, {takesTodaysCode ? run.localFolder : QByteArray()});
    const Result<QList<projects::StartedRun>> started = co_await starting;
    if (!started)
        co_return fail(started.error());
    printStartedRuns(*started, invocation->wantsJson());
    std::ignore = co_await found->cluster->jobs().refresh();
    co_return Done;
}

Task<int> extendSweep(Invocation* invocation)
{
    const Result<projects::Sweep> points = sweepOf(*invocation);
    if (!points || points->isEmpty())
        co_return failUsage(points ? Tr::tr("Give the parameter values with --grid or --points.")
                                   : points.error().text());
    const Result<projects::ComparedRun> found = co_await findRun(invocation, invocation->operands().first());
    if (!found)
        co_return fail(found.error());
    const projects::RunListPtr list = invocation->servicesOf(found->cluster).runs();
    const Result<projects::MoreTasks> more = co_await projects::addPoints(list, found->run.id, *points);
    co_return co_await reportMoreTasks(invocation, *found, more);
}

Task<Result<experiments::RunState>> stateOfRun(Invocation* invocation, QString name, bool* isStale)
{
    const Result<projects::ComparedRun> found = co_await findRun(invocation, name, false);
    if (!found)
        co_return found.error();
    services::ClusterServices* services = &invocation->servicesOf(found->cluster);
    const QStringList ids{found->run.id};
    Result<> read = co_await updateRuns(services);
    if (read)
        read = co_await services->metrics().update(ids);
    if (!read) {
        *isStale = true;
        printError(read.error());
        printNote(Tr::tr("The runs on %1 are shown as they were last seen.").arg(found->cluster->name()));
        co_await found->cluster->jobs().load();
        std::ignore = co_await services->metrics().load(ids);
    }
    co_return experiments::RunState::of(services->runs()->all().value(ids.first(), found->run), *found->cluster,
                                        services->metrics());
}

Task<int> printComparison(Invocation* invocation)
{
    using experiments::Comparison;
    QList<experiments::RunState> states;
    bool isStale = false;
    for (const QString& name : invocation->operands()) {
        const Result<experiments::RunState> state = co_await stateOfRun(invocation, name, &isStale);
        if (!state)
            co_return fail(state.error());
        states.append(*state);
    }
    Comparison table = Comparison::of(states);
    if (invocation->options().isSet("sort")) {
        const QString name = invocation->options().value("sort");
        // A metric's best value comes after its last.
        const auto column = std::find_if(table.columns.crbegin(), table.columns.crend(),
                                         [&](const Comparison::Column& each) { return each.name == name; });
        if (name.isEmpty() || column == table.columns.crend())
            co_return fail(Error(Tr::tr("The table has no parameter or metric “%1”.").arg(name),
                                 Tr::tr("Choose from: %1.").arg(table.metrics.join(", "))));
        table.sortBy(*column, table.higherIsBetter.contains(name) ? Qt::DescendingOrder : Qt::AscendingOrder);
    }

    QList<QStringList> rows(1);
    QJsonArray array;
    for (const Comparison::Column& column : std::as_const(table.columns))
        rows.first().append(table.titleOf(column));
    for (const Comparison::Row& row : std::as_const(table.rows)) {
        QStringList cells;
        QJsonObject object{{"run", row.run}, {"job", row.task.job.id}};
        for (const Comparison::Column& column : std::as_const(table.columns)) {
            object[rows.first()[cells.size()]] = table.valueOf(row, column);
            cells.append(table.textOf(row, column));
        }
        rows.append(cells);
        array.append(object);
    }
    if (invocation->options().isSet("csv"))
        printBytes(table.toCsv());
    else
        invocation->wantsJson() ? printJson(array) : printTable(rows);
    co_return isStale ? FoundProblem : Done;
}

void printPlacements(const QList<experiments::Placement>& placements, bool asJson)
{
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    QJsonArray array;
    QList<QStringList> rows{
        {Tr::tr("CLUSTER"), Tr::tr("PARTITION"), Tr::tr("START"), Tr::tr("COST"), Tr::tr("DETAILS")}};
    for (const experiments::Placement& each : placements) {
        QJsonValue shorter;
        if (each.shorter)
            shorter = QJsonObject{{"seconds", qint64(each.shorter->limit.count())},
                                  {"start", isoMoment(each.shorter->start.toSecsSinceEpoch())}};
        array.append(
            QJsonObject{{"cluster", each.cluster->name()},
                        {"partition", orNull(each.partition)},
                        {"start", each.start.isValid() ? isoMoment(each.start.toSecsSinceEpoch()) : QJsonValue()},
                        {"gpuHours", each.cost ? each.cost->hours : QJsonValue()},
                        {"refusal", orNull(each.refusal)},
                        {"shorter", shorter},
                        {"changes", QJsonArray::fromStringList(each.changes)}});
        rows.append({each.cluster->name(), each.partition, experiments::startInWords(each.start),
                     each.start.isValid() ? script::costInBrief(each.cost) : QString(), experiments::remarkOn(each)});
    }
    asJson ? printJson(array) : printTable(rows);
}

Task<int> whereWouldItStart(Invocation* invocation)
{
    const Result<QByteArray> text = script::readScriptFile(invocation->operands().first());
    const Result<> isText = text ? script::checkIsScript(*text) : text.error();
    if (!isText)
        co_return fail(isText.error());
    QStringList names = invocation->operands().mid(1);
    const Result<cluster::ClusterList*> saved = co_await invocation->clusters();
    if (!saved)
        co_return fail(saved.error());
    for (const cluster::ClusterPtr& each : names.isEmpty() ? (*saved)->all() : QList<cluster::ClusterPtr>())
        names.append(each->name());
    if (names.isEmpty())
        co_return failUsage(Tr::tr("Name the clusters to ask, since none is saved."));
    names.removeDuplicates();

    const experiments::PlacementQuestion question{projects::withUnixLineEnds(*text)};
    QList<experiments::Placement> placements;
    qsizetype unreached = 0;
    for (const QString& name : std::as_const(names)) {
        const auto cluster = co_await invocation->find(name);
        if (!cluster)
            co_return fail(cluster.error());
        const Result<> loggedIn = co_await invocation->servicesOf(*cluster).logIn();
        if (loggedIn) {
            const QList<experiments::Placement> there = co_await experiments::placementsOn(*cluster, question);
            placements += there;
        } else {
            placements.append({.cluster = *cluster, .refusal = loggedIn.error().text().simplified()});
            ++unreached;
        }
    }
    experiments::sortPlacements(placements);
    printPlacements(placements, invocation->wantsJson());
    printNote(Tr::tr("These are Slurm's estimates, and they move as other jobs come and go. Nothing was submitted."));
    co_return placements.first().start.isValid() ? Done : unreached == names.size() ? CouldNotDo : FoundProblem;
}

Task<int> printAllocation(Invocation* invocation)
{
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    const Result<> read = co_await (*cluster)->facts().loadAllowances();
    if (!read)
        co_return fail(read.error());
    QJsonArray array;
    for (const slurm::Allowance& each : (*cluster)->facts().allowances()) {
        array.append(QJsonObject{{"holder", QStringList{"account", "user", "qos"}[int(each.holder)]},
                                 {"name", each.name},
                                 {"resource", each.resource},
                                 {"hours", each.limitHours},
                                 {"hoursLeft", each.hoursLeft()},
                                 {"hoursPerDay", each.hoursPerDay ? *each.hoursPerDay : QJsonValue()}});
        if (!invocation->wantsJson())
            printLine(withoutControls(each.inWords(QDate::currentDate())));
    }
    if (array.isEmpty())
        printNote(Tr::tr("Slurm sets no limit on your hours here. The site may count them in another way."));
    if (const QString command = (*cluster)->profile().allocationCommand; !command.isEmpty())
        printNote(Tr::tr("The site's own figure comes from this command on the cluster: %1").arg(command));
    if (invocation->wantsJson())
        printJson(array);
    co_return Done;
}

QCommandLineOption yesOption()
{
    return {"yes", Tr::tr("Do not ask about its cost or its warnings, even on a terminal.")};
}

} // namespace

Command rerunCommand()
{
    return {"rerun",
            "RUN",
            Tr::tr("Run a sweep's failed tasks again, a pipeline from this step on, or any other run anew."),
            1,
            1,
            {{"tasks", Tr::tr("These tasks of the sweep, such as 3,7-9, whether they failed or not."), "LIST"},
             {"todays-code", Tr::tr("Take the project's files as they are now. A sweep then runs whole.")},
             yesOption()},
            &rerun};
}

Command extendCommand()
{
    return {"extend", "RUN", Tr::tr("Add tasks to a sweep."), 1, 1, sweepOptions() << yesOption(), &extendSweep};
}

Command tableCommand()
{
    return {"table",
            "RUN...",
            Tr::tr("Compare a sweep's tasks, or several runs, by their parameters and metrics."),
            1,
            anyNumber,
            {{"sort", Tr::tr("Order by this parameter, or by this metric with the best first."), "NAME"},
             {"csv", Tr::tr("Print CSV.")}},
            &printComparison};
}

Command whereCommand()
{
    return {"where",
            "SCRIPT [CLUSTER...]",
            Tr::tr("Show where a script would start soonest. It submits nothing."),
            1,
            anyNumber,
            {},
            &whereWouldItStart};
}

Command allocationCommand()
{
    return {"allocation", "CLUSTER",       Tr::tr("Show what is left of your allocation, by Slurm's limits."), 1, 1,
            {},           &printAllocation};
}

} // namespace outrigger::cli
