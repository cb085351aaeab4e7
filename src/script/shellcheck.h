#pragma once

#include "core/task.h"
#include "script/lint.h"

namespace outrigger::script {

/// ShellCheck needs minutes and gigabytes for scripts much larger than this.
inline constexpr qint64 largestForShellCheck = 128 * KiB;

/// Returns ShellCheck's errors and warnings for the body, as warnings and hints, since sbatch refuses none of them.
/// Fails with `NotFound` if ShellCheck is not installed. A script for another interpreter has no findings.
Task<Result<QList<LintFinding>>> runShellCheck(QByteArray text);

} // namespace outrigger::script
