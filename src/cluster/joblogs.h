#pragma once

#include "cluster/jobtracker.h"

namespace outrigger::cluster {

/// `NotFound` if the job has ended and the file at `path`, one of its logs, now holds what another job wrote.
/// `modified` is when the file was last written.
Task<Result<>> checkLogIsOwn(SnapshotPtr queue, slurm::Job job, QByteArray path, qint64 modified);

} // namespace outrigger::cluster
