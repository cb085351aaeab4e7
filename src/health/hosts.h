#pragma once

#include "core/result.h"
#include "slurm/nodes.h"

namespace outrigger::health {

/// The nodes in text as people paste it: a host list, names on lines of their own, or a whole sbatch line with
/// `--exclude` or `--nodelist`.
Result<QStringList> readPastedHosts(QString text);

/// Returns the nodes with GPUs in `partition`, or in all partitions if it is empty.
QStringList gpuNodesOf(const QList<slurm::Node>& nodes, const QString& partition, bool onlyIdle);

/// Returns a node with a free GPU, or else any node with GPUs. Empty if no node has GPUs.
QString nodeWithFreeGpu(const QList<slurm::Node>& nodes);

} // namespace outrigger::health
