#pragma once

#include "services/clusterservices.h"

namespace outrigger::services {

/// Gives a job's diagnosis in a few words, as known now. Any thread may call the function.
std::function<QString(const slurm::Job&)> jobNotesOf(ClusterServices& services);

} // namespace outrigger::services
