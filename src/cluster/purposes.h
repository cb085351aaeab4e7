#pragma once

#include "slurm/job.h"

#include <QHash>

/// Tells what each job was submitted for.
namespace outrigger::cluster {

using Purposes = QHash<slurm::Identity, slurm::Purpose>;

/// For a job that another computer or the first release submitted, so that no record here says what it is for.
/// It counts as one of Outrigger's own only if both its name and its log's path are as Outrigger gives them.
slurm::Purpose purposeWithoutRecord(const slurm::Job& job);

/// Gives each job the purpose that is `recorded` for it, or else the one that it had when it was first seen.
void assignPurposes(QList<slurm::Job>& jobs, const QList<slurm::Job>& known, Purposes recorded);

} // namespace outrigger::cluster
