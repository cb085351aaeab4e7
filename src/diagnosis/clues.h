#pragma once

#include "diagnosis/jobfinding.h"
#include "history/jobhistory.h"
#include "script/lint.h"

namespace outrigger::diagnosis {

/// What is known about an ended job beside its log and its state.
struct Clues
{
    QList<script::LintFinding> predictions; ///< Lint's warnings about what the script will do.
    QString changes;                        ///< What differs from the last job of its name that succeeded.
    std::optional<JobFinding> cancellation;
};

/// Returns true if two jobs ran different code, as far as anything but their scripts tells.
using CodeComparer = std::function<bool(const slurm::Job&, const slurm::Job&)>;

/// What cannot be read is left out.
Task<Clues> gatherClues(history::JobHistoryPtr jobHistory, slurm::Job job, CodeComparer hasOtherCode);
JobFindings withClues(JobFindings findings, const Clues& clues);

/// Reads sacct's "CANCELLED by UID" for a job, followed by "|" and the user's own id.
JobFinding cancellationFrom(const QByteArray& row);

} // namespace outrigger::diagnosis
