// An interpreter for the probe's AMD machine code. It models results only: no timing, hazards or caches.
// This file holds a wave's state, and what an instruction is.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace interpreter {

using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i32 = std::int32_t;
using i64 = std::int64_t;

constexpr int lanes = 64;
template <typename Value>
using PerLane = std::array<Value, lanes>;

struct Operand
{
    enum class Kind : char { Off = 'o', Scalar = 's', Vector = 'v', Constant = 'c' };

    [[nodiscard]] int first() const { return static_cast<int>(narrow); }
    [[nodiscard]] int count() const { return static_cast<int>(wide); }

    Kind kind = Kind::Off;
    u32 narrow = 0; // The first register, or the constant as 32 bits.
    u64 wide = 0;   // The number of registers, or the constant as 64 bits.
};

struct Instruction
{
    // An instruction whose setting nobody takes is refused, so that no modifier is ignored.
    i64 take(const std::string& key)
    {
        const auto found = settings.extract(key);
        return found ? found.mapped() : 0;
    }

    std::string name;
    std::vector<Operand> operands;
    std::map<std::string, i64> settings;
};

// Faults inside one unit's matrix arithmetic: bits that are stuck at 0.
struct StuckBits
{
    u32 inOperands = 0;
    u32 inResults = 0;
};

struct Wave
{
    static constexpr int vcc = 106;
    static constexpr int exec = 126;

    [[nodiscard]] u64 pair(int first) const { return scalars[first] | u64{scalars[first + 1]} << 32U; }
    [[nodiscard]] u64 active() const { return pair(exec); }

    template <typename Value>
    void set(int first, Value value)
    {
        scalars[first] = static_cast<u32>(value);
        if constexpr (sizeof(Value) == 8)
            scalars[first + 1] = static_cast<u32>(value >> 32U);
    }

    template <typename Value>
    [[nodiscard]] Value scalar(const Operand& from) const
    {
        if (from.kind == Operand::Kind::Scalar)
            return static_cast<Value>(sizeof(Value) == 8 ? pair(from.first()) : scalars[from.first()]);
        return static_cast<Value>(sizeof(Value) == 8 ? from.wide : from.narrow);
    }

    template <typename Value>
    [[nodiscard]] PerLane<Value> read(const Operand& from) const
    {
        PerLane<Value> values;
        if (from.kind != Operand::Kind::Vector) {
            values.fill(scalar<Value>(from));
            return values;
        }
        for (int lane = 0; lane < lanes; ++lane) {
            u64 bits = vectors[from.first()][lane];
            if constexpr (sizeof(Value) == 8)
                bits |= u64{vectors[from.first() + 1][lane]} << 32U;
            values[lane] = static_cast<Value>(bits);
        }
        return values;
    }

    template <typename Work>
    void eachActiveLane(const Work& work)
    {
        const u64 mask = active();
        if (mask == ~0ULL) {
            for (int lane = 0; lane < lanes; ++lane)
                work(lane);
            return;
        }
        for (int lane = 0; lane < lanes; ++lane) {
            if ((mask >> lane & 1U) != 0)
                work(lane);
        }
    }

    template <typename Value>
    void write(int first, const PerLane<Value>& values)
    {
        eachActiveLane([&](int lane) { vectors[first][lane] = static_cast<u32>(values[lane]); });
        if constexpr (sizeof(Value) == 8)
            eachActiveLane([&](int lane) { vectors[first + 1][lane] = static_cast<u32>(values[lane] >> 32U); });
    }

    std::array<PerLane<u32>, 512> vectors; // The accumulators follow the 256 ordinary ones.
    std::array<u32, 128> scalars;
    bool condition = false;
    size_t next = 0;
    bool isWaiting = false;
    bool hasEnded = false;
    u32 unit = 0;
    StuckBits stuck;
    std::vector<u32>* shared = nullptr;
    std::vector<PerLane<u32>> scratch;
};

using Step = std::function<void(Wave&)>;

// Each returns an empty step for an instruction that it does not know.
Step scalarStep(Instruction& instruction, const std::string& arch);
Step vectorStep(Instruction& instruction);
Step memoryStep(Instruction& instruction);
Step matrixStep(Instruction& instruction, const std::string& arch);

// The GPU's memory. An access outside of it throws.
void* allocate(size_t bytes);
void release(void* block);

} // namespace interpreter
