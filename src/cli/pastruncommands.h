#pragma once

#include "cli/command.h"

namespace outrigger::cli {

/// Reads the cluster's records and its queue, and fetches the files that projects ask for.
Task<Result<>> updateRuns(services::ClusterServices* services);

Command runsCommand();
Command fetchCommand();
Command compareCommand();
Command clearRunsCommand();

} // namespace outrigger::cli
