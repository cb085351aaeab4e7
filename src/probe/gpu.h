// One opened GPU: its compute units, and launches whose tallies become evidence.
#pragma once

#include "judge.h"

#include <memory>

namespace probe {

// Keeps each block busy for a moment, so that the blocks spread over all units.
PROBE_KERNEL void censusKernel(u32 steps, Family* family, Tally* tally)
{
    Judge judge{Plant{}};
    u64 digest = threadInGrid();
    for (u32 step = 0; step < steps; ++step)
        digest = fold(digest, step);
    if (threadInGrid() == 0 || digest == 0)
        *family = compiledFamily;
    judge.compare(0, 0, 0);
    judge.submit(tally);
}

class Gpu
{
public:
    // The GPU must be selected. A slow one is a stand-in, which gets the least work that reaches every unit.
    Gpu(int index, const GpuInfo& info, bool isSlow)
        : m_index(index)
        , m_info(info)
        , m_isSlow(isSlow)
    {
        const DeviceArray<Family> family(1);
        for (int attempt = 0; attempt < 50 && static_cast<int>(m_hardwareIds.size()) < info.units; ++attempt)
            measure([&](Tally* tally) { launch(censusKernel, blocks(), isSlow ? 1U : 2000U, family.data(), tally); });
        std::sort(m_hardwareIds.begin(), m_hardwareIds.end());
        // A build for several targets knows only at run time which of them was loaded.
        copyBytes(&m_family, family.data(), family.bytes());
    }

    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] const GpuInfo& info() const { return m_info; }
    [[nodiscard]] Family family() const { return m_family; }
    [[nodiscard]] bool isSlow() const { return m_isSlow; }
    [[nodiscard]] u32 blocks() const { return m_info.units * (m_isSlow ? 1 : 8); }
    [[nodiscard]] u64 threads() const { return u64{blocks()} * blockThreads; }
    [[nodiscard]] const std::vector<u32>& hardwareIds() const { return m_hardwareIds; }

    // Calls launches(tally), and reads what the kernels wrote there.
    template <typename Launches>
    Evidence measure(const Launches& launches)
    {
        const auto tally = std::make_unique<Tally>();
        tally->lowestAddress = noAddress;
        copyBytes(m_tally.data(), tally.get(), sizeof(Tally));
        const Stopwatch stopwatch;
        launches(m_tally.data());
        const double seconds = stopwatch.seconds();
        copyBytes(tally.get(), m_tally.data(), sizeof(Tally));
        Evidence evidence = read(*tally);
        evidence.seconds = m_isSlow ? 0 : seconds;
        return evidence;
    }

private:
    Evidence read(const Tally& tally)
    {
        Evidence evidence;
        for (u32 slot = 0; slot < unitSlots; ++slot) {
            evidence.compared += tally.compared[slot];
            evidence.wrong += tally.wrong[slot];
            const int unit = tally.compared[slot] > 0 ? unitOf(slot) : unknownUnit;
            if (unit != unknownUnit) {
                evidence.reached.set(unit);
                evidence.faulty.set(unit, tally.wrong[slot] > 0);
            }
        }
        evidence.bits = tally.bits;
        evidence.lanes = tally.lanes;
        evidence.lowestAddress = tally.lowestAddress;
        evidence.sampleCount = static_cast<int>(std::min<u32>(tally.threadsWrong, maxSamples));
        for (int index = 0; index < evidence.sampleCount; ++index) {
            evidence.samples.at(index) = tally.samples[index];
            evidence.samples.at(index).unit = unitOf(tally.samples[index].hardwareId);
        }
        return evidence;
    }

    int unitOf(u32 hardwareId)
    {
        const auto unit = static_cast<size_t>(std::find(m_hardwareIds.begin(), m_hardwareIds.end(), hardwareId)
                                              - m_hardwareIds.begin());
        if (hardwareId >= movedSlot || unit >= UnitSet().size())
            return unknownUnit;
        if (unit == m_hardwareIds.size())
            m_hardwareIds.push_back(hardwareId);
        return static_cast<int>(unit);
    }

    int m_index;
    GpuInfo m_info;
    bool m_isSlow;
    Family m_family = Family::Gfx906;
    std::vector<u32> m_hardwareIds;
    DeviceArray<Tally> m_tally{1};
};

// The work of one check. The same prepared data can run any number of times.
class Workload
{
public:
    Workload() = default;
    Workload(const Workload&) = delete;
    Workload(Workload&&) = delete;
    Workload& operator=(const Workload&) = delete;
    Workload& operator=(Workload&&) = delete;
    virtual ~Workload() = default;

    [[nodiscard]] virtual int extraRounds() const { return 0; }
    virtual void prepare(u64 seed, int round) = 0;
    virtual Evidence run(const Plant& plant) = 0;
    // Returns the size of the tested memory. If it is not 0, the canary is planted at an address, and otherwise in a
    // thread.
    [[nodiscard]] virtual u64 regionBytes() const { return 0; }
    // The type of the compared values, if floating point.
    [[nodiscard]] virtual std::optional<Format> resultFormat() const { return std::nullopt; }
    virtual void annotate(CheckResult& /*finding*/) const {}
};

} // namespace probe
