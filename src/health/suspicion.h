#pragma once

#include "health/ledger.h"

namespace outrigger::health {

/// For a job that gave NaN or a GPU error: says whether later checks of its GPUs point to the node or to the code.
/// Empty while they do not tell.
QString whatToSuspect(const slurm::Job& job, const KnownFaults& faults, const HealthByNode& health);

} // namespace outrigger::health
