#pragma once

#include "script/lint.h"

namespace outrigger::script {

/// The most that a script can use: all its GPUs, for all of its time limit, in every array task and every part.
struct GpuHours
{
    double hours = 0;
    bool wholeNodes = false; ///< It counts every GPU of the nodes, since the job is billed for them.
};
/// If the cost is unknown, the error says why.
Result<GpuHours> gpuHoursOf(const Script& script, const Target& target);

/// Returns a short label, such as "Up to 192,000 GPU-hours".
QString costInBrief(const Result<GpuHours>& cost);
/// Describes the cost in whole sentences.
QString costInWords(const Result<GpuHours>& cost);

} // namespace outrigger::script
