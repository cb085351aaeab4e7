// The rules that turn a GPU's status into findings. Nothing here touches a GPU.
#pragma once

#include "findings.h"

namespace probe {

inline CheckResult findingOn(const GpuStatus& status, Check check, Outcome outcome, Cause cause)
{
    CheckResult finding = findingOf(check, outcome, cause);
    finding.status = status;
    return finding;
}

// The status must be from before the probe's own work.
inline CheckResult judgeNeighbours(const GpuStatus& status, u64 memoryBytes, bool isShared)
{
    u64 listedBytes = 0;
    for (int index = 0; index < status.processCount; ++index)
        listedBytes += status.processes.at(index).bytes;
    GpuStatus known = status;
    if (listedBytes > status.usedBytes.valueOr(0))
        known.usedBytes = listedBytes;
    if (!known.usedBytes && !known.busyPercent)
        return findingOf(Check::Neighbours, Outcome::Skipped, Cause::Unreadable);

    // Drivers and monitoring daemons hold some hundred MiB.
    const u64 used = known.usedBytes.valueOr(0);
    const bool isOccupied = used > std::max(memoryBytes / 20, 3ULL << 29U);
    // The load is an average over the last second, so it counts only while something has the GPU open.
    const bool isBusy = known.busyPercent.valueOr(0) >= 20 && (known.processCount > 0 || used > 100ULL << 20U);
    if (!isOccupied && !isBusy)
        return findingOn(known, Check::Neighbours, Outcome::Pass, Cause::None);
    if (isShared || status.isUsedByThisJob)
        return findingOn(known, Check::Neighbours, Outcome::Quirk, Cause::Shared);
    return findingOn(known, Check::Neighbours, Outcome::Suspect, isOccupied ? Cause::Occupied : Cause::Busy);
}

inline CheckResult judgeEcc(const Maybe<EccCounts>& before, const Maybe<EccCounts>& after)
{
    if (!before || !after)
        return findingOf(Check::Ecc, Outcome::Skipped, Cause::Unreadable);
    CheckResult finding = findingOf(Check::Ecc, Outcome::Pass, Cause::None);
    if (after->uncorrected > before->uncorrected)
        finding = findingOf(Check::Ecc, Outcome::Fail, Cause::EccUncorrected);
    else if (before->uncorrected > 0)
        finding = findingOf(Check::Ecc, Outcome::Warning, Cause::EccEarlier);
    else if (after->corrected > before->corrected)
        finding = findingOf(Check::Ecc, Outcome::Warning, Cause::EccCorrected);
    finding.eccBefore = before;
    finding.status.ecc = after;
    return finding;
}

// The status should be from a moment when the GPU was working hard.
inline CheckResult judgeCondition(const GpuStatus& status)
{
    const auto found = [&](Outcome outcome, Cause cause) {
        return findingOn(status, Check::Condition, outcome, cause);
    };
    if (status.hasRetirementFailed)
        return found(Outcome::Suspect, Cause::RetirementFailed);
    if (status.throttle.valueOr(Throttle::None) != Throttle::None)
        return found(Outcome::Warning, Cause::Throttled);
    if (status.temperature && status.slowdownTemperature && *status.temperature + 3 >= *status.slowdownTemperature)
        return found(Outcome::Warning, Cause::Hot);
    if (status.isRetirementPending)
        return found(Outcome::Warning, Cause::RetirementPending);
    // A GPU with no PCI Express link of its own reports a width of 0 or 255.
    const u64 fullWidth = status.fullLinkWidth.valueOr(0);
    if (status.linkWidth.valueOr(0) > 0 && *status.linkWidth < fullWidth && fullWidth <= 32)
        return found(Outcome::Warning, Cause::NarrowLink);
    const bool isKnown = status.throttle || status.temperature || status.linkWidth || status.retiredPages;
    return isKnown ? found(Outcome::Pass, Cause::None) : found(Outcome::Skipped, Cause::Unreadable);
}

} // namespace probe
