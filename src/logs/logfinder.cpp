#include "logs/logfinder.h"

#include "cluster/joblogs.h"
#include "core/text.h"
#include "core/tr.h"

namespace outrigger::logs {
namespace {

using cluster::ClusterPtr;
using slurm::Job;
using slurm::LogName;
using slurm::Stream;

constexpr int mostLogCandidates = 2000;

/// When each file was last written, by its path.
using WriteTimes = QMap<QByteArray, qint64>;

Task<Result<WriteTimes>> existingFiles(ClusterPtr cluster, QByteArrayList paths, QByteArray wildcard)
{
    const QByteArrayList arguments = QByteArrayList{wildcard, QByteArray::number(mostLogCandidates)} + paths;
    const auto command = ssh::Command::script("logs/find.sh", arguments, ssh::Command::Lane::Slow);
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    const ScriptReply reply(output->out);
    if (reply.rest != "done")
        co_return Error(Tr::tr("Could not look for the job's log."), Tr::tr("Try again."), output->complaint());
    WriteTimes files;
    for (const QByteArrayList& file : reply.records(2))
        files.insert(file[1], file[0].toLongLong());
    co_return files;
}

/// The id that %S stands for: from the queue while that has this attempt, and then from accounting. Empty if unknown.
Task<QByteArray> sluidOf(ClusterPtr cluster, Job job)
{
    const QByteArray jobs = "--jobs=" + slurm::addressOf(job.id);
    const QList<QByteArrayList> commands{
        {"squeue", "--noheader", "--states=all", jobs, "--Format=Sluid:0|,StartTime:0"},
        {"sacct", "--noheader", "--allocations", "--duplicates", "--parsable2", jobs, "--format=OriginalSLUID,Start"}};
    const QByteArray start = '|' + QByteArray::number(job.startTime.value_or(0));
    for (const QByteArrayList& words : commands) {
        const Result<QByteArray> output =
            co_await cluster->connection().slurm(slurm::onCluster(job.key.group.cluster, words));
        for (const QByteArray& line : output.valueOr({}).split('\n')) {
            if (line.endsWith(start))
                co_return line.chopped(start.size());
        }
    }
    co_return QByteArray();
}

/// Leaves out the files that the user's other jobs write to.
QByteArrayList withoutOthersLogs(const QByteArrayList& paths, const cluster::QueueSnapshot& queue, const Job& job)
{
    QSet<QByteArray> others;
    for (const cluster::JobGroup& group : queue.mine) {
        for (const Job& other : group.members) {
            if (!other.isSameJob(job) && slurm::mayHaveLog(other))
                others << slurm::logPath(other, Stream::Output) << slurm::logPath(other, Stream::Errors);
        }
    }
    QByteArrayList own = paths;
    own.removeIf([&](const QByteArray& path) { return others.contains(path); });
    return own;
}

/// The files with any value for what is not known, that the job can have written.
QByteArrayList writtenByJob(const WriteTimes& files, const LogName& name, const Job& job, Stream stream)
{
    // "%x-%j.out" also fits the file of the errors that "%x-errors-%j.out" names.
    const LogName other(job, stream == Stream::Output ? Stream::Errors : Stream::Output);
    const bool isOtherNarrower = other.wildcard().size() > name.wildcard().size();
    QByteArrayList paths;
    for (const auto& [path, modified] : files.asKeyValueRange()) {
        if (name.fits(path) && !(isOtherNarrower && other.fits(path)) && !cluster::isBeforeStart(job, modified)
            && !cluster::isAfterEnd(job, modified))
            paths.append(path);
    }
    return paths;
}

} // namespace

Task<Result<LogLocation>> findLog(ClusterPtr cluster, Job job, Stream stream, QByteArray formerName)
{
    if (!slurm::mayHaveLog(job))
        co_return LogLocation();
    LogName name(job, stream);
    if (name.isCertain())
        co_return LogLocation{slurm::logPath(job, stream), true};
    name.addJobName(formerName);
    if (name.uses('S') && cluster->connection().facts().slurmVersion.valueOr({}) >= QVersionNumber(25, 11))
        name.setSluid(co_await sluidOf(cluster, job));

    const QByteArrayList likely = name.likelyPaths();
    const Result<WriteTimes> existing = co_await existingFiles(cluster, likely, QByteArray());
    if (!existing)
        co_return existing.error();
    QByteArrayList written = likely;
    written.removeIf([&](const QByteArray& path) {
        return !existing->contains(path) || cluster::isBeforeStart(job, existing->value(path));
    });
    if (written.size() == 1)
        co_return LogLocation{written.first(), true};

    QByteArrayList candidates = written;
    if (written.isEmpty() && !name.wildcard().isEmpty()) {
        const Result<WriteTimes> matching = co_await existingFiles(cluster, written, name.wildcard());
        if (!matching)
            co_return matching.error();
        candidates = writtenByJob(*matching, name, job, stream);
    }
    if (!candidates.isEmpty()) {
        const auto sift = [candidates, job, queue = cluster->jobs().snapshot()] {
            return withoutOthersLogs(candidates, *queue, job);
        };
        candidates = co_await inBackground(sift);
    }
    if (candidates.size() > 1 && written.isEmpty()) {
        co_return Error(Error::Kind::Refused,
                        Tr::tr("More than one file can be the log of job %1, such as %2 and %3.")
                            .arg(job.id, displayText(candidates[0]), displayText(candidates[1])),
                        Tr::tr("Open them under Files, and put %j in the log's name to give each job its own."));
    }
    candidates += written;
    if (candidates.isEmpty() && !name.namesJob() && existing->contains(likely.value(0))) {
        co_return Error(
            Error::Kind::NotFound,
            Tr::tr("%1 has not been written since job %2 started.").arg(displayText(likely.first()), job.id),
            Tr::tr("The job may have been renamed. Put %j in the log's name to give each job its own."));
    }
    co_return LogLocation{candidates.value(0, likely.value(0)), !candidates.isEmpty()};
}

} // namespace outrigger::logs
