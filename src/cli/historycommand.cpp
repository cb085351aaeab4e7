#include "cli/historycommand.h"

#include "cli/avoidcommand.h"
#include "cli/jobcommands.h"
#include "cli/output.h"
#include "core/hostlist.h"
#include "core/text.h"
#include "history/sizing.h"
#include "history/summary.h"

namespace outrigger::cli {
namespace {

constexpr int defaultHistoryDays = 30;
constexpr int mostHistoryDays = 3650;

Result<history::Filter> readFilter(const QCommandLineParser& options)
{
    history::Filter filter;
    filter.name = options.value("name");
    filter.state = options.value("state");
    const Result<QStringList> nodes = expandHostList(options.value("node"));
    if (!nodes)
        return nodes.error();
    filter.nodes = *nodes;
    for (const QString& option : {u"since"_s, u"until"_s}) {
        if (options.isSet(option) && !QDate::fromString(options.value(option), Qt::ISODate).isValid())
            return Error(Tr::tr("--%1 takes a date such as 2025-03-31.").arg(option));
    }
    const auto dateOf = [&](const char* option) {
        return QDate::fromString(options.value(QLatin1StringView(option)), Qt::ISODate);
    };
    const QDate last = dateOf("until").isValid() ? dateOf("until") : QDate::currentDate();
    const QDate first = dateOf("since").isValid() ? dateOf("since") : last.addDays(-defaultHistoryDays);
    filter.since = first.startOfDay().toSecsSinceEpoch();
    if (options.isSet("until"))
        filter.until = last.addDays(1).startOfDay().toSecsSinceEpoch();
    return filter;
}

/// Brings the store up to date as far as the cluster allows.
Task<Result<>> catchUp(services::ClusterServices* services, int days)
{
    const Result<> loggedIn = co_await services->logIn();
    if (!loggedIn)
        co_return loggedIn.error();
    const Result<> queue = co_await services->cluster()->jobs().refresh();
    const Result<> accounting = co_await services->history()->refresh(days);
    if (!accounting && accounting.error().kind == Error::Kind::NotFound) {
        printNote(Tr::tr("This cluster keeps no accounting. These are the jobs that Outrigger has seen."));
        co_return queue;
    }
    co_return accounting;
}

void printRecords(const history::Records& records)
{
    const auto percent = [](std::optional<double> share) {
        return share ? u"%1%"_s.arg(qRound(*share * 100)) : u"?"_s;
    };
    QList<QStringList> rows{{Tr::tr("JOB"), Tr::tr("STATE"), Tr::tr("NAME"), Tr::tr("ENDED"), Tr::tr("TIME"),
                             Tr::tr("GPU-H"), Tr::tr("CPU"), Tr::tr("MEMORY"), Tr::tr("NODES"), Tr::tr("CAUSE")}};
    for (const history::Record& record : records) {
        const slurm::Job& job = record.job;
        rows.append({job.id, job.state, displayText(job.name), job.endTime ? localMoment(*job.endTime) : u"?"_s,
                     job.totalTimeUsed() ? formatDuration(*job.totalTimeUsed()) : u"?"_s,
                     record.gpuHours() ? QString::number(*record.gpuHours(), 'f', 1) : QString(),
                     percent(record.cpuShare()), percent(record.memoryShare()), job.nodeList, record.cause});
    }
    printTable(rows);
}

QJsonArray recordsToJson(const history::Records& records, const sites::Profile& site, const health::KnownFaults& faults)
{
    QJsonArray list;
    for (const history::Record& record : records) {
        QJsonObject object = history::usageToJson(record);
        const QJsonObject shared = jobToJson(record.job);
        for (auto field = shared.begin(); field != shared.end(); ++field)
            object.insert(field.key(), field.value());
        const history::RightSize size = history::RightSize::of(record, site);
        object["suggestion"] = size.isEmpty() ? QJsonValue() : size.describe();
        list.append(faults.marked(record.job, object));
    }
    return list;
}

Task<int> listHistory(Invocation* invocation)
{
    const Result<history::Filter> filter = readFilter(invocation->options());
    if (!filter)
        co_return failUsage(filter.error().text());
    const bool wantsCsv = invocation->options().isSet("csv");
    if (wantsCsv && invocation->wantsJson())
        co_return failUsage(Tr::tr("Give either --csv or --json."));
    const auto cluster = co_await invocation->find(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());
    history::JobHistory& jobHistory = *invocation->servicesOf(*cluster).history();
    diagnosis::DiagnosisStore& diagnosisStore = invocation->servicesOf(*cluster).diagnoses();
    if (const Result<> loaded = co_await jobHistory.loadSince(*filter->since); !loaded)
        co_return fail(loaded.error());
    co_await diagnosisStore.load();

    if (!invocation->options().isSet("offline")) {
        const qint64 days = QDateTime::fromSecsSinceEpoch(*filter->since).daysTo(QDateTime::currentDateTime()) + 1;
        const Result<> fresh =
            co_await catchUp(&invocation->servicesOf(*cluster), int(std::clamp<qint64>(days, 1, mostHistoryDays)));
        if (!fresh && jobHistory.historySnapshot().records().isEmpty())
            co_return fail(fresh.error());
        if (!fresh) {
            printError(fresh.error());
            printNote(Tr::tr("These are the jobs that Outrigger remembers."));
        }
    }

    const health::KnownFaults faults = co_await currentFaults(&invocation->servicesOf(*cluster));
    history::Records records = jobHistory.historySnapshot().records();
    records.removeIf([&](const history::Record& record) { return !filter->matches(record); });
    for (history::Record& record : records)
        record.cause = faults.marked(record.job, diagnosisStore.reports().causeOf(record.job));
    if (wantsCsv)
        printBytes(history::toCsv(records));
    else if (invocation->wantsJson())
        printJson(recordsToJson(records, (*cluster)->profile(), faults));
    else
        printRecords(records);
    for (const diagnosis::Suspects& suspects : diagnosisStore.reports().suspects(records))
        printNote(suspects.describe());
    co_return Done;
}

} // namespace

Command historyCommand()
{
    return {
        "history",
        "CLUSTER",
        Tr::tr("List finished jobs, with what they used."),
        1,
        1,
        {QCommandLineOption("since", Tr::tr("Jobs that ended on this day or later; by default 30 days back."), "DATE"),
         QCommandLineOption("until", Tr::tr("Jobs that ended on this day or earlier."), "DATE"),
         QCommandLineOption("name", Tr::tr("Jobs whose name holds this text."), "TEXT"),
         QCommandLineOption("state", Tr::tr("Jobs in this Slurm state. Lower-case “failed” means any failure."),
                            "STATE"),
         QCommandLineOption("node", Tr::tr("Jobs that ran on one of these nodes."), "LIST"),
         QCommandLineOption("csv", Tr::tr("Print the result as CSV.")),
         QCommandLineOption("offline", Tr::tr("Do not connect; list what Outrigger remembers."))},
        &listHistory};
}

} // namespace outrigger::cli
