#pragma once

#include "projects/manifest.h"

namespace outrigger::projects {

/// The folders of a project from which `pip install -e` would import, with "." for the top. A run puts them first on
/// Python's path, so that another copy that was installed that way cannot stand in for its code. It blocks.
QByteArrayList importPathsOf(const QByteArray& folder, const Manifest& files);

/// Keeps those folders first wherever a script sets or unsets PYTHONPATH. Every line keeps its number.
QByteArray withImportPathKept(const QByteArray& script);

} // namespace outrigger::projects
