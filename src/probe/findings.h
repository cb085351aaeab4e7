// What the checks are, and what they can find. Plain data, so that it can cross a pipe.
#pragma once

#include "status.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <string>

namespace probe {

// The checks are listed in the order in which they run. The names below are part of the output format.
enum class Check : std::uint8_t {
    Identity,
    Neighbours,
    Copy,
    Memory,
    Integer,
    Fp32,
    Fp64,
    SharedMemory,
    Shuffle,
    Atomics,
    MatrixFp16,
    MatrixBf16,
    MatrixTf32,
    MatrixFp32,
    MatrixFp64,
    MatrixInt8,
    MatrixFp8,
    TinyScalar,
    TinyFp16,
    TinyBf16,
    Ecc,
    Condition,
    PeerCopy,
    Speed,
};

constexpr std::array checkNames{"identity",    "neighbours",  "copy",          "memory",      "integer",
                                "fp32",        "fp64",        "shared-memory", "shuffle",     "atomics",
                                "matrix-fp16", "matrix-bf16", "matrix-tf32",   "matrix-fp32", "matrix-fp64",
                                "matrix-int8", "matrix-fp8",  "tiny-scalar",   "tiny-fp16",   "tiny-bf16",
                                "ecc",         "condition",   "peer-copy",     "speed"};
static_assert(checkNames.size() == static_cast<size_t>(Check::Speed) + 1);

constexpr Check next(Check check)
{
    return static_cast<Check>(static_cast<int>(check) + 1);
}

constexpr bool usesMatrixUnits(Check check)
{
    return check >= Check::MatrixFp16 && check <= Check::TinyBf16 && check != Check::TinyScalar;
}

constexpr bool comparesValues(Check check)
{
    return (check >= Check::Copy && check < Check::Ecc) || check == Check::PeerCopy;
}

constexpr bool isCopy(Check check)
{
    return check == Check::Copy || check == Check::PeerCopy;
}

// Outcomes are ordered from best to worst, as are the verdicts.
enum class Outcome : std::uint8_t { Skipped, Pass, Quirk, Warning, CouldNotRun, Software, Suspect, Fail, Void };
constexpr std::array outcomeNames{"skipped",  "pass",    "quirk", "warning", "could-not-run",
                                  "software", "suspect", "fail",  "void"};

enum class Verdict : std::uint8_t { NoFaultFound, Incomplete, Suspect, Fault };
constexpr std::array verdictNames{"no-fault-found", "incomplete", "suspect", "fault"};

enum class Cause : std::uint8_t {
    None,
    Unit,
    Address,
    NotRepeated,
    Unplaced,
    Alike,
    Miscount,
    Hang,
    Crash,
    RuntimeError,
    OutOfMemory,
    StoppedWithPeer,
    NotReached,
    UnitsMissed,
    BadInjection,
    Link,
    CanaryMissed,
    EccUncorrected,
    EccCorrected,
    EccEarlier,
    Occupied,
    Busy,
    Shared,
    Throttled,
    Hot,
    NarrowLink,
    RetirementPending,
    RetirementFailed,
    Slow,
    SlowerThanEarlier,
    SlowLink,
    Flushed,
    NotPresent,
    NoPeer,
    Unreadable,
};

struct CauseText
{
    const char* name;
    const char* detail;
};

constexpr std::array causeTexts{
    CauseText{"", "No fault found."},
    CauseText{"unit", "A compute unit gave wrong results, and again on a rerun. Other units got the same work right."},
    CauseText{"address", "A memory address held wrong data, and again on a rerun."},
    CauseText{"not-repeated", "Results were wrong once, and right on a rerun. Run a soak to see whether it recurs."},
    CauseText{"unplaced", "Results were wrong twice, but at no one unit or address. Compare with another node."},
    CauseText{"alike", "Two or more GPUs went wrong alike, which points to software and not to this node."},
    CauseText{"miscount", "The GPU compared another number of values than it was given."},
    CauseText{"hang", "The check did not finish before its deadline."},
    CauseText{"crash", "The check's process died."},
    CauseText{"runtime-error", "The GPU runtime gave an error."},
    CauseText{"out-of-memory", "There was too little free memory. Is something else using this GPU?"},
    CauseText{"stopped-with-peer", "This check stopped together with a faulty GPU's, and passed when it ran alone."},
    CauseText{"not-reached", "An earlier check stopped this GPU."},
    CauseText{"units-missed", "Some compute units never ran this check."},
    CauseText{"bad-injection", "The fault could not be planted."},
    CauseText{"link", "A copy to another GPU and back was wrong."},
    CauseText{"canary-missed", "A planted error went unseen, so this run proves nothing. Try another compiler."},
    CauseText{"ecc-uncorrected", "The GPU reported an uncorrectable memory error during the run."},
    CauseText{"ecc-corrected", "ECC corrected memory errors during the run."},
    CauseText{"ecc-earlier", "The GPU had uncorrectable memory errors before this run."},
    CauseText{"occupied", "Another process holds this GPU's memory."},
    CauseText{"busy", "Another process keeps this GPU busy."},
    CauseText{"shared", "Other processes may use this GPU, as the job shares it on purpose."},
    CauseText{"throttled", "The GPU has slowed itself down."},
    CauseText{"hot", "The GPU is nearly hot enough to slow itself down."},
    CauseText{"narrow-link", "The link to the host uses only some of its lanes."},
    CauseText{"retirement-pending", "Bad memory is still in use, until the GPU is next reset."},
    CauseText{"retirement-failed", "The GPU has bad memory that it could not take out of use."},
    CauseText{"slow", "This GPU is far slower than the identical GPUs beside it."},
    CauseText{"slower-than-earlier", "This GPU is far slower than the same model was in earlier checks."},
    CauseText{"slow-link", "Copies to the next GPU are far slower than between the job's other GPUs."},
    CauseText{"flushed", "The matrix units treat tiny values as 0, as AMD documents for the MI200 series."},
    CauseText{"not-present", "This GPU has no matrix instruction for this type."},
    CauseText{"no-peer", "The job has no other GPU that suits this check."},
    CauseText{"unreadable", "The driver does not report this."},
};
static_assert(causeTexts.size() == static_cast<size_t>(Cause::Unreadable) + 1);

inline const char* nameOf(Check check)
{
    return checkNames.at(static_cast<size_t>(check));
}

inline const char* nameOf(Outcome outcome)
{
    return outcomeNames.at(static_cast<size_t>(outcome));
}

inline const char* nameOf(Verdict verdict)
{
    return verdictNames.at(static_cast<size_t>(verdict));
}

inline const CauseText& textOf(Cause cause)
{
    return causeTexts.at(static_cast<size_t>(cause));
}

using UnitSet = std::bitset<1024>;
constexpr int unknownUnit = -1;
constexpr u64 noAddress = ~0ULL;
constexpr int maxSamples = 8;

struct Sample
{
    u64 address; // For the arithmetic checks, the index of the expected value.
    u64 expected;
    u64 actual;
    u32 thread;
    u32 lane;
    u32 hardwareId;
    int unit;
};

// What one or more launches compared, and what was wrong.
struct Evidence
{
    u64 compared = 0;
    u64 due = 0; // How many values the host expected to be compared.
    u64 wrong = 0;
    u64 bits = 0;
    u64 lanes = 0;
    u64 lowestAddress = noAddress;
    UnitSet reached;
    UnitSet faulty;
    int sampleCount = 0;
    std::array<Sample, maxSamples> samples{};
    double seconds = 0;
    double work = 0; // Bytes moved or operations done in that time.

    [[nodiscard]] bool clean() const { return wrong == 0 && compared == due; }
    [[nodiscard]] double rate() const { return seconds > 0 ? work / seconds : 0; }

    void addMismatch(const Sample& sample)
    {
        ++wrong;
        bits |= sample.expected ^ sample.actual;
        lowestAddress = std::min(lowestAddress, sample.address);
        if (sample.unit != unknownUnit) {
            faulty.set(sample.unit);
            lanes |= 1ULL << sample.lane;
        }
        if (sampleCount < maxSamples)
            samples.at(sampleCount++) = sample;
    }

    void merge(const Evidence& other)
    {
        compared += other.compared;
        due += other.due;
        wrong += other.wrong;
        bits |= other.bits;
        lanes |= other.lanes;
        lowestAddress = std::min(lowestAddress, other.lowestAddress);
        reached |= other.reached;
        faulty |= other.faulty;
        for (int index = 0; index < other.sampleCount && sampleCount < maxSamples; ++index)
            samples.at(sampleCount++) = other.samples.at(index);
        seconds += other.seconds;
        work += other.work;
    }
};

struct CheckResult
{
    Check check = Check::Identity;
    Outcome outcome = Outcome::Pass;
    Cause cause = Cause::None;
    Evidence evidence;
    Text note;
    double seconds = 0;
    u64 dataSeed = 0; // The seed of the round that went wrong.
    bool nan = false;
    Maybe<bool> canaryCaught;
    Maybe<bool> repeated;
    Maybe<bool> hadFullMantissas;
    Maybe<u64> aliasOf;
    Maybe<int> peer;
    u64 bytes = 0;
    u64 freeBytes = 0;
    Maybe<EccCounts> eccBefore;
    GpuStatus status;
    Check slowCheck = Check::Memory;
    double slowRate = 0;
    double peerRate = 0;
};

inline CheckResult findingOf(Check check, Outcome outcome, Cause cause, const std::string& note = {})
{
    CheckResult finding;
    finding.check = check;
    finding.outcome = outcome;
    finding.cause = cause;
    finding.note = Text(note);
    return finding;
}

struct GpuInfo
{
    Text name;
    Text vendor;
    Text arch;
    Text uuid;
    Text pci;
    int units = 0;
    u64 memoryBytes = 0;
    bool sharesHostMemory = false;
};

// Thrown where a check cannot go on.
struct GpuError
{
    Cause cause;
    std::string message;
};

} // namespace probe
