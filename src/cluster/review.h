#pragma once

#include "core/task.h"
#include "script/cost.h"

class QSettings;

namespace outrigger::cluster {

/// The setting for the most GPU-hours that a job may ask for without a question.
int costThreshold(const QSettings& settings);

/// What the user should know before a job is submitted.
struct Review
{
    bool isCostly(int threshold) const { return cost ? cost->hours > threshold : !willBeRefused; }
    bool needsConsent(int threshold) const { return isCostly(threshold) || !warnings.isEmpty(); }

    Result<script::GpuHours> cost = script::GpuHours();
    QStringList warnings;       ///< Why it will certainly fail, and what it exposes.
    bool willBeRefused = false; ///< Then sbatch gives the reason, and nothing is spent.
};

/// Sees the review of every job, and says whether to submit it.
using Reviewer = std::function<Task<bool>(Review review)>;

} // namespace outrigger::cluster
