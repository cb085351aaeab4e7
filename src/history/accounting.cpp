#include "history/accounting.h"

#include "core/size.h"
#include "history/steps.h"
#include "slurm/gres.h"
#include "slurm/outcomes.h"

namespace outrigger::history {
namespace {

using Row = slurm::Table::Row;

// clang-format off
enum Column { Id, RawId, State, Exit, Submit, Start, End, Elapsed, Limit, NodeList, NodeCount, User, Account, Partition,
              Qos, Allocated, Requested, CpuTime, MaxRss, Used, Name, WorkDir, CommandLine, StdOut, StdErr };
const QByteArrayList commonColumns{"JobID", "JobIDRaw", "State", "ExitCode", "Submit", "Start", "End", "Elapsed",
    "Timelimit", "NodeList", "NNodes", "User", "Account", "Partition", "QOS", "AllocTRES", "ReqTRES", "TotalCPU",
    "MaxRSS", "TRESUsageInTot", "JobName", "WorkDir"};
// clang-format on

std::optional<qint64> sizeIn(const QString& tres, QStringView name)
{
    return parseSlurmSize(slurm::tresValue(tres, name).toLatin1(), 1);
}

std::optional<int> countIn(const QString& tres, QStringView name)
{
    bool isNumber = false;
    const int count = slurm::tresValue(tres, name).toInt(&isNumber);
    return isNumber ? std::optional(count) : std::nullopt;
}

void readJob(const Row& row, const QVersionNumber& version, slurm::Job& job)
{
    job.rawId = row.number(RawId).value_or(0);
    job.state = row.text(State).section(u' ', 0, 0); // sacct prints "CANCELLED by 123".
    job.submitTime = row.time(Submit);
    job.firstSubmitTime = job.submitTime.value_or(0);
    job.startTime = row.time(Start);
    job.endTime = row.time(End);
    job.timeUsed = row.duration(Elapsed);
    job.timeLimit = row.duration(Limit);
    job.nodeList = row.text(NodeList);
    slurm::readAccountedExit(row.text(Exit), version, job);
    const QString tres = row.text(row.text(Allocated).isEmpty() ? Requested : Allocated);
    job.nodes = countIn(tres, u"node");
    job.cpus = countIn(tres, u"cpu");
    job.memory = parseSlurmSize(slurm::tresValue(tres, u"mem").toLatin1());
    if (const slurm::GpuCount gpus = slurm::gpusInTres(tres); gpus.count > 0) {
        job.gpus = gpus.count;
        job.gpuType = gpus.type;
    }
    job.user = row.text(User);
    job.account = row.text(Account);
    job.partition = row.text(Partition);
    job.qos = row.text(Qos);
    job.name = row.bytes(Name);
    job.workDir = row.bytes(WorkDir);
}

/// Parses "01:02.345" or "1-02:03:04". Without a plug-in that gathers usage, sacct prints "00:00:00".
std::optional<Seconds> cpuTimeOf(const Row& row)
{
    const QByteArray text = row.bytes(CpuTime);
    return text == "00:00:00" ? std::nullopt : parseSlurmDuration(text.split('.').first());
}

Step readStep(const Row& row)
{
    Step step{row.time(Start), row.time(End), row.text(NodeList), cpuTimeOf(row)};
    step.holdsNoProgram = row.view(Id).endsWith(".extern");
    const QString used = row.text(Used);
    step.sampledCpuTime = parseSlurmDuration(slurm::tresValue(used, u"cpu").toLatin1().split('.').first());
    // MaxRSS covers one task, and the TRES total covers all nodes.
    const qint64 perNode = sizeIn(used, u"mem").value_or(0) / std::max<qint64>(row.number(NodeCount).value_or(1), 1);
    step.memory = std::max(parseSlurmSize(row.view(MaxRss), 1).value_or(0), perNode);
    // Slurm prints 0 for GPU memory and utilisation when it cannot read them. A program that uses a GPU always holds
    // some memory on it, so 0 memory means unknown.
    step.gpuMemory = sizeIn(used, u"gres/gpumem").value_or(0);
    if (step.gpuMemory > 0)
        step.gpuPercent = countIn(used, u"gres/gpuutil");
    return step;
}

QByteArray timeAgo(std::chrono::minutes ago)
{
    const auto days = std::chrono::floor<std::chrono::days>(ago);
    if (ago.count() == 0)
        return "now";
    return ago == days ? "now-" + QByteArray::number(qint64(days.count())) + "days"
                       : "now-" + QByteArray::number(qint64(ago.count())) + "minutes";
}

} // namespace

AccountingQuery::AccountingQuery(const QVersionNumber& version, QByteArray marker)
    : m_version(version)
    , m_hasSubmitLine(version >= QVersionNumber(21, 8))
    , m_hasLogPaths(version >= QVersionNumber(24, 5))
    , m_table(commonColumns
                  + QByteArrayList{"SubmitLine", "StdOut", "StdErr"}.first(m_hasLogPaths ? 3 : m_hasSubmitLine),
              std::move(marker))
{
}

QByteArrayList AccountingQuery::command(const QByteArrayList& selection) const
{
    const QByteArrayList words{"sacct", "--duplicates", "--format=" + m_table.columnList()};
    return slurm::onCluster(m_cluster, words + slurm::withHeading(m_table.delimiterOptions()) + selection);
}

QByteArrayList AccountingQuery::between(std::chrono::minutes startAgo, std::chrono::minutes endAgo) const
{
    return command({"--starttime=" + timeAgo(startAgo), "--endtime=" + timeAgo(endAgo)});
}

QByteArrayList AccountingQuery::ofJobs(const QList<slurm::GroupId>& groups) const
{
    return command({slurm::jobsOption(groups)});
}

Result<Records> AccountingQuery::parse(const QByteArray& output, qint64 now) const
{
    Records records;
    QList<Step> steps;
    const auto finishRecord = [&] {
        if (!steps.isEmpty())
            addSteps(std::exchange(steps, {}), records.last());
    };
    const Result<> whole = m_table.readJobs(QStringLiteral("sacct"), output, [&](const Row& row) {
        const QString id = QString::fromLatin1(row.view(Id));
        if (id.contains(u'.')) {
            if (!records.isEmpty() && records.last().job.id == slurm::idOn(m_cluster, id.section(u'.', 0, 0)))
                steps.append(readStep(row));
            return;
        }
        finishRecord();
        Record record;
        if (!record.job.setId(slurm::idOn(m_cluster, id)))
            return;
        readJob(row, m_version, record.job);
        record.job.seenAt = now;
        record.usage.cpuTime = cpuTimeOf(row);
        if (m_hasSubmitLine)
            record.submitLine = row.bytes(CommandLine);
        if (m_hasLogPaths) {
            record.job.stdOut = row.bytes(StdOut);
            record.job.stdErr = row.bytes(StdErr);
        }
        records.append(record);
    });
    if (!whole)
        return whole.error();
    finishRecord();
    return records;
}

QByteArrayList fairShareCommand()
{
    return {"sshare", "--Users", "--noheader", "--parsable2", "--format=Account,FairShare"};
}

QList<FairShare> parseFairShares(const QByteArray& output)
{
    QList<FairShare> shares;
    for (const QByteArray& line : output.split('\n')) {
        const QByteArrayList fields = line.split('|');
        if (fields.size() != 2)
            continue;
        bool isNumber = false;
        const double factor = fields[1].trimmed().toDouble(&isNumber);
        const QString account = QString::fromUtf8(fields[0].trimmed());
        // An account has a row for each partition in which the user has a share of their own.
        if (std::ranges::count(shares, account, &FairShare::account) == 0)
            shares.append({account, isNumber ? std::optional(factor) : std::nullopt});
    }
    return shares;
}

} // namespace outrigger::history
