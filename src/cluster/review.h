#pragma once

#include "cluster/submission.h"
#include "script/cost.h"
#include "script/overrides.h"

class QSettings;

// What happens before any job is asked for, whoever wants it.

namespace outrigger::cluster {

class Cluster;

/// The setting for the most GPU-hours that a job may ask for without a question.
inline constexpr const char* costThresholdKey = "askAboveGpuHours";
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

/// Succeeds if the job may be submitted: the cluster's profile can be used, and its reviewer agrees.
/// `Cancelled` if the reviewer does not.
Task<Result<>> approve(std::shared_ptr<Cluster> cluster, Submission submission,
                       script::Launcher launcher = script::Launcher::Sbatch);

/// The login's SBATCH_* and SALLOC_* variables, each as NAME=value.
Task<Result<QByteArrayList>> readRequestVariables(std::shared_ptr<Cluster> cluster);

} // namespace outrigger::cluster
