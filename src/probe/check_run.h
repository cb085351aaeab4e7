// Runs one check on one GPU: the canary (a planted error that the check must catch), rounds of work, and the rerun
// after a mismatch.
#pragma once

#include "attribution.h"
#include "check_arithmetic.h"
#include "check_matrix.h"
#include "check_memory.h"
#include "options.h"

#include <csignal>

namespace probe {

// Null if the GPU lacks what the check tests.
inline std::unique_ptr<Workload> makeWorkload(Check check, Gpu& gpu, const Options& options)
{
    switch (check) {
    case Check::Copy:
        return std::make_unique<CopyWorkload>(gpu, gpu.index());
    case Check::Memory:
        return std::make_unique<MemoryWorkload>(gpu, options.memoryPercent,
                                                options.level == Level::Guard || options.isShared);
    case Check::Integer:
        return std::make_unique<LaneWorkload<Independent<IntegerChain>>>(gpu);
    case Check::Fp32:
        return std::make_unique<LaneWorkload<Independent<Fp32Chain>>>(gpu, Format::Fp32);
    case Check::Fp64:
        return std::make_unique<LaneWorkload<Independent<Fp64Chain>>>(gpu, Format::Fp64);
    case Check::SharedMemory:
        return std::make_unique<LaneWorkload<SharedMemory>>(gpu);
    case Check::Shuffle:
        return std::make_unique<LaneWorkload<Shuffles>>(gpu);
    case Check::Atomics:
        return std::make_unique<LaneWorkload<Atomics>>(gpu);
    case Check::MatrixFp16:
        return makeMatrixWorkload<Format::Fp16>(gpu);
    case Check::MatrixBf16:
        return makeMatrixWorkload<Format::Bf16>(gpu);
    case Check::MatrixTf32:
        return makeMatrixWorkload<Format::Tf32>(gpu);
    case Check::MatrixFp32:
        return makeMatrixWorkload<Format::Fp32>(gpu);
    case Check::MatrixFp64:
        return makeMatrixWorkload<Format::Fp64>(gpu);
    case Check::MatrixInt8:
        return makeMatrixWorkload<Format::Int8>(gpu);
    case Check::MatrixFp8:
        return makeMatrixWorkload<Format::Fp8>(gpu);
    case Check::TinyScalar:
        return std::make_unique<LaneWorkload<TinyScalars>>(gpu);
    case Check::TinyFp16:
        return makeMatrixWorkload<Format::Fp16>(gpu, true);
    case Check::TinyBf16:
        return makeMatrixWorkload<Format::Bf16>(gpu, true);
    default:
        return nullptr;
    }
}

struct Effort
{
    int rounds;
    double secondsPerRound;
};

// The checks whose rates are judged get the most time, and in a soak the matrix work is what heats the chip.
inline Effort effortFor(Check check, const Options& options)
{
    const bool isTimed = check == Check::Memory || check == Check::MatrixFp16;
    if (emulated || options.level == Level::Least)
        return {1, 0};
    if (options.level == Level::Guard)
        return {1, isTimed ? 0.03 : 0};
    if (options.soakSeconds > 0)
        return {3, isTimed ? 0.5 : 0.1};
    return {3, isTimed ? 0.15 : 0.02};
}

class CheckRun
{
public:
    CheckRun(Check check, Gpu& gpu, Workload& workload, const Options& options)
        : m_check(check)
        , m_gpu(gpu)
        , m_workload(workload)
        , m_effort(effortFor(check, options))
        , m_fault(options.injection.kindFor(gpu.index(), check))
        , m_plant(plantFor(options.injection))
    {
    }

    CheckResult run(u64 seed)
    {
        if (m_fault == Injection::Kind::Crash)
            static_cast<void>(std::raise(SIGKILL));
        const Stopwatch stopwatch;
        CheckResult finding = findingOf(m_check, Outcome::Pass, Cause::None);
        const int rounds = m_effort.rounds + m_workload.extraRounds();
        for (int round = 0; round < rounds && finding.outcome == Outcome::Pass; ++round) {
            finding.dataSeed = fold(fold(seed, static_cast<u64>(m_check)), round);
            m_workload.prepare(finding.dataSeed, round);
            Evidence first;
            if (round == 0) {
                finding.canaryCaught = catchCanary(finding.dataSeed, first);
                if (!*finding.canaryCaught) {
                    finding.outcome = Outcome::Void;
                    finding.cause = Cause::CanaryMissed;
                    break;
                }
            }
            if (const Evidence work = runUntilWrong(); !work.clean())
                first = work;
            else
                first.merge(work);
            finding.evidence.merge(first);
            if (!first.clean())
                rerun(first, round, finding);
        }
        const int missed = m_gpu.info().units - static_cast<int>(finding.evidence.reached.count());
        if (finding.outcome == Outcome::Pass && !isCopy(m_check) && missed > 0) {
            finding.outcome = Outcome::CouldNotRun;
            finding.cause = Cause::UnitsMissed;
            finding.note =
                Text("Missed: " + std::to_string(missed) + " of " + std::to_string(m_gpu.info().units) + ".");
        }
        m_workload.annotate(finding);
        finding.seconds = stopwatch.seconds();
        return finding;
    }

private:
    [[nodiscard]] u64 nanBits() const
    {
        return m_workload.resultFormat() == Format::Fp64 ? 0x7ff8000000000000ULL : 0x7fc00000ULL;
    }

    [[nodiscard]] Plant plantFor(const Injection& injection) const
    {
        using Kind = Injection::Kind;
        Plant plant;
        plant.mask = 1ULL << injection.bit;
        if (m_fault == Kind::Stuck || m_fault == Kind::Alias) {
            plant.kind = m_fault == Kind::Stuck ? Plant::Kind::AddressStuck : Plant::Kind::AddressAlias;
            plant.address = injection.address;
            const u64 highest = m_fault == Kind::Alias ? plant.address | plant.mask : plant.address;
            if (highest >= m_workload.regionBytes())
                throw std::invalid_argument("The planted fault lies outside the tested memory.");
        } else if (m_fault == Kind::Bit || m_fault == Kind::Once || m_fault == Kind::Nan || m_fault == Kind::Hang) {
            if (injection.unit >= m_gpu.hardwareIds().size() || injection.lane >= waveLanes)
                throw std::invalid_argument("This GPU has no such unit or lane to plant the fault in.");
            plant.hardwareId = m_gpu.hardwareIds()[injection.unit];
            plant.lane = injection.lane;
            plant.kind = m_fault == Kind::Hang ? Plant::Kind::LaneHang : Plant::Kind::LaneFlip;
            if (m_fault == Kind::Nan) {
                plant.kind = Plant::Kind::LaneSet;
                plant.mask = nanBits();
            }
        }
        return plant;
    }

    // Runs the real kernel with one bit flipped at a random place, and checks that exactly this error is reported. Any
    // other error in that launch is real, and goes to `others`.
    bool catchCanary(u64 seed, Evidence& others)
    {
        const u64 region = m_workload.regionBytes();
        Plant canary;
        canary.kind = region > 0 ? Plant::Kind::AddressFlip : Plant::Kind::ThreadFlip;
        canary.thread = static_cast<u32>(fold(seed, 4) % m_gpu.threads());
        canary.address = region > 0 ? fold(seed, 5) % region / 8 * 8 : noAddress;
        canary.mask = 1ULL << (fold(seed, 6) % 32);
        const Evidence seen = m_workload.run(m_fault == Injection::Kind::Blind ? Plant{} : canary);
        bool caught = false;
        for (int index = 0; index < seen.sampleCount; ++index) {
            const Sample& sample = seen.samples.at(index);
            const bool there = region > 0 ? sample.address == canary.address : sample.thread == canary.thread;
            if (there && (sample.expected ^ sample.actual) == canary.mask)
                caught = true;
            else
                others.addMismatch(sample);
        }
        // Real errors can push the canary out of the samples, but they also prove that the comparison works.
        return caught || seen.wrong > 1;
    }

    // Launches the kernel for the round's time, and further until every unit has run it.
    Evidence runUntilWrong()
    {
        constexpr int launchesToReachAll = 20;
        const Stopwatch stopwatch;
        Evidence evidence;
        for (int launches = 1;; ++launches) {
            evidence.merge(m_workload.run(m_plant));
            if (m_fault == Injection::Kind::Once)
                m_plant = Plant{};
            const bool spread = isCopy(m_check) || static_cast<int>(evidence.reached.count()) >= m_gpu.info().units
                                || launches >= launchesToReachAll;
            if (!evidence.clean() || (spread && stopwatch.seconds() >= m_effort.secondsPerRound))
                return evidence;
        }
    }

    void rerun(const Evidence& first, int round, CheckResult& finding)
    {
        m_workload.prepare(finding.dataSeed, round);
        const Evidence again = runUntilWrong();
        const Blame blame = attribute(m_check, first, again);
        finding.outcome = blame.outcome;
        finding.cause = blame.cause;
        finding.repeated = !again.clean();
        finding.evidence.merge(again);
        const std::optional<Format> format = m_workload.resultFormat();
        for (int index = 0; format && index < finding.evidence.sampleCount; ++index) {
            const Sample& sample = finding.evidence.samples.at(index);
            const bool isDigest = !usesMatrixUnits(m_check) && sample.address % 2 == 1;
            finding.nan = finding.nan || (!isDigest && std::isnan(decode(*format, sample.actual)));
        }
    }

    Check m_check;
    Gpu& m_gpu;
    Workload& m_workload;
    Effort m_effort;
    Injection::Kind m_fault;
    Plant m_plant;
};

} // namespace probe
