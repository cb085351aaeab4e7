#pragma once

#include "cluster/cluster.h"

/// Reads parts of a file on a cluster through the shell, so that it works without SFTP.
namespace outrigger::logs {

struct Chunk
{
    qint64 end() const { return start + bytes.size(); }

    qint64 fileSize = 0;
    qint64 start = 0;
    QByteArray bytes;
    qint64 modified = 0; ///< When the file was last written, in seconds since 1970.
};

inline constexpr qint64 atTail = -1;

/// Fails with `NotFound` while the file does not exist.
Task<Result<Chunk>> readChunk(cluster::ClusterPtr cluster, QByteArray path, qint64 offset, qint64 length);

/// Reads a piece of one of a job's logs. It also fails with `NotFound` if a later job has overwritten the log.
Task<Result<Chunk>> readLogChunk(cluster::ClusterPtr cluster, slurm::Job job, QByteArray path, qint64 offset,
                                 qint64 length);

inline constexpr int mostMatches = 10'000;

/// Searches on the cluster, and gives the offsets of the last `mostMatches` matches.
Task<Result<QList<qint64>>> searchFile(cluster::ClusterPtr cluster, QByteArray path, QString text,
                                       std::stop_token stop);

} // namespace outrigger::logs
