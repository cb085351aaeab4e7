#include "slurm/outcomes.h"

#include "core/tr.h"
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

OutcomeQuery::OutcomeQuery(QList<GroupId> groups, const QVersionNumber& version, QByteArray marker)
    : m_groups(std::move(groups))
    , m_version(version)
    , m_hasLogPaths(version >= QVersionNumber(24, 5))
    , m_table(m_hasLogPaths ? outcome::columns + QByteArrayList{"StdOut", "StdErr"} : outcome::columns,
              std::move(marker))
{
}

QByteArrayList OutcomeQuery::command() const
{
    const QByteArrayList words{"sacct", "--allocations", "--duplicates", jobsOption(m_groups),
                               "--format=" + m_table.columnList()};
    return onCluster(m_groups.value(0).cluster, words + withHeading(m_table.delimiterOptions()));
}

Result<QList<Job>> OutcomeQuery::parse(const QByteArray& output, qint64 now) const
{
    QList<Job> jobs;
    jobs.reserve(output.count('\n'));
    const Result<> whole = m_table.readJobs(u"sacct"_s, output, [&](const Table::Row& row) {
        Job job;
        if (!job.setId(idOn(m_groups.value(0).cluster, row.text(outcome::Id))))
            return;
        job.rawId = row.number(outcome::RawId).value_or(0);
        job.state = row.text(outcome::State).section(u' ', 0, 0); // sacct prints "CANCELLED by 123".
        job.submitTime = row.time(outcome::Submit);
        job.firstSubmitTime = job.submitTime.value_or(0);
        job.startTime = row.time(outcome::Start);
        job.endTime = row.time(outcome::End);
        job.timeUsed = row.duration(outcome::Elapsed);
        job.timeLimit = row.duration(outcome::Limit);
        job.seenAt = now;
        job.nodeList = row.text(outcome::NodeList);
        readAccountedExit(row.text(outcome::Exit), m_version, job);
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

void readAccountedExit(const QString& status, const QVersionNumber& version, Job& job)
{
    const QStringList parts = status.split(u':');
    if (parts.size() != 2 || job.nodeList.isEmpty())
        return;
    job.exitCode = parts[0].toInt();
    job.exitSignal = parts[1].toInt();
    // Before 25.11, sacct subtracts 128 from any exit code of 128 or more.
    constexpr int takenOff = 128;
    if (version < QVersionNumber(25, 11) && job.state == u"FAILED" && job.exitSignal == 0 && job.exitCode < takenOff)
        job.otherExitCode = *job.exitCode + takenOff;
}

QByteArray jobsOption(const QList<GroupId>& groups)
{
    QByteArrayList numbers;
    for (const GroupId& group : groups)
        numbers.append(QByteArray::number(group.number));
    return "--jobs=" + numbers.join(',');
}

} // namespace outrigger::slurm
