// How kernels compare their results, apply planted faults, and report back.
#pragma once

#include "runtime.h"

namespace probe {

// A fault that a kernel applies before it compares. Canaries and --inject both use it.
struct Plant
{
    enum class Kind : std::uint8_t {
        None,
        ThreadFlip,  // Flips bits in the first value of one thread.
        LaneFlip,    // Flips bits in one lane of one unit.
        LaneSet,     // Replaces the value in one lane of one unit.
        LaneHang,    // One lane of one unit never finishes.
        AddressFlip, // Flips bits in the word written to one address.
        AddressStuck,
        AddressAlias, // The mask holds an address bit.
    };

    Kind kind = Kind::None;
    u32 thread = 0;
    u32 hardwareId = 0;
    u32 lane = 0;
    u64 address = noAddress;
    u64 mask = 0;
};

constexpr u32 unitSlots = 4096;
constexpr u32 movedSlot = unitSlots - 1; // This slot counts threads that changed units while they ran.

// Kernels use plain arrays, as they cannot call std::array's functions.
struct Tally
{
    u64 bits;
    u64 lanes;
    u64 lowestAddress;
    u32 threadsWrong;
    Sample samples[maxSamples];
    u64 compared[unitSlots];
    u64 wrong[unitSlots];
};

PROBE_DEVICE u32 threadInGrid()
{
    return (blockInGrid() * blockThreads) + threadInBlock();
}

PROBE_DEVICE u32 laneInWave()
{
    return threadInBlock() % waveLanes;
}

// One thread's comparisons. They stay in registers until the thread submits them.
class Judge
{
public:
    PROBE_DEVICE explicit Judge(const Plant& plant)
        : m_hardwareId(hardwareUnit())
        , m_once(plant.kind == Plant::Kind::ThreadFlip)
    {
        const bool myLane = plant.hardwareId == m_hardwareId && plant.lane == laneInWave();
        if (m_once ? plant.thread == threadInGrid() : myLane && plant.kind == Plant::Kind::LaneFlip)
            m_flip = plant.mask;
        if (myLane && plant.kind == Plant::Kind::LaneSet) {
            m_keep = 0;
            m_flip = plant.mask;
        }
        if (myLane && plant.kind == Plant::Kind::LaneHang)
            spin();
    }

    // Returns the value with this thread's planted fault applied, if it has one.
    PROBE_DEVICE u64 planted(u64 value)
    {
        value = (value & m_keep) ^ m_flip;
        if (m_once)
            m_flip = 0;
        return value;
    }

    PROBE_DEVICE void compare(u64 address, u64 expected, u64 actual)
    {
        ++m_compared;
        if (actual == expected)
            return;
        m_bits |= actual ^ expected;
        if (m_wrong++ == 0 || address < m_address) {
            m_address = address;
            m_expected = expected;
            m_actual = actual;
        }
    }

    PROBE_DEVICE void submit(Tally* tally) const
    {
        const u32 slot = hardwareUnit() == m_hardwareId && m_hardwareId < unitSlots ? m_hardwareId : movedSlot;
        atomicAdd(&tally->compared[slot], u64{m_compared});
        if (m_wrong == 0)
            return;
        atomicAdd(&tally->wrong[slot], u64{m_wrong});
        atomicOr(&tally->bits, m_bits);
        atomicOr(&tally->lanes, 1ULL << laneInWave());
        atomicMin(&tally->lowestAddress, m_address);
        const u32 place = atomicAdd(&tally->threadsWrong, 1U);
        if (place < maxSamples)
            tally->samples[place] = {m_address, m_expected, m_actual, threadInGrid(), laneInWave(), slot, unknownUnit};
    }

private:
    u32 m_hardwareId;
    bool m_once;
    u32 m_compared = 0;
    u32 m_wrong = 0;
    u64 m_keep = ~0ULL;
    u64 m_flip = 0;
    u64 m_bits = 0;
    u64 m_address = 0;
    u64 m_expected = 0;
    u64 m_actual = 0;
};

} // namespace probe
