// The checks of plain arithmetic, shared memory, shuffles and atomics. Every block does the same work, which the host
// does once, so the units can be compared with each other.
#pragma once

#include "gpu.h"

namespace probe {

// A thread's last value, and a digest of all before it, so that no error can round away.
struct LaneResult
{
    u64 value;
    u64 digest;
};

using BlockResults = std::vector<LaneResult>;

constexpr u32 chainSteps = emulated ? 16 : 8192;
constexpr u32 exchangeSteps = emulated ? 2 : 512;

// This is for work in which threads do not interact, so the host can run the same function.
template <typename Chain>
struct Independent
{
    PROBE_DEVICE static LaneResult onDevice(u64 seed, u32* /*scratch*/)
    {
        return Chain::run(fold(seed, threadInBlock()));
    }

    static BlockResults onHost(u64 seed)
    {
        BlockResults results;
        for (u32 thread = 0; thread < blockThreads; ++thread)
            results.push_back(Chain::run(fold(seed, thread)));
        return results;
    }
};

struct IntegerChain
{
    PROBE_SHARED_CODE static LaneResult run(u64 digest)
    {
        u64 value = digest;
        for (u32 step = 0; step < chainSteps; ++step) {
            const auto low = static_cast<u32>(digest);
            const auto high = static_cast<u32>(digest >> 32U);
            value = (value * (digest | 1U)) + (u64{low} * high) + (low / ((high >> (step % 32)) | 1U));
            value ^= value >> (1 + (low % 63));
            digest = fold(digest, value);
        }
        return {value, digest};
    }
};

// Operands have random signs and mantissas. Factors in [0.5, 1) and addends in [1, 2) keep the chain finite.
struct Fp32Chain
{
    PROBE_SHARED_CODE static LaneResult run(u64 digest)
    {
        constexpr u32 signAndMantissa = 0x807fffffU;
        float value = 1;
        for (u32 step = 0; step < chainSteps; ++step) {
            const auto factor = bitCast<float>((static_cast<u32>(digest) & signAndMantissa) | 0x3f000000U);
            const auto addend = bitCast<float>((static_cast<u32>(digest >> 32U) & signAndMantissa) | 0x3f800000U);
            value = fmaf(value, factor, addend);
            digest = fold(digest, bitsOf(value));
        }
        return {bitsOf(value), digest};
    }
};

struct Fp64Chain
{
    PROBE_SHARED_CODE static LaneResult run(u64 digest)
    {
        constexpr u64 signAndMantissa = 0x800fffffffffffffULL;
        double value = 1;
        for (u32 step = 0; step < chainSteps; ++step) {
            const auto factor = bitCast<double>((digest & signAndMantissa) | 0x3fe0000000000000ULL);
            const auto addend = bitCast<double>((hash(digest) & signAndMantissa) | 0x3ff0000000000000ULL);
            value = fma(value, factor, addend);
            digest = fold(digest, bitsOf(value));
        }
        return {bitsOf(value), digest};
    }
};

// Subnormal fp16 and bf16 values times a power of two, which is exact. GPUs do bf16 arithmetic in fp32.
struct TinyScalars
{
    static constexpr u32 halfFactor = 0x6400; // 2^10

    PROBE_SHARED_CODE static u32 tinyHalf(u64 digest) { return (static_cast<u32>(digest) & 0x83ffU) | 1U; }

    PROBE_SHARED_CODE static u64 scaledTinyBf16(u64 digest)
    {
        return bitsOf(fmaf(bitCast<float>(static_cast<u32>(digest) & 0x807f0000U), 0x1p100F, 0.0F));
    }

    PROBE_DEVICE static LaneResult onDevice(u64 seed, u32* /*scratch*/)
    {
        LaneResult result{0, fold(seed, threadInBlock())};
        for (u32 step = 0; step < exchangeSteps; ++step) {
            result.value = multiplyAddHalves(tinyHalf(result.digest), halfFactor, 0);
            result.digest = fold(result.digest + scaledTinyBf16(result.digest), result.value);
        }
        return result;
    }

    static BlockResults onHost(u64 seed)
    {
        BlockResults results;
        for (u32 thread = 0; thread < blockThreads; ++thread) {
            LaneResult result{0, fold(seed, thread)};
            for (u32 step = 0; step < exchangeSteps; ++step) {
                result.value = encode(Format::Fp16, decode(Format::Fp16, tinyHalf(result.digest)) * 0x1p10);
                result.digest = fold(result.digest + scaledTinyBf16(result.digest), result.value);
            }
            results.push_back(result);
        }
        return results;
    }
};

// Fills the block's shared memory, and reads all of it back in another order, from other threads.
struct SharedMemory
{
    static constexpr u32 words = blockThreads * 32;
    static constexpr u32 steps = emulated ? 1 : 64;

    PROBE_SHARED_CODE static u32 content(u64 key, u32 word) { return static_cast<u32>(fold(key, word)); }

    // Multiplying by an odd factor permutes the indices below a power of two.
    PROBE_SHARED_CODE static u32 permuted(u64 key, u32 word)
    {
        return ((word * (static_cast<u32>(key) | 1U)) + static_cast<u32>(key >> 32U)) % words;
    }

    PROBE_DEVICE static LaneResult onDevice(u64 seed, u32* /*scratch*/)
    {
        PROBE_BLOCK_SHARED u32 shared[words];
        LaneResult result{0, 0};
        for (u32 step = 0; step < steps; ++step) {
            const u64 key = fold(seed, step);
            for (u32 word = threadInBlock(); word < words; word += blockThreads)
                shared[word] = content(key, word);
            syncBlock();
            for (u32 word = threadInBlock(); word < words; word += blockThreads) {
                result.value = shared[permuted(key, word)];
                result.digest = fold(result.digest, result.value);
            }
            syncBlock();
        }
        return result;
    }

    static BlockResults onHost(u64 seed)
    {
        BlockResults results(blockThreads);
        for (u32 step = 0; step < steps; ++step) {
            const u64 key = fold(seed, step);
            for (u32 word = 0; word < words; ++word) {
                LaneResult& result = results[word % blockThreads];
                result.value = content(key, permuted(key, word));
                result.digest = fold(result.digest, result.value);
            }
        }
        return results;
    }
};

// Each lane reads from a lane that its own digest picks.
struct Shuffles
{
    PROBE_SHARED_CODE static u32 source(u64 digest) { return static_cast<u32>(digest >> 32U) % waveLanes; }

    PROBE_DEVICE static LaneResult onDevice(u64 seed, u32* /*scratch*/)
    {
        LaneResult result{0, fold(seed, threadInBlock())};
        for (u32 step = 0; step < exchangeSteps; ++step) {
            result.value = shuffle(static_cast<u32>(result.digest), source(result.digest));
            result.digest = fold(result.digest, result.value);
        }
        return result;
    }

    static BlockResults onHost(u64 seed)
    {
        BlockResults results;
        for (u32 thread = 0; thread < blockThreads; ++thread)
            results.push_back({0, fold(seed, thread)});
        for (u32 step = 0; step < exchangeSteps; ++step) {
            for (u32 thread = 0; thread < blockThreads; ++thread) {
                const u32 from = (thread / waveLanes * waveLanes) + source(results[thread].digest);
                results[thread].value = static_cast<u32>(results[from].digest);
            }
            for (LaneResult& result : results)
                result.digest = fold(result.digest, result.value);
        }
        return results;
    }
};

// The block's threads contend for a few totals, in shared and in global memory.
struct Atomics
{
    static constexpr u32 totals = 32;

    PROBE_SHARED_CODE static u32 slot(u64 random) { return static_cast<u32>(random >> 32U) % totals; }

    PROBE_DEVICE static LaneResult onDevice(u64 seed, u32* scratch)
    {
        PROBE_BLOCK_SHARED u32 sums[totals];
        PROBE_BLOCK_SHARED u32 parities[totals];
        u32* const globalSums = scratch + (u64{blockInGrid()} * totals);
        const u32 mine = threadInBlock() % totals;
        if (threadInBlock() < totals)
            sums[mine] = parities[mine] = globalSums[mine] = 0;
        syncBlock();
        u64 random = fold(seed, threadInBlock());
        for (u32 step = 0; step < exchangeSteps; ++step, random = fold(random, step)) {
            atomicAdd(&sums[slot(random)], static_cast<u32>(random));
            atomicXor(&parities[slot(random)], static_cast<u32>(random));
            atomicAdd(&globalSums[slot(random)], static_cast<u32>(random));
        }
        syncBlock();
        return {atomicAdd(&globalSums[mine], 0U), fold(sums[mine], parities[mine])};
    }

    static BlockResults onHost(u64 seed)
    {
        std::array<u32, totals> sums{};
        std::array<u32, totals> parities{};
        for (u32 thread = 0; thread < blockThreads; ++thread) {
            u64 random = fold(seed, thread);
            for (u32 step = 0; step < exchangeSteps; ++step, random = fold(random, step)) {
                sums.at(slot(random)) += static_cast<u32>(random);
                parities.at(slot(random)) ^= static_cast<u32>(random);
            }
        }
        BlockResults results;
        for (u32 thread = 0; thread < blockThreads; ++thread)
            results.push_back({sums.at(thread % totals), fold(sums.at(thread % totals), parities.at(thread % totals))});
        return results;
    }
};

template <typename Work>
PROBE_KERNEL void laneKernel(u64 seed, const LaneResult* expected, u32* scratch, Plant plant, Tally* tally)
{
    Judge judge(plant);
    const LaneResult result = Work::onDevice(seed, scratch);
    const u64 thread = threadInBlock();
    judge.compare(2 * thread, expected[thread].value, judge.planted(result.value));
    judge.compare((2 * thread) + 1, expected[thread].digest, result.digest);
    judge.submit(tally);
}

template <typename Work>
class LaneWorkload : public Workload
{
public:
    explicit LaneWorkload(Gpu& gpu, std::optional<Format> format = std::nullopt)
        : m_gpu(gpu)
        , m_format(format)
        , m_scratch(size_t{gpu.blocks()} * Atomics::totals)
    {
    }

    void prepare(u64 seed, int /*round*/) override
    {
        m_seed = seed;
        copyBytes(m_expected.data(), Work::onHost(seed).data(), m_expected.bytes());
    }

    Evidence run(const Plant& plant) override
    {
        Evidence evidence = m_gpu.measure([&](Tally* tally) {
            launch(laneKernel<Work>, m_gpu.blocks(), m_seed, m_expected.data(), m_scratch.data(), plant, tally);
        });
        evidence.due = 2 * m_gpu.threads();
        return evidence;
    }

    [[nodiscard]] std::optional<Format> resultFormat() const override { return m_format; }

private:
    Gpu& m_gpu;
    std::optional<Format> m_format;
    DeviceArray<u32> m_scratch;
    DeviceArray<LaneResult> m_expected{blockThreads};
    u64 m_seed = 0;
};

} // namespace probe
