#pragma once

#include "projects/run.h"

// What a run's job consists of, besides the user's script.

namespace outrigger::projects {

/// The run's script with the lines that make it use the run's own code and environment.
QByteArray startedScriptOf(const Run& run, const sites::Profile& profile);

/// The commands of the batch script. They copy the code into the run's folder and start the user's script there.
/// `environment` is the folder of the project's built environment, or empty.
QByteArray launcherOf(const Run& run, const QByteArray& environment);

/// A sentence for each thing in the script that assumes another folder than the run's.
QStringList remarksOnScript(const Run& run, const ClusterConfig& config);

} // namespace outrigger::projects
