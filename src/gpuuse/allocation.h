#pragma once

#include "gpuuse/tools.h"
#include "slurm/job.h"

#include <QVersionNumber>

namespace outrigger::gpuuse {

/// The GPUs that a job holds on one node.
struct Grant
{
    bool operator==(const Grant&) const = default;

    QString node;
    int count = 0;
    QList<int> indices; ///< The indices among all the node's GPUs. Empty if Slurm does not say.
};

/// The name of the sampling step in squeue and sacct.
inline constexpr QByteArrayView stepName = "outrigger-gpu-use";

/// Reads `scontrol --details show job`. Nodes on which the job has no GPU are left out.
QList<Grant> readGrants(const QByteArray& description, const slurm::Job& job);

/// The srun command line that reaches all of the job's GPUs on these nodes.
QByteArray stepCommand(const slurm::Job& job, const QStringList& nodes, const QVersionNumber& version);

/// Picks the job's GPUs from those that a tool lists, and numbers them as Slurm does.
Result<QList<Reading>> ownGpus(QList<Reading> listed, const Grant& grant);

} // namespace outrigger::gpuuse
