#pragma once

#include "projects/manifest.h"
#include "projects/steps.h"
#include "script/lint.h"

// The files that Outrigger can add to a project, when the user asks.

namespace outrigger::projects {

/// A guess such as `python train.py "$@"`, for the user to correct.
QByteArray likelyCommandOf(const Manifest& files);
/// A script for one GPU that fits the target.
QByteArray firstScriptFor(const QByteArray& folder, const QByteArray& command, const script::Target& target);
/// It never replaces a file.
Result<> addFileToProject(const QByteArray& folder, const QByteArray& path, const QByteArray& content);

/// Appends the steps to the project's outrigger.toml, and makes that if there is none. The rest of it stays as it is.
Result<> addStepsToConfig(const QByteArray& folder, const QList<Step>& steps);

} // namespace outrigger::projects
