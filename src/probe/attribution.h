// The rules that turn evidence into blame. Nothing here touches a GPU.
#pragma once

#include "findings.h"

#include <map>
#include <vector>

namespace probe {

struct Blame
{
    Outcome outcome;
    Cause cause;
};

// Decides what to blame for a mismatch, from a rerun of the same inputs. The memory check's rerun reads each address
// from another block, so a bad address stays where it is while a bad unit's errors move.
inline Blame attribute(Check check, const Evidence& first, const Evidence& rerun)
{
    if (first.wrong == 0)
        return {Outcome::Suspect, Cause::Miscount};
    if (check == Check::PeerCopy)
        return {Outcome::Suspect, Cause::Link};
    if (rerun.wrong == 0)
        return {Outcome::Suspect, Cause::NotRepeated};

    // A unit is blamed only if most others were right. A bug, such as a mistaken lane layout, is wrong on every unit.
    const UnitSet faulty = first.faulty | rerun.faulty;
    const size_t reached = (first.reached | rerun.reached).count();
    const bool fewUnits = (first.faulty & rerun.faulty).any() && faulty.count() < reached
                          && faulty.count() <= std::max<size_t>(1, reached / 8);
    const bool fewAddresses = (check == Check::Memory || check == Check::Copy)
                              && first.lowestAddress == rerun.lowestAddress && first.wrong <= first.compared / 100;
    if (fewAddresses)
        return {Outcome::Fail, Cause::Address};
    if (fewUnits)
        return {Outcome::Fail, Cause::Unit};
    return {Outcome::Suspect, Cause::Unplaced};
}

// Returns the outcome of a check that hung, crashed or met a runtime error.
inline Outcome outcomeOfStop(Check check, Cause cause, bool repeated, bool amd)
{
    if (cause == Cause::OutOfMemory)
        return Outcome::CouldNotRun;
    if (cause == Cause::EccUncorrected)
        return Outcome::Fail;
    // A GPU that does not open may be busy, or the build may not suit it.
    if (check == Check::Identity)
        return cause == Cause::Hang ? Outcome::Suspect : Outcome::CouldNotRun;
    const bool needsWitnesses = check == Check::PeerCopy || (amd && usesMatrixUnits(check));
    return cause == Cause::Hang && repeated && !needsWitnesses ? Outcome::Fail : Outcome::Suspect;
}

struct GpuResults
{
    int index = 0;
    std::optional<GpuInfo> info;
    std::map<Check, CheckResult> findings;
    Maybe<EccCounts> eccAtStart;
    bool isShared = false;
    std::map<Check, double> remeasuredRates;
    std::optional<CheckResult> firstStop;   // The hang, crash or driver error that ended its first process.
    std::optional<CheckResult> resultAlone; // What that check gave when no other GPU was working.
};

// The same error on two GPUs points to a bug, since two broken chips do not fail in the same bits of the same place.
inline bool wentWrongAlike(const CheckResult& one, const CheckResult& other)
{
    if (one.outcome < Outcome::Software || one.outcome == Outcome::Void || other.outcome < Outcome::Software
        || other.outcome == Outcome::Void)
        return false;
    const Evidence& a = one.evidence;
    const Evidence& b = other.evidence;
    // Stops prove nothing of the kind, since AMD's driver resets linked GPUs together.
    if (a.wrong == 0 || b.wrong == 0)
        return false;
    const bool samePlace = one.cause != Cause::Unit || a.faulty == b.faulty;
    return one.cause == other.cause && one.dataSeed == other.dataSeed && a.bits == b.bits && samePlace
           && a.lowestAddress == b.lowestAddress;
}

// Returns the checks that failed on this GPU in the same way as on another one.
inline std::vector<Check> checksWrongAlike(const GpuResults& gpu, const std::vector<GpuResults>& all)
{
    std::vector<Check> checks;
    for (const auto& entry : gpu.findings) {
        const auto alike = [&](const GpuResults& other) {
            const auto theirs = other.findings.find(entry.first);
            return other.index != gpu.index && theirs != other.findings.end()
                   && wentWrongAlike(entry.second, theirs->second);
        };
        if (std::any_of(all.begin(), all.end(), alike))
            checks.push_back(entry.first);
    }
    return checks;
}

inline bool passedAlone(const GpuResults& gpu)
{
    return gpu.resultAlone && gpu.resultAlone->outcome <= Outcome::Warning;
}

inline bool stoppedAloneToo(const GpuResults& gpu)
{
    return gpu.firstStop && gpu.findings.at(gpu.firstStop->check).repeated.valueOr(false)
           && gpu.findings.at(gpu.firstStop->check).evidence.wrong == 0;
}

// Where several GPUs stopped, their reruns alone tell the faulty one from those that it took down. Returns the new
// finding for the check that stopped this GPU, if there is one.
inline std::optional<CheckResult> reviewStop(const GpuResults& gpu, const std::vector<GpuResults>& all)
{
    if (!gpu.firstStop || gpu.firstStop->cause == Cause::EccUncorrected)
        return std::nullopt;
    CheckResult finding = gpu.findings.at(gpu.firstStop->check);
    const auto anyOther = [&](const auto& isSo) {
        return std::any_of(all.begin(), all.end(),
                           [&](const GpuResults& other) { return other.index != gpu.index && isSo(other); });
    };
    const auto isCulprit = [](const GpuResults& other) {
        const auto ecc = other.findings.find(Check::Ecc);
        return other.firstStop
               && (stoppedAloneToo(other) || (ecc != other.findings.end() && ecc->second.outcome == Outcome::Fail));
    };
    const auto passedIt = [&](const GpuResults& other) {
        const auto theirs = other.findings.find(finding.check);
        return theirs != other.findings.end() && theirs->second.outcome <= Outcome::Warning;
    };
    if (passedAlone(gpu) && !isCulprit(gpu) && anyOther(isCulprit)) {
        finding = gpu.resultAlone.value_or(finding);
        finding.outcome = Outcome::Warning;
        finding.cause = Cause::StoppedWithPeer;
    } else if (stoppedAloneToo(gpu) && finding.outcome == Outcome::Suspect && anyOther(passedAlone)) {
        finding.outcome = Outcome::Fail;
    } else if (finding.outcome == Outcome::Fail && stoppedAloneToo(gpu) && anyOther(stoppedAloneToo)
               && !anyOther(passedAlone) && !anyOther(passedIt)) {
        // No GPU got through, so the cause may as well be software.
        finding.outcome = Outcome::Suspect;
    } else {
        return std::nullopt;
    }
    return finding;
}

inline Verdict verdictOf(Outcome outcome)
{
    if (outcome == Outcome::Fail)
        return Verdict::Fault;
    if (outcome == Outcome::Suspect)
        return Verdict::Suspect;
    return outcome >= Outcome::CouldNotRun ? Verdict::Incomplete : Verdict::NoFaultFound;
}

inline Verdict verdictOf(const GpuResults& gpu)
{
    Verdict worst = gpu.findings.empty() ? Verdict::Incomplete : Verdict::NoFaultFound;
    for (const auto& entry : gpu.findings)
        worst = std::max(worst, verdictOf(entry.second.outcome));
    return worst;
}

inline bool missedCanary(const GpuResults& gpu)
{
    return std::any_of(gpu.findings.begin(), gpu.findings.end(),
                       [](const auto& entry) { return entry.second.outcome == Outcome::Void; });
}

} // namespace probe
