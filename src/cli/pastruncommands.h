#pragma once

#include "cli/command.h"
#include "projects/comparing.h"

namespace outrigger::cli {

/// Reads the cluster's records and its queue, and fetches the files that projects ask for.
Task<Result<>> updateRuns(services::ClusterServices* services);

/// Finds a run by its id, the letters that end it, or its name, and logs in to its cluster. Of several with one name,
/// the newest counts.
Task<Result<projects::ComparedRun>> findRun(Invocation* invocation, QString name, bool needsLogin = true);

Command runsCommand();
Command fetchCommand();
Command compareCommand();
Command clearRunsCommand();

} // namespace outrigger::cli
