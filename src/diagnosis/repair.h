#pragma once

#include "diagnosis/jobfinding.h"
#include "history/record.h"
#include "history/rerun.h"
#include "sites/profile.h"
#include "slurm/facts.h"

namespace outrigger::diagnosis {

/// The facts that a fix may use. Whatever is unknown stays empty.
struct RepairInputs
{
    history::Record record;
    sites::Profile site;
    std::optional<Seconds> longestTime;  ///< The partition's limit.
    std::optional<qint64> largestMemory; ///< The memory of the partition's largest node.
    std::optional<int> mostGpus;         ///< The most GPUs that one node has.
    QStringList modules;                 ///< The modules that can be loaded, with their versions.
    std::shared_ptr<const slurm::Facts> facts;
};

struct Repair
{
    history::Rerun rerun;
    QString summary; ///< What changes, and why by that much.
};

/// Applies the finding's remedy to the job. Fails, saying why, if the remedy cannot help this job.
Result<Repair> repair(const JobFinding& finding, const history::Rerun& rerun, const RepairInputs& inputs);

/// Whether the cluster's limits and modules are worth fetching for this finding.
bool needsFacts(const JobFinding& finding);

/// Returns the node that the log names, or the job's only node. Otherwise it returns an empty string.
QString nodeAtFault(const JobFinding& finding, const slurm::Job& job);

} // namespace outrigger::diagnosis
