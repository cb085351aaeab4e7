#pragma once

#include "diagnosis/jobfinding.h"
#include "history/record.h"
#include "history/rerun.h"
#include "sites/profile.h"
#include "slurm/facts.h"

namespace outrigger::diagnosis {

/// What a fix may lean on. Whatever is unknown stays empty.
struct RepairInputs
{
    history::Record record;
    sites::Profile site;
    std::optional<Seconds> longestTime;  ///< The partition's limit.
    std::optional<qint64> largestMemory; ///< That of the partition's largest node.
    std::optional<int> mostGpus;         ///< On one node.
    QStringList modules;                 ///< Those that can be loaded, with their versions.
    std::shared_ptr<const slurm::Facts> facts;
};

struct Repair
{
    history::Rerun rerun;
    QString summary; ///< What changes, and why by that much.
};

/// The job with the finding's remedy applied. Fails, saying why, if the remedy cannot help this job.
Result<Repair> repair(const JobFinding& finding, const history::Rerun& rerun, const RepairInputs& inputs);

/// Whether the cluster's limits and modules are worth fetching for this finding.
bool needsFacts(const JobFinding& finding);

/// The node that a failure points at: the one that the log names, or the job's only one. Else empty.
QString nodeAtFault(const JobFinding& finding, const slurm::Job& job);

} // namespace outrigger::diagnosis
