#pragma once

#include "notebooks/recipe.h"
#include "projects/run.h"

namespace outrigger::experiments {

/// A small job without a GPU that shows the run's folder in TensorBoard, from the run's own modules, environment and
/// container.
Task<Result<notebooks::Recipe>> tensorBoardFor(cluster::ClusterPtr cluster, projects::Run run);

} // namespace outrigger::experiments
