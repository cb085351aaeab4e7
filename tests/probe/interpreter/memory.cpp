// The GPU's memory, and the instructions that reach it, the block's shared memory and a lane's scratch space.
#include "wave.h"

#include <algorithm>
#include <cstring>

namespace interpreter {
namespace {

// The GPU's addresses are this process's own.
std::map<u64, std::vector<char>>& blocks()
{
    static std::map<u64, std::vector<char>> byAddress;
    return byAddress;
}

char* checked(u64 address, u64 bytes)
{
    auto block = blocks().upper_bound(address);
    if (block == blocks().begin() || address + bytes > (--block)->first + block->second.size())
        throw std::runtime_error("a kernel reached outside of the allocated memory");
    return block->second.data() + (address - block->first);
}

// Calls work(lane, memory) for each active lane. The last operand is a scalar base, or off.
template <typename Work>
Step eachAddress(Instruction& instruction, size_t addressPlace, u64 bytes, Work work)
{
    return [=, offset = instruction.take("offset"), address = instruction.operands.at(addressPlace),
            base = instruction.operands.back()](Wave& wave) {
        const bool hasBase = base.kind != Operand::Kind::Off;
        const PerLane<u64> places = wave.read<u64>(address);
        const u64 start = (hasBase ? wave.scalar<u64>(base) : 0) + offset;
        wave.eachActiveLane([&](int lane) {
            work(wave, lane, checked(start + (hasBase ? static_cast<u32>(places[lane]) : places[lane]), bytes));
        });
    };
}

void load(Wave& wave, int lane, const Operand& to, const void* from)
{
    for (int word = 0; word < to.count(); ++word)
        std::memcpy(&wave.vectors[to.first() + word][lane], static_cast<const char*>(from) + (sizeof(u32) * word), 4);
}

void store(const Wave& wave, int lane, const Operand& from, void* to)
{
    for (int word = 0; word < from.count(); ++word)
        std::memcpy(static_cast<char*>(to) + (sizeof(u32) * word), &wave.vectors[from.first() + word][lane], 4);
}

// With four operands, the first takes the old value.
Step atomic(Instruction& instruction, u64 (*combine)(u64, u64))
{
    const std::vector<Operand> all = instruction.operands;
    const size_t addressPlace = all.size() - 3;
    const Operand data = all[addressPlace + 1];
    const u64 bytes = sizeof(u32) * data.count();
    return eachAddress(instruction, addressPlace, bytes, [=](Wave& wave, int lane, char* memory) {
        u64 before = 0;
        u64 given = 0;
        std::memcpy(&before, memory, bytes);
        store(wave, lane, data, &given);
        const u64 after = combine(before, given);
        std::memcpy(memory, &after, bytes);
        if (addressPlace == 1)
            load(wave, lane, all[0], &before);
    });
}

Step globalStep(Instruction& instruction)
{
    const std::string& name = instruction.name;
    const Operand first = instruction.operands.at(0);
    const Operand second = instruction.operands.at(1);
    if (name == "global_load")
        return eachAddress(instruction, 1, sizeof(u32) * first.count(),
                           [first](Wave& wave, int lane, char* memory) { load(wave, lane, first, memory); });
    if (name == "global_store")
        return eachAddress(instruction, 0, sizeof(u32) * second.count(),
                           [second](Wave& wave, int lane, char* memory) { store(wave, lane, second, memory); });
    if (name == "global_store_byte")
        return eachAddress(instruction, 0, 1, [second](Wave& wave, int lane, char* memory) {
            *memory = static_cast<char>(wave.vectors[second.first()][lane]);
        });
    if (name == "global_atomic_add" || name == "global_atomic_add_x2")
        return atomic(instruction, [](u64 a, u64 b) { return a + b; });
    if (name == "global_atomic_or_x2")
        return atomic(instruction, [](u64 a, u64 b) { return a | b; });
    if (name == "global_atomic_umin_x2")
        return atomic(instruction, [](u64 a, u64 b) { return std::min(a, b); });
    return {};
}

// Lanes read from each other here, and shared memory is not touched.
Step permutation(const std::vector<Operand>& all, i64 offset)
{
    return [all, offset](Wave& wave) {
        PerLane<u32> results = wave.read<u32>(all[1]);
        const PerLane<u32> offered = wave.read<u32>(all[2]);
        for (u32& result : results) {
            const auto lane = (result + offset) / 4 % lanes;
            result = (wave.active() >> lane & 1U) != 0 ? offered[lane] : 0;
        }
        wave.write(all[0].first(), results);
    };
}

Step sharedStep(Instruction& instruction)
{
    const std::string& name = instruction.name;
    const std::vector<Operand> all = instruction.operands;
    if (name == "ds_bpermute_b32")
        return permutation(all, instruction.take("offset"));
    static const std::map<std::string, u32 (*)(u32, u32)> changes{
        {"ds_write_b32", [](u32, u32 given) { return given; }},
        {"ds_write2_b32", [](u32, u32 given) { return given; }},
        {"ds_write2st64_b32", [](u32, u32 given) { return given; }},
        {"ds_add_u32", [](u32 before, u32 given) { return before + given; }},
        {"ds_xor_b32", [](u32 before, u32 given) { return before ^ given; }}};
    // The forms with a 2 reach two words, whose offsets count in words or in rows of 64.
    const i64 stride = name.find("st64") != std::string::npos ? 256 : 4;
    const std::array offsets{instruction.take("offset") + (stride * instruction.take("offset0")),
                             stride * instruction.take("offset1")};
    if (name == "ds_read_b32" || name == "ds_read2_b32") {
        return [all, offsets](Wave& wave) {
            const PerLane<u32> places = wave.read<u32>(all[1]);
            for (int word = 0; word < all[0].count(); ++word) {
                wave.eachActiveLane([&](int lane) {
                    wave.vectors[all[0].first() + word][lane] = wave.shared->at((places[lane] + offsets.at(word)) / 4);
                });
            }
        };
    }
    if (!changes.contains(name))
        return {};
    return [all, offsets, change = changes.at(name)](Wave& wave) {
        for (size_t place = 1; place < all.size(); ++place) {
            wave.eachActiveLane([&](int lane) {
                u32& word = wave.shared->at((wave.vectors[all[0].first()][lane] + offsets.at(place - 1)) / 4);
                word = change(word, wave.vectors[all[place].first()][lane]);
            });
        }
    };
}

// The kernels use scratch space only to spill registers, at fixed offsets.
Step spillStep(Instruction& instruction)
{
    const std::vector<Operand>& all = instruction.operands;
    const Operand data = all.at(instruction.name == "scratch_store" ? 1 : 0);
    const bool hasFixedPlace =
        instruction.name.starts_with("buffer")
            ? all.at(1).kind == Operand::Kind::Off && all.at(3).kind == Operand::Kind::Constant && all.at(3).wide == 0
            : std::ranges::count(all, Operand::Kind::Off, &Operand::kind) == 2;
    if (!hasFixedPlace)
        return {};
    return [data, isLoad = instruction.name.ends_with("load"), place = instruction.take("offset") / 4](Wave& wave) {
        for (int word = 0; word < data.count(); ++word) {
            PerLane<u32>& kept = wave.scratch.at(place + word);
            if (isLoad)
                wave.write(data.first() + word, kept);
            else
                wave.eachActiveLane([&](int lane) { kept[lane] = wave.vectors[data.first() + word][lane]; });
        }
    };
}

} // namespace

void* allocate(size_t bytes)
{
    // New memory holds no zeros that a kernel could lean on.
    std::vector<char> block(bytes, '\x5c');
    char* const start = block.data();
    blocks().emplace(reinterpret_cast<u64>(start), std::move(block));
    return start;
}

void release(void* block)
{
    blocks().erase(reinterpret_cast<u64>(block));
}

Step memoryStep(Instruction& instruction)
{
    const std::string& name = instruction.name;
    if (name.starts_with("global_"))
        return globalStep(instruction);
    if (name.starts_with("ds_"))
        return sharedStep(instruction);
    if (name == "buffer_load" || name == "buffer_store" || name == "scratch_load" || name == "scratch_store")
        return spillStep(instruction);
    if (name != "s_load")
        return {};
    return [all = instruction.operands, offset = instruction.take("offset")](Wave& wave) {
        const u64 bytes = sizeof(u32) * all[0].count();
        const u64 address = wave.scalar<u64>(all[1]) + wave.scalar<u32>(all[2]) + offset;
        std::memcpy(&wave.scalars[all[0].first()], checked(address, bytes), bytes);
    };
}

} // namespace interpreter
