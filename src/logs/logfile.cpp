#include "logs/logfile.h"

#include "cluster/joblogs.h"
#include "core/text.h"
#include "core/tr.h"

namespace outrigger::logs {
namespace {

enum ReadStatus { Missing = 3, NotAFile = 4 };

Error unreadable(const QByteArray& path, const Output& output)
{
    if (output.exitCode == Missing)
        return Error(Error::Kind::NotFound, Tr::tr("There is no file %1.").arg(displayText(path)),
                     Tr::tr("It may have been moved or purged, or its folder did not exist when the job started."));
    if (output.exitCode == NotAFile)
        return Error(Error::Kind::Refused,
                     Tr::tr("The job writes to %1, which keeps nothing to read.").arg(displayText(path)));
    return Error(Error::Kind::Refused, Tr::tr("Could not read %1.").arg(displayText(path)),
                 Tr::tr("Check its permissions."), output.complaint());
}

} // namespace

Task<Result<Chunk>> readChunk(cluster::ClusterPtr cluster, QByteArray path, qint64 offset, qint64 length)
{
    const auto command = ssh::Command::script(
        "logs/read.sh", {path, QByteArray::number(offset), QByteArray::number(length)}, ssh::Command::Lane::Slow);
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    const ScriptReply reply(output->out, 3);
    const QByteArrayList& header = reply.fields;
    if (output->exitCode != 0 || header.size() != 3)
        co_return unreadable(path, *output);
    co_return Chunk{header[0].toLongLong(), header[1].toLongLong(), reply.rest, header[2].toLongLong()};
}

Task<Result<Chunk>> readLogChunk(cluster::ClusterPtr cluster, slurm::Job job, QByteArray path, qint64 offset,
                                 qint64 length)
{
    const Result<Chunk> chunk = co_await readChunk(cluster, path, offset, length);
    if (!chunk)
        co_return chunk;
    const Result<> own = co_await cluster::checkLogIsOwn(cluster->jobs().snapshot(), job, path, chunk->modified);
    if (!own)
        co_return own.error();
    co_return chunk;
}

Task<Result<QList<qint64>>> searchFile(cluster::ClusterPtr cluster, QByteArray path, QString text, std::stop_token stop)
{
    auto command = ssh::Command::script("logs/search.sh", {path, text.toUtf8(), QByteArray::number(mostMatches)},
                                        ssh::Command::Lane::Slow);
    command.deadline = 3min;
    command.stop = stop;
    const Result<Output> output = co_await cluster->connection().run(command);
    if (!output)
        co_return output.error();
    if (output->exitCode != 0)
        co_return unreadable(path, *output);
    QList<qint64> offsets;
    for (const QByteArray& line : output->out.split('\n')) {
        if (!line.isEmpty())
            offsets.append(line.toLongLong());
    }
    co_return offsets;
}

} // namespace outrigger::logs
