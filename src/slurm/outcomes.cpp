#include "slurm/outcomes.h"

#include "slurm/gres.h"

namespace outrigger::slurm {
namespace {

namespace outcome {
// clang-format off
enum Column { Id, RawId, State, Exit, Submit, Start, End, Elapsed, Limit, NodeList, User, Partition, Tres, Name,
              WorkDir, StdOut, StdErr };
const QByteArrayList columns{"JobID", "JobIDRaw", "State", "ExitCode", "Submit", "Start", "End", "Elapsed", "Timelimit",
                             "NodeList", "User", "Partition", "AllocTRES", "JobName", "WorkDir"};
// clang-format on
} // namespace outcome

} // namespace

OutcomeQuery::OutcomeQuery(QList<qint64> groups, const QVersionNumber& version, QByteArray marker)
    : m_groups(std::move(groups))
    , m_hasLogPaths(version >= QVersionNumber(24, 5))
    , m_table(m_hasLogPaths ? outcome::columns + QByteArrayList{"StdOut", "StdErr"} : outcome::columns,
              std::move(marker))
{
}

QByteArrayList OutcomeQuery::command() const
{
    QByteArrayList ids;
    for (const qint64 group : m_groups)
        ids.append(QByteArray::number(group));
    return QByteArrayList{"sacct", "--allocations", "--jobs=" + ids.join(','), "--format=" + m_table.columnList()}
           + m_table.delimiterOptions();
}

Result<QList<Job>> OutcomeQuery::parse(const QByteArray& output, qint64 now) const
{
    QList<Job> jobs;
    const Result<> whole = m_table.read(output, [&](const Table::Row& row) {
        Job job;
        if (!job.setId(row.text(outcome::Id)))
            return;
        job.rawId = row.number(outcome::RawId).value_or(0);
        job.state = row.text(outcome::State).section(u' ', 0, 0); // "CANCELLED by 123"
        job.submitTime = row.time(outcome::Submit);
        job.startTime = row.time(outcome::Start);
        job.endTime = row.time(outcome::End);
        job.timeUsed = row.duration(outcome::Elapsed);
        job.timeLimit = row.duration(outcome::Limit);
        job.seenAt = now;
        job.nodeList = row.text(outcome::NodeList);
        if (const QStringList status = row.text(outcome::Exit).split(u':');
            status.size() == 2 && !job.nodeList.isEmpty()) {
            job.exitCode = status[0].toInt();
            job.exitSignal = status[1].toInt();
        }
        if (const GpuCount gpus = gpusInTres(row.text(outcome::Tres)); gpus.count > 0) {
            job.gpus = gpus.count;
            job.gpuType = gpus.type;
        }
        job.user = row.text(outcome::User);
        job.partition = row.text(outcome::Partition);
        job.name = row.bytes(outcome::Name);
        job.workDir = row.bytes(outcome::WorkDir);
        if (m_hasLogPaths) {
            job.stdOut = row.bytes(outcome::StdOut);
            job.stdErr = row.bytes(outcome::StdErr);
        }
        jobs.append(job);
    });
    if (!whole)
        return whole.error();
    return jobs;
}

} // namespace outrigger::slurm
