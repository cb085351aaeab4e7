#pragma once

#include "script/lint.h"

namespace outrigger::script {

/// Why a job that sbatch accepts would certainly do no work: one sentence for each reason.
QStringList certainFailures(const Script& script, const Target& target);

} // namespace outrigger::script
