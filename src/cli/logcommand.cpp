#include "cli/logcommand.h"

#include "cli/jobcommands.h"
#include "cli/output.h"
#include "history/joblog.h"
#include "history/pastsubmission.h"
#include "logs/logfile.h"

namespace outrigger::cli {
namespace {

constexpr qint64 copyStep = 8 * MiB;
constexpr qsizetype comparedBytes = 4 * KiB;

/// How much of a log has been printed.
struct LogPlace
{
    QByteArray path;
    qint64 offset = 0;
    QByteArray lastBytes; ///< These bytes are read again each time, to notice that a new attempt has rewritten the log.
};

/// Prints the file from `place` to its present end, or until the output fails.
Task<Result<>> printFrom(cluster::ClusterPtr cluster, slurm::Job job, LogPlace* place)
{
    while (true) {
        const qsizetype known = place->lastBytes.size();
        const Result<logs::Chunk> chunk =
            co_await logs::readLogChunk(cluster, job, place->path, place->offset - known, copyStep);
        if (!chunk)
            co_return chunk.error();
        if (!chunk->bytes.startsWith(place->lastBytes)) {
            *place = {place->path};
            continue;
        }
        printBytes(chunk->bytes.mid(known));
        place->offset = chunk->end();
        place->lastBytes = chunk->bytes.right(comparedBytes);
        if (outputProblem() || place->offset >= chunk->fileSize || chunk->bytes.size() == known)
            co_return success();
    }
}

Error whyNoLog(const slurm::Job& job)
{
    if (!job.isBatch)
        return Error(Tr::tr("Job %1 is interactive, so its output goes to its terminal.").arg(job.id));
    if (job.phase() == slurm::Phase::Waiting)
        return Error(Tr::tr("Job %1 has not started yet.").arg(job.id), Tr::tr("Add --follow to wait for it."));
    if (!slurm::mayHaveLog(job))
        return Error(Tr::tr("Job %1 never ran, so it has no log.").arg(job.id));
    return Error(Tr::tr("It is not known where job %1 wrote its output.").arg(job.id));
}

Task<int> printLog(Invocation* invocation)
{
    const QString id = invocation->operands()[1];
    std::optional<slurm::TypedId> typed = slurm::TypedId::parse(id);
    if (!typed || typed->key.kind == slurm::JobId::Kind::TaskRange)
        co_return failUsage(Tr::tr("“%1” is not the id of one job or task.").arg(id));
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());

    const Result<slurm::Job> job = co_await findNamedJob(*cluster, &*typed);
    if (!job)
        co_return fail(job.error());
    const slurm::JobId& key = typed->key;
    if (job->key.isArray() && !key.isArray() && key.group == job->key.group) {
        co_return failUsage(Tr::tr("Job %1 is an array. Name one task, such as %2.")
                                .arg(typed->id, slurm::JobId::ofTasks(key.group, {job->key.index})));
    }

    const history::JobHistoryPtr jobHistory = invocation->servicesOf(*cluster).history();
    const auto stream = invocation->options().isSet("stderr") ? slurm::Stream::Errors : slurm::Stream::Output;
    // A heterogeneous job's script runs in its first part.
    const bool isWhole = job->key.kind == slurm::JobId::Kind::Part && key.kind == slurm::JobId::Kind::Plain;
    const QString followed =
        isWhole ? slurm::idOn(key.group.cluster, QString::number(key.group.number) + "+0") : typed->id;
    if (invocation->options().isSet("follow") && job->isActive() && job->isBatch)
        co_return co_await followLog(jobHistory, followed, job->identity(), stream);

    const slurm::Job found = co_await history::withLogPaths(jobHistory, *job);
    const Result<logs::LogLocation> location = co_await history::findJobLog(jobHistory, found, stream);
    if (!location)
        co_return fail(location.error());
    LogPlace place{location->path};
    if (place.path.isEmpty())
        co_return fail(whyNoLog(found));
    const Result<> printed = co_await printFrom(*cluster, found, &place);
    co_return printed ? Done : fail(printed.error());
}

} // namespace

Task<int> followLog(history::JobHistoryPtr jobHistory, QString id, slurm::Identity identity, slurm::Stream stream)
{
    const cluster::ClusterPtr cluster = jobHistory->cluster();
    cluster->poller().start();
    cluster->poller().follow({identity.group});
    LogPlace place;
    std::optional<std::tuple<int, QString, QString>> foundFor;
    for (std::chrono::milliseconds pause = 500ms;; pause = std::min<std::chrono::milliseconds>(pause * 5 / 4, 5s)) {
        const slurm::Job* known = cluster->jobs().snapshot()->find(id);
        if (!known || known->identity() != identity)
            co_return fail(Error(Tr::tr("Job %1 is no longer known.").arg(id)));
        const slurm::Job job = *known;
        const qint64 offsetBefore = place.offset;
        Result<> printed = whyNoLog(job);
        // Each attempt can write to another file.
        if (const std::tuple attempt(job.restarts, job.nodeList, job.state); foundFor != attempt) {
            const Result<logs::LogLocation> found = co_await history::findJobLog(jobHistory, job, stream);
            if (!found)
                printed = found.error();
            else if (found->isSettled)
                foundFor = attempt;
            if (found && (found->isSettled || place.offset == 0) && found->path != place.path) {
                // The attempt before may have written more since it was last read.
                if (place.offset > 0)
                    std::ignore = co_await printFrom(cluster, job, &place);
                place = {found->path};
            }
        }
        if (!place.path.isEmpty())
            printed = co_await printFrom(cluster, job, &place);
        if (outputProblem())
            co_return Done;

        if (!printed && printed.error().kind == Error::Kind::Disconnected) {
            const bool isBack = co_await cluster->connection().untilConnected(QDeadlineTimer(10min));
            if (!isBack)
                co_return fail(cluster->connection().problem());
        } else if (!job.isActive() || (!printed && printed.error().kind == Error::Kind::Refused)) {
            co_return printed ? Done : fail(printed.error());
        }
        if (place.offset != offsetBefore)
            pause = 1s;
        co_await delay(pause);
    }
}

Command logCommand()
{
    return {"log",
            "CLUSTER JOB",
            Tr::tr("Print a job's output."),
            2,
            2,
            {QCommandLineOption("follow", Tr::tr("Keep printing until the job has ended.")),
             QCommandLineOption("stderr", Tr::tr("Print its standard error instead."))},
            &printLog};
}

} // namespace outrigger::cli
