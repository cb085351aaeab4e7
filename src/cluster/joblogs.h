#pragma once

#include "cluster/jobtracker.h"

namespace outrigger::cluster {

/// Whether a file that was last written at this time is too old, or too new, to be the job's log.
bool isBeforeStart(const slurm::Job& job, qint64 modified);
bool isAfterEnd(const slurm::Job& job, qint64 modified);

/// `NotFound` if the job has ended and the file at `path`, one of its logs, now holds what another job wrote.
/// `modified` is when the file was last written.
Task<Result<>> checkLogIsOwn(SnapshotPtr queue, slurm::Job job, QByteArray path, qint64 modified);

} // namespace outrigger::cluster
