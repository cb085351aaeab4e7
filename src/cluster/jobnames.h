#pragma once

#include "cluster/connection.h"
#include "cluster/jobgroup.h"

/// Finds which job is meant by an id that sbatch printed or a user typed.
namespace outrigger::cluster {

Error notAJobId(const QString& text);

/// The name of the Slurm cluster that the login's commands reach by default. Empty if the site does not tell.
Task<Result<QString>> defaultClusterName(Connection& connection);

/// Given --clusters, sbatch names the Slurm cluster even if it is the default one.
Task<Result<slurm::GroupId>> withoutDefaultCluster(Connection& connection, slurm::GroupId group);

/// The ids of the jobs that `typed` can mean: by their own id, or by the number that a task or part has for itself.
/// One that had ended before another was submitted is left out. With `isClusterNamed`, only that one's jobs count.
QStringList idsMeantBy(const slurm::TypedId& typed, bool isClusterNamed, const QList<JobGroup>& groups);

} // namespace outrigger::cluster
