#pragma once

#include "health/plan.h"

namespace outrigger::health {

/// Loads the site's toolchain and runs the probe. It ends with status 0 whatever the probe finds.
/// `gpus` are all those of the node that one job can check.
QByteArray checkScript(const SweepRequest& request, const Site& site, const QString& partition,
                       const slurm::GpuCount& gpus);

/// The same script with the data of an earlier run.
QByteArray withSeed(QByteArray script, qint64 seed);

} // namespace outrigger::health
