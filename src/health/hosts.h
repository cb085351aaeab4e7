#pragma once

#include "core/result.h"
#include "slurm/nodes.h"

namespace outrigger::health {

/// The nodes in text as people paste it: a host list, names on lines of their own, or a whole sbatch line with
/// `--exclude` or `--nodelist`.
Result<QStringList> readPastedHosts(QString text);

/// The nodes that have GPUs: of one partition, or of all for an empty name.
QStringList gpuNodesOf(const QList<slurm::Node>& nodes, const QString& partition, bool onlyIdle);

/// Or else any node with GPUs. Empty if there is none.
QString nodeWithFreeGpu(const QList<slurm::Node>& nodes);

} // namespace outrigger::health
