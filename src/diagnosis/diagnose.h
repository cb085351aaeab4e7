#pragma once

#include "diagnosis/ending.h"
#include "diagnosis/jobfinding.h"
#include "diagnosis/scan.h"

namespace outrigger::diagnosis {

/// Combines what Slurm says with what the logs show. Standard error must come first in `logs`.
JobFindings diagnose(const QList<Scan>& logs, const Ending& ending, const RuleSet& rules);

/// Explains why sbatch refused a script, from what it printed. Empty if no rule matches.
std::optional<JobFinding> diagnoseRefusal(const QString& answer, const RuleSet& rules);

} // namespace outrigger::diagnosis
