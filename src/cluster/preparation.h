#pragma once

#include "cluster/avoidance.h"
#include "cluster/review.h"
#include "script/overrides.h"

// What happens before any job is asked for, whoever wants it.

namespace outrigger::cluster {

class Cluster;

/// A job on its way through the steps. Each step may change it, add to its review, or refuse it.
struct Preparation
{
    Submission sent; ///< What Slurm will get.
    script::Launcher launcher = script::Launcher::Sbatch;
    bool isReviewed = false;                   ///< False if nobody will see the review, so that nothing is read for it.
    script::Script request = script::Script(); ///< As Slurm will take it, with the options and the login's variables.
    script::Target target;
    Avoidance avoidance;
    Review review;
    bool usesAvoidedNodes = false; ///< The user has agreed to that, since too few others suit the job.
};

/// Returns true if the job asks for GPUs, or gets them with whole nodes.
bool usesGpus(const script::Script& request, const script::Target& target);

/// Takes the job through every step. After an error nothing has been sent, and its kind is never `TimedOut`.
/// It is `Cancelled` if the cluster's reviewer declined.
Task<Result<Preparation>> prepare(std::shared_ptr<Cluster> cluster, Submission submission,
                                  script::Launcher launcher = script::Launcher::Sbatch);

/// Shows the cluster's reviewer one cost and one list of warnings for all of these jobs. It submits nothing.
Task<Result<>> reviewTogether(std::shared_ptr<Cluster> cluster, QList<Submission> submissions);

/// The step that `Submission::stopsAtLintErrors` asks for, for work that has something to send first.
Task<Result<>> checkForLintErrors(std::shared_ptr<Cluster> cluster, Submission submission);

/// The login's SBATCH_* and SALLOC_* variables, each as NAME=value.
Task<Result<QByteArrayList>> readRequestVariables(std::shared_ptr<Cluster> cluster);

} // namespace outrigger::cluster
