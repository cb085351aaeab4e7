#pragma once

#include "diagnosis/ending.h"
#include "diagnosis/jobfinding.h"
#include "diagnosis/scan.h"

namespace outrigger::diagnosis {

/// Joins what Slurm says with what the logs show. Give standard error first.
JobFindings diagnose(const QList<Scan>& logs, const Ending& ending, const RuleSet& rules);

/// Why sbatch refused a script, from what it printed. Empty if no rule knows.
std::optional<JobFinding> diagnoseRefusal(const QString& answer, const RuleSet& rules);

} // namespace outrigger::diagnosis
