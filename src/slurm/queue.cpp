#include "slurm/queue.h"

#include "core/size.h"
#include "core/text.h"
#include "core/tr.h"
#include "slurm/gres.h"

namespace outrigger::slurm {
namespace {

namespace squeue {
// clang-format off
enum Column {
    Id, RawId, State, Reason, Dependency, User, Account, Partition, Qos, SubmitTime, StartTime, EndTime,
    TimeUsed, TimeLimit, NodeList, BatchHost, Nodes, Cpus, TaskCount, Tres, PerJob, PerNode, PerTask, PerSocket,
    ExitStatus, Restarts, BatchFlag, Name, WorkDir, Command, StdOut, StdErr
};
const QByteArrayList columns{
    "JobArrayID", "JobID", "State", "Reason", "Dependency", "UserName", "Account", "Partition", "QOS", "SubmitTime",
    "StartTime", "EndTime", "TimeUsed", "TimeLimit", "NodeList", "BatchHost", "NumNodes", "NumCPUs", "NumTasks",
    "tres-alloc", "tres-per-job", "tres-per-node", "tres-per-task", "tres-per-socket", "exit_code", "RestartCnt",
    "BatchFlag", "Name", "WorkDir", "Command", "STDOUT", "STDERR"};
// clang-format on
} // namespace squeue

/// Queues repeat a few requests many times, so each is parsed once.
class GpuCache
{
public:
    GpuCount operator()(const QString& tres)
    {
        const auto known = m_known.constFind(tres);
        return known != m_known.cend() ? *known : *m_known.insert(tres, gpusInTres(tres));
    }

private:
    QHash<QString, GpuCount> m_known;
};

std::optional<int> leadingNumber(QByteArrayView text)
{
    bool isNumber = false;
    const qsizetype dash = text.indexOf('-');
    const int value = (dash < 0 ? text : text.first(dash)).toInt(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

/// The TRES total holds GPUs only where the site tracks them. Elsewhere they follow from the request.
void readGpus(const Table::Row& row, GpuCache& gpusIn, Job& job)
{
    const std::pair<squeue::Column, std::optional<int>> sources[] = {
        {squeue::Tres, 1},
        {squeue::PerJob, 1},
        {squeue::PerNode, job.nodes},
        {squeue::PerTask, leadingNumber(row.view(squeue::TaskCount))},
        {squeue::PerSocket, std::nullopt}};
    job.gpus = 0;
    for (const auto& [column, times] : sources) {
        const GpuCount found = gpusIn(row.text(column));
        if (found.count > 0 && job.gpus == 0) {
            const qint64 total = qint64(found.count) * times.value_or(0);
            job.gpus = total > 0 && total <= std::numeric_limits<int>::max() ? std::optional(int(total)) : std::nullopt;
        }
        if (job.gpuType.isEmpty())
            job.gpuType = found.type;
    }
}

void readOutcome(const Table::Row& row, Job& job)
{
    if (job.isActive())
        return;
    job.endTime = row.time(squeue::EndTime);
    // The field is a wait() status, or in newer versions CODE:SIGNAL. A job that never ran has none.
    const std::optional<qint64> status = row.number(squeue::ExitStatus);
    if (status >= 0 && status <= 0xffff && !job.nodeList.isEmpty()) {
        job.exitCode = int(*status >> 8);
        job.exitSignal = int(*status & 0x7f);
    } else if (const QStringList parts = row.text(squeue::ExitStatus).split(u':');
               parts.size() == 2 && !job.nodeList.isEmpty()) {
        job.exitCode = parts[0].toInt();
        job.exitSignal = parts[1].toInt();
    }
}

QByteArray pathIn(const Table::Row& row, int column)
{
    return row.view(column) == "(null)" || row.view(column) == "N/A" ? QByteArray() : row.bytes(column);
}

} // namespace

QueueQuery::QueueQuery(Users users, QByteArray marker)
    : m_users(users)
    , m_table(squeue::columns, std::move(marker))
{
}

QByteArrayList QueueQuery::command() const
{
    QByteArrayList words{"squeue", "--all", "--states=all"};
    if (m_users == Users::Me)
        words.append("--me");
    return onCluster(m_cluster, words + withHeading(m_table.formatOptions()));
}

Result<QList<Job>> QueueQuery::parse(const QByteArray& output, qint64 now) const
{
    QList<Job> jobs;
    constexpr qsizetype shortestRow = 100;
    jobs.reserve(std::min(output.count('\n'), output.size() / shortestRow));
    GpuCache gpusIn;
    std::optional<QByteArray> unreadable;
    const Result<> whole = m_table.readJobs(u"squeue"_s, output, [&](const Table::Row& row) {
        Job& job = jobs.emplaceBack();
        if (!job.setId(idOn(m_cluster, QString::fromLatin1(row.view(squeue::Id)))))
            unreadable = row.bytes(squeue::Id);
        job.rawId = row.number(squeue::RawId).value_or(0);
        job.state = row.text(squeue::State);
        job.reason = row.text(squeue::Reason);
        job.dependency = row.text(squeue::Dependency);
        job.name = row.bytes(squeue::Name);
        job.user = row.text(squeue::User);
        job.account = row.text(squeue::Account);
        job.partition = row.text(squeue::Partition);
        job.qos = row.text(squeue::Qos);
        job.submitTime = row.time(squeue::SubmitTime);
        job.firstSubmitTime = job.submitTime.value_or(0);
        job.startTime = row.time(squeue::StartTime);
        job.timeUsed = row.duration(squeue::TimeUsed);
        job.timeLimit = row.duration(squeue::TimeLimit);
        job.seenAt = now;
        job.nodeList = row.text(squeue::NodeList);
        job.batchHost = row.text(squeue::BatchHost);
        job.nodes = leadingNumber(row.view(squeue::Nodes));
        job.cpus = leadingNumber(row.view(squeue::Cpus));
        job.memory = parseSlurmSize(tresValue(row.text(squeue::Tres), u"mem").toLatin1());
        job.restarts = int(row.number(squeue::Restarts).value_or(0));
        job.isBatch = row.number(squeue::BatchFlag) != 0;
        job.workDir = pathIn(row, squeue::WorkDir);
        job.command = pathIn(row, squeue::Command);
        job.stdOut = pathIn(row, squeue::StdOut);
        job.stdErr = pathIn(row, squeue::StdErr);
        readGpus(row, gpusIn, job);
        readOutcome(row, job);
    });
    if (!whole)
        return whole.error();
    if (unreadable)
        return Error(Tr::tr("squeue listed a job whose id Outrigger cannot read."),
                     Tr::tr("Please report this, with your Slurm version."), displayText(unreadable->left(200)));
    return jobs;
}

} // namespace outrigger::slurm
