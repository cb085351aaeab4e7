#pragma once

#include <QString>

namespace outrigger::gui {

/// One or two sentences for someone who has never used Slurm. `term` is the object name of a job form's field, or
/// "accounting". The result is empty for any other.
QString explanationOf(const QString& term);

} // namespace outrigger::gui
