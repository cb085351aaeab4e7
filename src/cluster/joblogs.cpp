#include "cluster/joblogs.h"

#include "core/text.h"
#include "core/tr.h"
#include "slurm/logpath.h"

namespace outrigger::cluster {
namespace {

using slurm::Stream;

/// Allows for file servers' clocks, and for what an epilogue writes.
constexpr qint64 lateWriteSeconds = 120;

bool startedAfter(const slurm::Job& other, const slurm::Job& job)
{
    if (!other.startTime || other.phase() == slurm::Phase::Waiting || other.nodeList.isEmpty())
        return false;
    // Tasks that ran side by side wrote their shared log together.
    if (other.identity() == job.identity())
        return job.key.isArray() && job.endTime && other.startTime >= job.endTime && other.startTime > job.startTime;
    if (other.key.group == job.key.group)
        return other.firstSubmitTime > job.firstSubmitTime;
    const qint64 start = job.startTime.value_or(job.seenAt);
    return std::tie(*other.startTime, other.firstSubmitTime, other.rawId)
           > std::tie(start, job.firstSubmitTime, job.rawId);
}

const slurm::Job* laterWriter(const QueueSnapshot& queue, const slurm::Job& job, const QByteArray& path, bool namesJob)
{
    // Two jobs on one node have the same name for its host, whatever that is.
    const auto writesThere = [&](const slurm::Job& other, Stream stream) {
        const slurm::LogName name(other, stream);
        const bool isSameHost = name.uses('N') && other.batchHost == job.batchHost;
        return name.likelyPaths().contains(path) || (isSameHost && name.fits(path));
    };
    const auto overwrote = [&](const slurm::Job& other) {
        const bool hasSameNumber = other.rawId == job.rawId || other.key.group.number == job.key.group.number;
        return (hasSameNumber || !namesJob) && startedAfter(other, job)
               && (writesThere(other, Stream::Output) || writesThere(other, Stream::Errors));
    };
    for (auto group = queue.mine.crbegin(); group != queue.mine.crend(); ++group) {
        if (const auto found = std::ranges::find_if(group->members, overwrote); found != group->members.end())
            return &*found;
    }
    const auto found = std::ranges::find_if(queue.earlier, overwrote);
    return found != queue.earlier.end() ? &*found : nullptr;
}

Result<> judgeLog(const QueueSnapshot& queue, const slurm::Job& job, const QByteArray& path, qint64 modified)
{
    const Stream stream = slurm::LogName(job, Stream::Output).fits(path) ? Stream::Output : Stream::Errors;
    const bool namesJob = slurm::LogName(job, stream).namesJob();
    const QString advice = namesJob ? QString() : Tr::tr("Put %j in the log's name to give each job its own.");
    if (const slurm::Job* other = laterWriter(queue, job, path, namesJob)) {
        return Error(Error::Kind::NotFound,
                     Tr::tr("%1 has been written since this job ended, by the later job %2 (%3).")
                         .arg(displayText(path), other->id, displayText(other->name)),
                     advice);
    }
    // A file that only this job can have written may well have been touched or copied since.
    if ((!namesJob || job.isIdReused) && isAfterEnd(job, modified)) {
        return Error(Error::Kind::NotFound, Tr::tr("%1 has been written since this job ended.").arg(displayText(path)),
                     advice);
    }
    return success();
}

} // namespace

bool isBeforeStart(const slurm::Job& job, qint64 modified)
{
    // The start of a job that waits again is an estimate for its next attempt.
    const qint64 start =
        job.phase() == slurm::Phase::Waiting ? job.firstSubmitTime : job.startTime.value_or(job.firstSubmitTime);
    return modified < start - lateWriteSeconds;
}

bool isAfterEnd(const slurm::Job& job, qint64 modified)
{
    return job.endTime && modified > *job.endTime + lateWriteSeconds;
}

Task<Result<>> checkLogIsOwn(SnapshotPtr queue, slurm::Job job, QByteArray path, qint64 modified)
{
    if (job.id.isEmpty() || job.isActive())
        co_return success();
    const auto judge = [=] { return judgeLog(*queue, job, path, modified); };
    co_return co_await inBackground(judge);
}

} // namespace outrigger::cluster
