#pragma once

#include "diagnosis/failuremonitor.h"
#include "gui/context.h"

/// What the window knows of jobs beyond the queue's word.
namespace outrigger::gui {

diagnosis::DiagnosisStore& diagnosisStoreOf(Context& context, cluster::Cluster& cluster);
diagnosis::FailureMonitor& failureMonitorOf(Context& context, cluster::Cluster& cluster);

/// From now on examines the cluster's jobs unasked, and passes warnings and failing nodes on to the context.
void watchForTrouble(Context& context, const cluster::ClusterPtr& cluster);

/// Gives a job's diagnosis or usage in a few words, as known now. Any thread may call it.
std::function<QString(const slurm::Job&)> jobNotesOf(Context& context, cluster::Cluster& cluster);
void onJobNotesChanged(Context& context, cluster::Cluster& cluster, QObject* receiver,
                       const std::function<void()>& function);

} // namespace outrigger::gui
