#pragma once

#include "script/lint.h"

namespace outrigger::script {

/// The most that a script can use: all its GPUs, for all of its time limit, in every array task.
struct GpuHours
{
    double hours = 0;
    bool wholeNodes = false; ///< It counts every GPU of the nodes, since the job is billed for them.
};
/// Empty if the time limit is unknown or unlimited.
std::optional<GpuHours> gpuHoursOf(const Script& script, const Target& target);

struct MaintenanceClash
{
    slurm::Maintenance maintenance;
    std::optional<Seconds> limitThatFits; ///< Empty if there is too little time left to be of use.
};
/// The maintenance that a job started `now` would run into, so that Slurm holds it back until afterwards.
std::optional<MaintenanceClash> maintenanceClash(const Script& script, const Target& target, const QDateTime& now);

} // namespace outrigger::script
