#pragma once

#include "projects/run.h"

// What a run's job consists of, besides the user's script.

namespace outrigger::projects {

/// The run's script with the lines that make it use the run's own code and environment.
QByteArray startedScriptOf(const Run& run, const sites::Profile& profile);

/// What one of a run's jobs is started with, besides the run.
struct Launch
{
    Batch batch;
    int place = 1;            ///< Its place among the batch's jobs.
    QByteArray startedScript; ///< Only a sweep needs it, whose tasks each get a copy.
    QByteArray environment;   ///< The folder of the project's built environment, or empty.
    QByteArray awaitedFolder; ///< That of the first run that it waits for.
};

/// The commands of the batch script. They copy the code into the run's folder and start the user's script there.
QByteArray launcherOf(const Run& run, const Launch& launch);

/// A sentence for each thing in the script that assumes another folder than the run's.
QStringList remarksOnScript(const Run& run, const ClusterConfig& config);

} // namespace outrigger::projects
