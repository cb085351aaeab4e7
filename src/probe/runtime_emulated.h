// Runs the kernels on the CPU as a small MI200, for tests and the demo. Each GPU thread is a fibre.
#pragma once

#include "matrix_layout.h"
#include "status_amd.h"

#include <functional>
#include <ucontext.h>
#include <unistd.h>
#include <vector>

#define PROBE_KERNEL inline
#define PROBE_DEVICE inline
#define PROBE_BLOCK_SHARED static
#define PROBE_UNROLL
#define PROBE_ROLLED

namespace probe {

constexpr bool emulated = true;
constexpr Family compiledFamily = Family::Gfx90a;
constexpr std::array matrixFamilies{compiledFamily};
constexpr u32 waveLanes = 64;
constexpr u32 blockThreads = 64;

namespace emulation {

constexpr u32 units = 8;
constexpr size_t memoryBytes = 1U << 20U;

// Runs one block at a time. Threads take turns, and all pass the same barriers, so giving up the turn is a barrier.
class Grid
{
public:
    using Registers = std::array<std::array<u64, 2>, blockThreads>;

    static Grid& instance()
    {
        static Grid grid;
        return grid;
    }

    void run(u32 blocks, const std::function<void()>& kernel)
    {
        m_kernel = kernel;
        m_blocks = blocks;
        for (m_block = 0; m_block < blocks; ++m_block) {
            for (Fibre& fibre : m_fibres)
                prepare(fibre);
            for (m_finished = 0; m_finished < blockThreads;) {
                for (m_thread = 0; m_thread < blockThreads; ++m_thread)
                    swapcontext(&m_scheduler, &m_fibres.at(m_thread).context);
                ++m_turn;
            }
        }
    }

    void yield() { swapcontext(&m_fibres.at(m_thread).context, &m_scheduler); }

    // Shows two registers to the wave, and returns those of every lane. Turns alternate between two boards, as the
    // first lanes post again before the last have read.
    const Registers& exchange(u64 first, u64 second)
    {
        Registers& board = m_boards.at(m_turn % 2);
        board.at(m_thread) = {first, second};
        yield();
        return board;
    }

    [[nodiscard]] u32 thread() const { return m_thread; }
    [[nodiscard]] u32 block() const { return m_block; }
    [[nodiscard]] u32 blocks() const { return m_blocks; }

private:
    struct Fibre
    {
        ucontext_t context{};
        std::vector<char> stack = std::vector<char>(size_t{64} * 1024);
    };

    void prepare(Fibre& fibre)
    {
        getcontext(&fibre.context);
        fibre.context.uc_stack.ss_sp = fibre.stack.data();
        fibre.context.uc_stack.ss_size = fibre.stack.size();
        fibre.context.uc_link = &m_scheduler;
        makecontext(&fibre.context, &Grid::runThread, 0);
    }

    static void runThread()
    {
        instance().m_kernel();
        ++instance().m_finished;
    }

    std::function<void()> m_kernel;
    std::array<Fibre, blockThreads> m_fibres;
    std::array<Registers, 2> m_boards{};
    ucontext_t m_scheduler{};
    u32 m_blocks = 0;
    u32 m_block = 0;
    u32 m_thread = 0;
    u32 m_finished = 0;
    u32 m_turn = 0;
};

inline std::vector<std::string> visibleGpus()
{
    for (const char* name : {"ROCR_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"}) {
        if (!variable(name).empty())
            return split(variable(name), ',');
    }
    return {"0"};
}

// Item number `item` of a register, with the MI200's flush of subnormal 16-bit inputs.
inline double operandItem(Format format, u64 bits, int item)
{
    const double value = decode(format, bits >> static_cast<u32>(8 * bytesOf(format) * item));
    const bool tiny =
        (format == Format::Fp16 && std::abs(value) < 0x1p-14) || (format == Format::Bf16 && std::abs(value) < 0x1p-126);
    return tiny ? 0 : value;
}

} // namespace emulation

inline u32 threadInBlock()
{
    return emulation::Grid::instance().thread();
}

inline u32 blockInGrid()
{
    return emulation::Grid::instance().block();
}

inline u32 blocksInGrid()
{
    return emulation::Grid::instance().blocks();
}

// The ids have gaps, as on real GPUs.
inline u32 hardwareUnit()
{
    return (blockInGrid() % emulation::units * 3) + 16;
}

inline void syncBlock()
{
    emulation::Grid::instance().yield();
}

inline void spin()
{
    pause();
}

inline u32 shuffle(u32 value, u32 fromLane)
{
    return static_cast<u32>(emulation::Grid::instance().exchange(value, 0).at(fromLane)[0]);
}

inline u32 multiplyAddHalves(u32 a, u32 b, u32 c)
{
    constexpr Format half = Format::Fp16;
    return static_cast<u32>(encode(half, (decode(half, a) * decode(half, b)) + decode(half, c)));
}

template <Family family, Format format, typename A, typename B, typename Sum>
void multiplyAccumulate(const A& a, const B& b, Sum* d)
{
    std::array<u64, 2> mine{};
    std::memcpy(&mine.at(0), &a, sizeof(a));
    std::memcpy(&mine.at(1), &b, sizeof(b));
    const auto& lanes = emulation::Grid::instance().exchange(mine[0], mine[1]);
    constexpr int perLane = static_cast<int>(sizeof(A)) / bytesOf(format);
    const int lane = static_cast<int>(threadInBlock());
    for (int item = 0; item < 4; ++item) {
        const int row = format == Format::Fp64 ? (4 * item) + (lane / 16) : (4 * (lane / 16)) + item;
        for (int k = 0; k < 4 * perLane; ++k) {
            const int group = 16 * (k / perLane);
            d[item] +=
                static_cast<Sum>(emulation::operandItem(format, lanes.at(group + row)[0], k % perLane)
                                 * emulation::operandItem(format, lanes.at(group + (lane % 16))[1], k % perLane));
        }
    }
}

template <typename Word>
Word atomicAdd(Word* target, Word value)
{
    const Word old = *target;
    *target += value;
    return old;
}

template <typename Word>
void atomicOr(Word* target, Word value)
{
    *target |= value;
}

template <typename Word>
void atomicXor(Word* target, Word value)
{
    *target ^= value;
}

template <typename Word>
void atomicMin(Word* target, Word value)
{
    *target = std::min(*target, value);
}

inline int countGpus()
{
    return static_cast<int>(emulation::visibleGpus().size());
}

inline void selectGpu(int /*index*/) {}

inline GpuInfo describeGpu(int index)
{
    GpuInfo info;
    info.name = Text("Emulated GPU");
    info.vendor = Text("emulated");
    info.arch = Text("emulated");
    info.uuid = Text("EMULATED-" + nodeName() + '-' + emulation::visibleGpus().at(index));
    if (!plantedSysfs().empty())
        info.pci = Text("0000:c" + emulation::visibleGpus().at(index) + ":00.0");
    info.units = emulation::units;
    info.memoryBytes = emulation::memoryBytes;
    return info;
}

inline GpuStatus readStatus(const GpuInfo& info)
{
    return plantedSysfs().empty() ? GpuStatus() : amdDeviceAt(info.pci.str()).status();
}

inline size_t freeMemory()
{
    return emulation::memoryBytes;
}

inline void* allocate(size_t bytes)
{
    return ::operator new(bytes);
}

inline void release(void* memory)
{
    ::operator delete(memory);
}

inline void copyBytes(void* to, const void* from, size_t bytes)
{
    std::memcpy(to, from, bytes);
}

inline void linkToPeer(int /*gpu*/, int /*peer*/) {}

inline void copyBetweenGpus(void* to, int /*toGpu*/, const void* from, int /*fromGpu*/, size_t bytes)
{
    copyBytes(to, from, bytes);
}

template <typename... Parameters, typename... Arguments>
void launch(void (*kernel)(Parameters...), u32 blocks, Arguments... arguments)
{
    emulation::Grid::instance().run(blocks, [&] { kernel(arguments...); });
}

} // namespace probe
