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

inline CheckResult judgeEcc(const std::optional<EccCounts>& before, const std::optional<EccCounts>& after)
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
    finding.eccAfter = *after;
    return finding;
}

struct GpuResults
{
    int index = 0;
    std::optional<GpuInfo> info;
    std::map<Check, CheckResult> findings;
};

// The same error on two GPUs points to a bug, since two broken chips do not fail in the same bits of the same place.
inline bool wentWrongAlike(const CheckResult& one, const CheckResult& other)
{
    if (one.outcome < Outcome::Software || one.outcome == Outcome::Void || other.outcome < Outcome::Software
        || other.outcome == Outcome::Void)
        return false;
    const Evidence& a = one.evidence;
    const Evidence& b = other.evidence;
    if (a.wrong == 0 || b.wrong == 0) {
        const bool stopped = one.cause == Cause::Hang || one.cause == Cause::Crash || one.cause == Cause::RuntimeError;
        return stopped && one.cause == other.cause && one.note.str() == other.note.str();
    }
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

inline CheckResult judgeSpeed(const GpuResults& gpu, const std::vector<GpuResults>& all)
{
    constexpr double slowestShare = 0.6;
    CheckResult finding = findingOf(Check::Speed, Outcome::Skipped, Cause::NoPeer);
    for (const Check check : {Check::Memory, Check::MatrixFp16}) {
        const auto rateOf = [check](const GpuResults& results) {
            const auto found = results.findings.find(check);
            const bool passed = found != results.findings.end() && found->second.outcome == Outcome::Pass;
            return passed ? found->second.evidence.rate() : 0.0;
        };
        std::vector<double> rates;
        for (const GpuResults& other : all) {
            const bool identical = gpu.info && other.info && other.info->name.str() == gpu.info->name.str()
                                   && other.info->units == gpu.info->units;
            if (other.index != gpu.index && identical && rateOf(other) > 0)
                rates.push_back(rateOf(other));
        }
        if (rates.empty() || rateOf(gpu) <= 0)
            continue;
        std::sort(rates.begin(), rates.end());
        const double median = rates[rates.size() / 2];
        if (rateOf(gpu) < slowestShare * median) {
            finding = findingOf(Check::Speed, Outcome::Suspect, Cause::Slow);
            finding.slowCheck = check;
            finding.slowRate = rateOf(gpu);
            finding.peerRate = median;
            return finding;
        }
        finding = findingOf(Check::Speed, Outcome::Pass, Cause::None);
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
