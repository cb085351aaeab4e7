#include "cli/checkcommand.h"

#include "cli/avoidcommand.h"
#include "cli/checkoutput.h"
#include "cli/output.h"
#include "cli/terminalprompter.h"
#include "health/hosts.h"
#include "health/nodefindings.h"

namespace outrigger::cli {
namespace {

using health::CheckRequest;
using health::NodeCheck;

constexpr int gpuHoursWithoutAsking = 5;

Result<> readCheckNumbers(const QCommandLineParser& options, CheckRequest& request)
{
    std::optional<Error> problem;
    const auto number = [&](const QString& name, qint64 least, qint64 most) -> std::optional<int> {
        bool isNumber = false;
        const int value = options.value(name).toInt(&isNumber);
        if (options.isSet(name) && (!isNumber || value < least || value > most))
            problem = Error(Tr::tr("--%1 needs a whole number from %2 to %3.").arg(name).arg(least).arg(most));
        return options.isSet(name) ? std::optional(value) : std::nullopt;
    };
    if (const auto soak = number("soak", 1, CheckRequest::longestSoak.count())) {
        request.level = health::Level::Soak;
        request.soak = Seconds(*soak);
    }
    if (const auto wait = number("wait", 1, CheckRequest::longestWait.count() / 60))
        request.wait = std::chrono::minutes(*wait);
    request.gpus = number("gpus", options.isSet("environment-only") ? 0 : 1, 1024);
    request.mostQueued = number("max-queued", 1, CheckRequest::mostJobsQueued).value_or(request.mostQueued);
    if (const auto seed = number("seed", 0, std::numeric_limits<int>::max()))
        request.probeOptions << "--seed" << QByteArray::number(*seed);
    return problem ? Result<>(*problem) : success();
}

Result<CheckRequest> readCheckRequest(const QCommandLineParser& options)
{
    CheckRequest request;
    const Result<QStringList> nodes = health::readPastedHosts(options.values("nodes").join(u'\n'));
    if (!nodes)
        return nodes.error();
    request.nodes = *nodes;
    const bool actsOnOpenSeries = options.isSet("resume") || options.isSet("cancel");
    const bool picksNodes = options.isSet("partition") || options.isSet("idle");
    if (nodes->isEmpty() && (options.isSet("nodes") || options.isSet("last") || !(picksNodes || actsOnOpenSeries)))
        return Error(Tr::tr("Name the nodes with --nodes, --partition or --idle."));
    if (actsOnOpenSeries && (picksNodes || options.isSet("nodes")))
        return Error(Tr::tr("--resume and --cancel concern all checks under way, and take no nodes."));
    if (const Result<> read = readCheckNumbers(options, request); !read)
        return read.error();

    request.onlyFreeGpus = options.isSet("free-gpus");
    request.partition = options.value("partition");
    request.account = options.value("account");
    request.qos = options.value("qos");
    request.constraint = options.value("constraint");
    request.python = options.value("python").toUtf8();
    request.checksPython = options.isSet("pytorch") || options.isSet("python") || options.isSet("shape");
    for (const QString& command : options.values("setup"))
        request.setup.append(command.toUtf8());
    if (options.isSet("environment-only")) {
        if (request.checksPython || options.isSet("soak"))
            return Error(Tr::tr("--environment-only cannot be combined with --soak or the PyTorch check."));
        request.level = health::Level::Environment;
    }
    for (const QString& shape : options.values("shape")) {
        if (const Result<> added = request.addShape(shape); !added)
            return added.error();
    }
    for (const QString& name : QStringList{"prefix", "inject"}) {
        for (const QString& value : options.values(name))
            request.probeOptions << "--" + name.toUtf8() << value.toUtf8();
    }
    return request;
}

NodeCheck uncheckedNode(const QString& node, const QString& reason)
{
    return {.job = {node}, .problem = reason};
}

Task<int> showLastChecks(Invocation* invocation, QStringList nodes)
{
    const auto cluster = co_await invocation->find(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    if (const Result<> current = co_await catchUpOnChecks(&invocation->servicesOf(*cluster)); !current)
        co_return fail(current.error());
    const health::CheckLedger ledger((*cluster)->store(), (*cluster)->id());
    const Result<health::HealthByNode> known = co_await ledger.health(nodes);
    if (!known)
        co_return fail(known.error());
    QList<NodeCheck> checks;
    for (const QString& node : std::as_const(nodes)) {
        const Result<QList<NodeCheck>> history = co_await ledger.history(node);
        if (!history)
            co_return fail(history.error());
        const QList<NodeCheck> standing = health::standingChecks(known->value(node), *history);
        checks += standing;
        if (standing.isEmpty())
            checks.append(uncheckedNode(node, Tr::tr("It has not been checked.")));
    }
    co_return printChecks(*invocation, *cluster, checks);
}

/// Returns when all series have ended, or when only the user can restore the connection.
Task<Result<QList<NodeCheck>>> awaitSeries(cluster::ClusterPtr cluster, health::CheckRunner* runner,
                                           QStringList seriesNames)
{
    const QObject scope;
    const Pending<Result<>> end;
    QObject::connect(runner, &health::CheckRunner::changed, &scope, [runner, end, last = QString()]() mutable {
        const health::CheckRunner::Progress& progress = runner->progress();
        if (!progress.isRunning())
            return end.resolve(success());
        const QString text = Tr::tr("%1 of %2 done, %3 in the queue. %4")
                                 .arg(progress.finished)
                                 .arg(progress.total)
                                 .arg(progress.queued)
                                 .arg(progress.holdUp);
        if (std::exchange(last, text) != text)
            printNote(text.trimmed());
    });
    cluster::Connection* connection = &cluster->connection();
    QObject::connect(connection, &cluster::Connection::stateChanged, &scope, [connection, end] {
        using enum cluster::Connection::State;
        if (connection->state() == NeedsLogin || connection->state() == Failed)
            end.resolve(
                Error(connection->problem().cause, Tr::tr("The jobs go on. Collect their results with --resume.")));
    });
    if (!runner->progress().isRunning())
        end.resolve(success());
    const Result<> ended = co_await end;
    if (!ended)
        co_return ended.error();

    QList<NodeCheck> checks;
    for (const QString& series : std::as_const(seriesNames)) {
        const Result<QList<NodeCheck>> some = co_await runner->ledger().ofSeries(series);
        if (!some)
            co_return some;
        checks += *some;
    }
    co_return checks;
}

Task<int> actOnOpenSeries(Invocation* invocation, cluster::ClusterPtr cluster)
{
    health::CheckRunner& runner = invocation->servicesOf(cluster).checks();
    const Result<QList<NodeCheck>> open = co_await runner.ledger().ofOpenSeries();
    if (!open)
        co_return fail(open.error());
    const QString any;
    const Result<QStringList> unshown = co_await runner.ledger().takeUnshown(any);
    if (!unshown)
        co_return fail(unshown.error());
    QStringList seriesNames = *unshown;
    for (const NodeCheck& check : *open)
        seriesNames.append(check.series);
    seriesNames.removeDuplicates();
    if (seriesNames.isEmpty())
        printNote(Tr::tr("No check is under way."));

    const bool cancels = invocation->options().isSet("cancel");
    if (!cancels)
        cluster->poller().start();
    auto action = cancels ? runner.cancel() : runner.resume();
    const Result<> done = co_await action;
    if (!done)
        co_return fail(done.error());
    const Result<QList<NodeCheck>> checks = co_await awaitSeries(cluster, &runner, seriesNames);
    if (!checks)
        co_return fail(checks.error());
    const int status = printChecks(*invocation, cluster, *checks);
    co_return cancels ? Done : status;
}

void printCheckPlan(const health::CheckPlan& plan, bool asJson)
{
    QJsonArray list;
    for (const health::CheckPlan::Entry& entry : plan.entries) {
        const QString command = QString::fromUtf8(entry.job.command());
        if (!asJson)
            printLine(command);
        list.append(QJsonObject{{"node", entry.job.node},
                                {"partition", entry.partition},
                                {"gpus", entry.job.nodeGpus},
                                {"gpusReached", entry.gpusReached},
                                {"gpusBilled", entry.gpusBilled},
                                {"seconds", qint64(entry.timeLimit.count())},
                                {"command", command}});
    }
    if (asJson)
        printJson(list);
}

Task<Result<health::CheckPlan>> planFor(cluster::ClusterPtr cluster, CheckRequest request, bool onlyIdle)
{
    const Result<health::Site> site = co_await health::readSite(cluster);
    if (!site)
        co_return site.error();
    const QStringList candidates = health::gpuNodesOf(site->nodes, request.partition, onlyIdle);
    const QSet<QString> idle(candidates.begin(), candidates.end());
    if (request.nodes.isEmpty())
        request.nodes = candidates;
    else if (onlyIdle)
        request.nodes.removeIf([&](const QString& node) { return !idle.contains(node); });
    const Result<health::CheckPlan> plan = health::planChecks(request, *site);
    if (plan && request.nodes.isEmpty())
        co_return Error(Tr::tr("No node with GPUs fits that choice."), Tr::tr("See outrigger-cli nodes."));
    co_return plan;
}

Task<int> checkNodes(Invocation* invocation)
{
    const QCommandLineParser& options = invocation->options();
    const Result<CheckRequest> request = readCheckRequest(options);
    if (!request)
        co_return failUsage(request.error().text());
    if (options.isSet("last"))
        co_return co_await showLastChecks(invocation, request->nodes);
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    if (const Result<> loaded = co_await invocation->servicesOf(*cluster).faults().load(); !loaded)
        co_return fail(loaded.error());
    if (options.isSet("resume") || options.isSet("cancel"))
        co_return co_await actOnOpenSeries(invocation, *cluster);

    const Result<health::CheckPlan> plan = co_await planFor(*cluster, *request, options.isSet("idle"));
    if (!plan)
        co_return fail(plan.error());
    printNote(plan->summary().join(u'\n'));
    if (options.isSet("dry-run")) {
        printCheckPlan(*plan, invocation->wantsJson());
        co_return Done;
    }
    if (plan->worstGpuHours() > gpuHoursWithoutAsking && !options.isSet("yes")) {
        const bool isAgreed =
            co_await askYesOrNo(Tr::tr("That is more than %1 GPU-hours. Go ahead?").arg(gpuHoursWithoutAsking));
        if (!isAgreed)
            co_return fail(Error(Tr::tr("Nothing was submitted."), Tr::tr("Add --yes to accept the cost.")));
    }

    QList<NodeCheck> checks;
    for (const auto& [node, reason] : plan->skipped.asKeyValueRange())
        checks.append(uncheckedNode(node, reason));
    if (plan->entries.isEmpty())
        co_return printChecks(*invocation, *cluster, checks);
    health::CheckRunner& runner = invocation->servicesOf(*cluster).checks();
    if (!options.isSet("no-wait"))
        (*cluster)->poller().start();
    const Result<QString> series = co_await runner.start(*plan);
    if (!series)
        co_return fail(series.error());
    printNote(Tr::tr("The checks outlive this command: --resume goes on with them, and --cancel ends them."));
    if (options.isSet("no-wait")) {
        if (invocation->wantsJson())
            printJson(QJsonArray());
        co_return Done;
    }
    const QStringList seriesNames{*series};
    const Result<QList<NodeCheck>> results = co_await awaitSeries(*cluster, &runner, seriesNames);
    if (!results)
        co_return fail(results.error());
    co_return printChecks(*invocation, *cluster, checks + *results);
}

} // namespace

Command checkCommand()
{
    const QList<QCommandLineOption> options{
        {"nodes", Tr::tr("The nodes to check, such as nid[001-004,007]."), "LIST"},
        {"partition", Tr::tr("The partition to submit to. Without --nodes, all its GPU nodes."), "NAME"},
        {"idle", Tr::tr("Only the nodes that are idle.")},
        {"yes", Tr::tr("Do not ask, even above %1 GPU-hours at worst.").arg(gpuHoursWithoutAsking)},
        {"dry-run", Tr::tr("Show the cost and the commands, and submit nothing.")},
        {"environment-only", Tr::tr("Check only your environment on each node, which is cheap.")},
        {"soak", Tr::tr("Repeat the GPU checks for this long."), "SECONDS"},
        {"gpus", Tr::tr("Ask for at most this many of each node's GPUs."), "N"},
        {"free-gpus", Tr::tr("Ask only for the GPUs that are free now.")},
        {"pytorch", Tr::tr("Also check the site's PyTorch, or else that of python3.")},
        {"python", Tr::tr("Also check the PyTorch that this shell command runs."), "COMMAND"},
        {"shape", Tr::tr("Add an nn.Linear shape to the PyTorch check."), "BATCH,IN,OUT"},
        {"setup", Tr::tr("Run this first in each job, such as “module load rocm”."), "COMMAND"},
        {"prefix", Tr::tr("Compile and run the probe behind this command, such as a container's."), "COMMAND"},
        {"account", Tr::tr("The account to charge."), "NAME"},
        {"qos", Tr::tr("The QOS to use."), "NAME"},
        {"constraint", Tr::tr("The features to ask for, where the site demands them."), "FEATURES"},
        {"max-queued", Tr::tr("How many jobs may be in the queue at a time; by default 4."), "N"},
        {"wait", Tr::tr("How long each job may wait for its node; by default 60."), "MINUTES"},
        {"seed", Tr::tr("Repeat the data of an earlier run."), "N"},
        {"inject", Tr::tr("Simulate a fault, to test that it is detected. The result is labelled and not kept."),
         "FAULT"},
        {"no-wait", Tr::tr("Send the first jobs, and leave the rest to --resume or the window.")},
        {"resume", Tr::tr("Go on with the checks under way, and wait for them.")},
        {"cancel", Tr::tr("End the checks under way, and cancel their jobs.")},
        {"last", Tr::tr("Show what is known of the nodes, and run nothing.")},
        {"report", Tr::tr("Print each result as a report for the cluster's support.")}};
    return {"check",    "CLUSTER --nodes LIST", Tr::tr("Look for faults on nodes and their GPUs."), 1, 1, options,
            &checkNodes};
}

} // namespace outrigger::cli
