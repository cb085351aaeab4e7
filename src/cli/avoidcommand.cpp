#include "cli/avoidcommand.h"

#include "cli/output.h"
#include "core/hostlist.h"
#include "core/shellwords.h"
#include "health/hosts.h"

namespace outrigger::cli {
namespace {

constexpr int mostDaysAvoided = 3650;

using AvoidedEntries = QList<cluster::AvoidedNodes::Entry>;

void printAvoided(const AvoidedEntries& entries, bool asJson)
{
    QStringList names;
    QJsonArray list;
    for (const cluster::AvoidedNodes::Entry& entry : entries) {
        names.append(entry.node);
        list.append(QJsonObject{{"node", entry.node},
                                {"reason", entry.reason.isEmpty() ? entry.fault : entry.reason},
                                {"fault", entry.fault.isEmpty() ? QJsonValue() : entry.fault},
                                {"added", isoMoment(entry.addedAt)},
                                {"expires", entry.expiresAt ? isoMoment(*entry.expiresAt) : QJsonValue()}});
    }
    if (asJson)
        printJson(list);
    else
        printLine(compressHostList(names));
}

Task<Result<AvoidedEntries>> onlyKnown(cluster::ClusterPtr cluster)
{
    const Result<QList<slurm::Node>> nodes = co_await health::readNodes(cluster);
    if (!nodes)
        co_return nodes.error();
    QSet<QString> known;
    for (const slurm::Node& node : *nodes)
        known.insert(node.name);
    AvoidedEntries entries = cluster->avoided().entries();
    entries.removeIf([&](const cluster::AvoidedNodes::Entry& entry) { return !known.contains(entry.node); });
    co_return entries;
}

Task<Result<>> updateWaitingJobs(cluster::ClusterPtr cluster)
{
    const auto updates = co_await cluster->avoided().updatesForWaitingJobs();
    if (!updates)
        co_return updates.error();
    for (const cluster::AvoidedNodes::Update& update : *updates)
        printNote(update.leavesTooFew ? Tr::tr("Job %1 is left as it is: it would have too few nodes.").arg(update.job)
                                      : QString::fromUtf8(update.command().join(' ')));
    co_return co_await cluster->avoided().apply(*updates);
}

Task<int> avoidNodes(Invocation* invocation)
{
    const QCommandLineParser& options = invocation->options();
    const Result<QStringList> added = health::readPastedHosts(options.values("add").join(u'\n'));
    const Result<QStringList> removed = health::readPastedHosts(options.values("remove").join(u'\n'));
    if (!added || !removed)
        co_return failUsage((added ? removed : added).error().text());
    bool isNumber = false;
    const int days = options.value("days").toInt(&isNumber);
    if (!isNumber || days < 0 || days > mostDaysAvoided)
        co_return failUsage(Tr::tr("--days needs a whole number from 0 to %1.").arg(mostDaysAvoided));

    const bool updatesJobs = options.isSet("update-waiting");
    const QString name = invocation->operands().first();
    auto lookup = updatesJobs || options.isSet("known") ? invocation->logIn(name) : invocation->find(name);
    const auto cluster = co_await lookup;
    if (!cluster)
        co_return fail(cluster.error());
    cluster::AvoidedNodes& avoided = (*cluster)->avoided();
    const std::optional<int> chosenDays = options.isSet("days") ? std::optional(days) : std::nullopt;
    Result<> done = co_await catchUpOnChecks(&invocation->servicesOf(*cluster));
    if (done)
        done = co_await avoided.add(*added, options.value("reason"), chosenDays);
    if (done)
        done = co_await avoided.remove(*removed);
    if (done && updatesJobs)
        done = co_await updateWaitingJobs(*cluster);
    if (!done)
        co_return fail(done.error());
    if (!added->isEmpty() && !updatesJobs)
        printNote(Tr::tr("Jobs that are already waiting can still start there; --update-waiting changes them too."));
    for (const QString& node : *removed) {
        for (const health::GpuFault& fault : invocation->servicesOf(*cluster).faults().known().standingOn(node))
            printNote(fault.describe() + u' '
                      + Tr::tr("Your jobs can now use it, until a check finds the fault again."));
    }
    Result<AvoidedEntries> entries = avoided.entries();
    if (options.isSet("known"))
        entries = co_await onlyKnown(*cluster);
    if (!entries)
        co_return fail(entries.error());
    printAvoided(*entries, invocation->wantsJson());
    co_return Done;
}

} // namespace

void reportNewFaults(services::ClusterServices& services)
{
    const QString command = QString::fromUtf8(
        shellJoin({"outrigger-cli", "avoid", services.cluster()->name().toUtf8(), "--update-waiting"}));
    QObject::connect(&services.faults(), &health::FaultWatch::found, [command](const health::GpuFault& fault) {
        printNote(Tr::tr("New jobs stay off %1, because of faulty %2. To keep your waiting jobs off it too, run: %3")
                      .arg(fault.node, fault.name(), command));
    });
}

Task<Result<>> catchUpOnChecks(services::ClusterServices* services)
{
    const cluster::ClusterPtr cluster = services->cluster();
    const Result<QList<health::NodeCheck>> sent = co_await services->checks().ledger().inFlight();
    if (sent && !sent->isEmpty() && !cluster->connection().isConnected()) {
        const Result<> loggedIn = co_await cluster->connection().logIn(cluster::Connection::Prompts::Never);
        if (!loggedIn)
            printNote(Tr::tr("The results of some checks have not been read yet. Read them with check --resume."));
    }
    co_return co_await services->faults().refresh();
}

Task<health::KnownFaults> currentFaults(services::ClusterServices* services)
{
    health::FaultWatch& watch = services->faults();
    if (const Result<> refreshed = co_await watch.refreshWithJobs(); !refreshed)
        printError(refreshed.error());
    co_return watch.known();
}

Command avoidCommand()
{
    const QList<QCommandLineOption> options{
        {"add", Tr::tr("Keep your jobs off these nodes."), "LIST"},
        {"remove", Tr::tr("Use these nodes again, even those with a faulty GPU."), "LIST"},
        {"reason", Tr::tr("Why they are added."), "TEXT"},
        {"days", Tr::tr("For how long: by default %1, and 0 until removed.").arg(cluster::AvoidedNodes::usualDays), "N",
         QString::number(cluster::AvoidedNodes::usualDays)},
        {"known", Tr::tr("Print only the nodes that the cluster still knows, as sbatch demands.")},
        {"update-waiting", Tr::tr("Also keep your waiting jobs off the avoided nodes.")}};
    return {"avoid", "CLUSTER",  Tr::tr("Show or change the nodes that your jobs stay off."), 1, 1,
            options, &avoidNodes};
}

} // namespace outrigger::cli
