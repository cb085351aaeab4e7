#pragma once

#include "notebooks/recipe.h"

namespace outrigger::notebooks {

/// A cluster's recipes by name. The empty name holds the one that was last started.
using Presets = QMap<QString, Recipe>;

Task<Result<Presets>> loadPresets(const cluster::Cluster& cluster);
Task<Result<>> savePreset(const cluster::Cluster& cluster, const QString& name, const Recipe& recipe);
Task<Result<>> removePreset(const cluster::Cluster& cluster, const QString& name);

} // namespace outrigger::notebooks
