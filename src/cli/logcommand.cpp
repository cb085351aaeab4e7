#include "cli/logcommand.h"

#include "cli/output.h"
#include "logs/logfile.h"
#include "slurm/logpath.h"

namespace outrigger::cli {
namespace {

constexpr qint64 copyStep = 8 * MiB;

/// Prints the file from `offset` to its present end, or until the output fails, and gives how far it came.
Task<Result<qint64>> printFrom(cluster::ClusterPtr cluster, QByteArray path, qint64* offset)
{
    while (true) {
        const Result<logs::Chunk> chunk = co_await logs::readChunk(cluster, path, *offset, copyStep);
        if (!chunk)
            co_return chunk.error();
        printBytes(chunk->bytes);
        // A requeued job starts its log afresh.
        *offset = chunk->fileSize < *offset ? 0 : chunk->end();
        if (outputProblem() || *offset >= chunk->fileSize || (chunk->bytes.isEmpty() && *offset > 0))
            co_return *offset;
    }
}

Error whyNoLog(const slurm::Job& job)
{
    if (!job.isBatch)
        return Error(Tr::tr("Job %1 is interactive, so its output goes to its terminal.").arg(job.id));
    if (job.phase() == slurm::Phase::Waiting)
        return Error(Tr::tr("Job %1 has not started yet.").arg(job.id), Tr::tr("Add --follow to wait for it."));
    return Error(Tr::tr("It is not known where job %1 wrote its output.").arg(job.id));
}

Task<int> followLog(cluster::ClusterPtr cluster, QString id, slurm::Stream stream)
{
    cluster->poller().start();
    cluster->poller().follow({slurm::JobId::parse(id)->group});
    qint64 offset = 0;
    for (std::chrono::milliseconds pause = 500ms;; pause = std::min<std::chrono::milliseconds>(pause * 5 / 4, 5s)) {
        const slurm::Job* known = cluster->jobs().snapshot()->find(id);
        if (!known)
            co_return fail(Error(Tr::tr("Job %1 is no longer known.").arg(id)));
        const slurm::Job job = *known;
        const QByteArray path = slurm::logPath(job, stream);
        const qint64 offsetBefore = offset;
        Result<qint64> printed = whyNoLog(job);
        // Until it starts, a file of that name is an earlier job's.
        if (!path.isEmpty() && job.phase() != slurm::Phase::Waiting)
            printed = co_await printFrom(cluster, path, &offset);
        if (outputProblem())
            co_return Done;

        if (!printed && printed.error().kind == Error::Kind::Disconnected) {
            const bool isBack = co_await cluster->connection().untilConnected(QDeadlineTimer(10min));
            if (!isBack)
                co_return fail(cluster->connection().problem());
        } else if (!job.isActive() || (!printed && printed.error().kind == Error::Kind::Refused)) {
            co_return printed ? Done : fail(printed.error());
        }
        if (offset != offsetBefore)
            pause = 1s;
        co_await delay(pause);
    }
}

Task<int> printLog(Invocation* invocation)
{
    const QString id = invocation->operands()[1];
    const std::optional<slurm::JobId> key = slurm::JobId::parse(id);
    if (!key || key->kind == slurm::JobId::Kind::TaskRange)
        co_return failUsage(Tr::tr("“%1” is not the id of one job or task.").arg(id));
    const auto cluster = co_await invocation->logIn(invocation->operands().first());
    if (!cluster)
        co_return fail(cluster.error());

    cluster::JobTracker& tracker = (*cluster)->jobs();
    const Result<> read = co_await tracker.refresh();
    if (!read && !tracker.snapshot()->find(id))
        co_return fail(read.error());
    const Result<slurm::Job> job = co_await tracker.lookUp(id);
    if (!job)
        co_return fail(job.error());
    if (job->key.isArray() && !key->isArray())
        co_return failUsage(Tr::tr("Job %1 is an array. Name one task, such as %1_%2.").arg(id).arg(job->key.index));

    const auto stream = invocation->options().isSet("stderr") ? slurm::Stream::Errors : slurm::Stream::Output;
    // A heterogeneous job's script runs in its first part.
    const bool isWhole = job->key.kind == slurm::JobId::Kind::Part && key->kind == slurm::JobId::Kind::Plain;
    const QString followed = isWhole ? id + "+0" : id;
    if (invocation->options().isSet("follow") && job->isActive() && job->isBatch)
        co_return co_await followLog(*cluster, followed, stream);

    const QByteArray path = slurm::logPath(*job, stream);
    if (path.isEmpty() || (job->phase() == slurm::Phase::Waiting && job->restarts == 0))
        co_return fail(whyNoLog(*job));
    qint64 offset = 0;
    const Result<qint64> printed = co_await printFrom(*cluster, path, &offset);
    co_return printed ? Done : fail(printed.error());
}

} // namespace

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
