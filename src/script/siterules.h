#pragma once

#include "script/request.h"
#include "sites/profile.h"

namespace outrigger::script {

/// Returns true if the request asks for GPUs, or for a partition that the profile lists as having them.
bool isGpuJob(const Request& request, const sites::Profile& profile);

/// The profile's rules, and those that follow from its GPU packs.
QList<sites::Rule> rulesOf(const sites::Profile& profile);

/// True if the profile rules the option out for every job.
bool forbids(const sites::Profile& profile, const QString& option);

bool breaks(const Script& script, int part, const sites::Rule& rule, bool gpuJob);

/// Options for `srun` that repeat the request, at sites that want that.
QByteArray restatedRequest(const Request& request, const sites::Profile& profile);

} // namespace outrigger::script
