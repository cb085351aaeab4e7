#pragma once

#include "health/plan.h"

namespace outrigger::health {

/// Returns a job script that loads the site's toolchain and runs the probe. It ends with status 0 whatever the probe
/// finds. `gpus` are all the node's GPUs that one job can check.
QByteArray checkScript(const CheckRequest& request, const Site& site, const QString& partition,
                       const slurm::GpuCount& gpus);

/// The script, changed to use the data of an earlier run.
QByteArray withSeed(QByteArray script, qint64 seed);

/// Bash for resources/remote/health/guardinstall.sh, which builds the probe for each vendor whose GPUs the site may
/// have.
QByteArray guardBuildCommands(const sites::Profile& profile, const QByteArray& stateFolder);

} // namespace outrigger::health
