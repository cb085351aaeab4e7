#pragma once

#include "script/lint.h"
#include "script/request.h"

namespace outrigger::script {

/// Returns the request's time limit, or else its partition's. Empty if neither is known.
std::optional<Seconds> timeLimitOf(const Request& request, const Target& target);

struct MaintenanceClash
{
    slurm::Maintenance maintenance;
    std::optional<Seconds> limitThatFits; ///< Empty if there is too little time left to be of use.
};
/// The maintenance that a job started `now` would run into, so that Slurm holds it back until afterwards.
std::optional<MaintenanceClash> maintenanceClash(const Script& script, const Target& target, const QDateTime& now);

} // namespace outrigger::script
