// The checks of memory and of copies. Every 64-bit word holds a hash of its address.
#pragma once

#include "gpu.h"
#include "host.h"

namespace probe {

struct Pattern
{
    u64 key;
    u64 invert; // All ones in the second pass, so that every bit is tested both ways.

    [[nodiscard]] PROBE_SHARED_CODE u64 at(u64 address) const { return hash(address + key) ^ invert; }
};

// The widest access that a thread can make.
struct alignas(16) WordPair
{
    u64 low;
    u64 high;
};

constexpr u32 pairsInFlight = 4;
constexpr u64 chunkPairs = u64{blockThreads} * pairsInFlight;

PROBE_DEVICE u64 wordToStore(const Pattern& pattern, u64 address, const Plant& plant)
{
    const u64 word = pattern.at(address);
    if (address != plant.address || plant.kind == Plant::Kind::AddressAlias)
        return word;
    return plant.kind == Plant::Kind::AddressStuck ? word | plant.mask : word ^ plant.mask;
}

PROBE_KERNEL void writePatternKernel(WordPair* memory, u64 chunks, Pattern pattern, Plant plant)
{
    for (u64 chunk = blockInGrid(); chunk < chunks; chunk += blocksInGrid()) {
        PROBE_UNROLL
        for (u32 part = 0; part < pairsInFlight; ++part) {
            const u64 pair = (chunk * chunkPairs) + (u64{part} * blockThreads) + threadInBlock();
            memory[pair] = {wordToStore(pattern, pair * 16, plant), wordToStore(pattern, (pair * 16) + 8, plant)};
        }
    }
}

// `shift` changes which block reads which chunk.
PROBE_KERNEL void readPatternKernel(const WordPair* memory, u64 chunks, Pattern pattern, u32 shift, Plant plant,
                                    Tally* tally)
{
    Judge judge(plant);
    const u64 aliased = plant.kind == Plant::Kind::AddressAlias ? plant.address / 16 : noAddress;
    for (u64 chunk = (blockInGrid() + shift) % blocksInGrid(); chunk < chunks; chunk += blocksInGrid()) {
        const u64 first = (chunk * chunkPairs) + threadInBlock();
        WordPair loaded[pairsInFlight];
        PROBE_UNROLL
        for (u32 part = 0; part < pairsInFlight; ++part) {
            const u64 pair = first + (u64{part} * blockThreads);
            loaded[part] = memory[pair == aliased ? pair ^ (plant.mask / 16) : pair];
        }
        loaded[0].low = judge.planted(loaded[0].low);
        PROBE_UNROLL
        for (u32 part = 0; part < pairsInFlight; ++part) {
            const u64 address = (first + (u64{part} * blockThreads)) * 16;
            judge.compare(address, pattern.at(address), loaded[part].low);
            judge.compare(address + 8, pattern.at(address + 8), loaded[part].high);
        }
    }
    judge.submit(tally);
}

class MemoryWorkload : public Workload
{
public:
    MemoryWorkload(Gpu& gpu, int percent, bool isSlice)
        : m_gpu(gpu)
        , m_freeBytes(freeMemory())
    {
        u64 bytes = m_freeBytes / 100 * percent;
        // A slice is still far larger than any cache.
        if (isSlice)
            bytes = std::min(bytes / 2, 2ULL << 30U);
        if (gpu.info().sharesHostMemory)
            bytes = std::min(bytes, spareHostMemory(countGpus()) / countGpus());
        for (int attempt = 1; !m_memory; ++attempt, bytes -= bytes / 10) {
            try {
                m_memory.emplace(std::max(1ULL, bytes / sizeof(WordPair) / chunkPairs) * chunkPairs);
            } catch (const GpuError& error) {
                if (error.cause != Cause::OutOfMemory || attempt == 10)
                    throw;
            }
        }
    }

    void prepare(u64 seed, int /*round*/) override { m_key = seed; }

    Evidence run(const Plant& plant) override
    {
        const u64 chunks = regionBytes() / sizeof(WordPair) / chunkPairs;
        const u32 shift = ++m_runs % m_gpu.blocks();
        Evidence evidence = m_gpu.measure([&](Tally* tally) {
            for (const u64 invert : {0ULL, ~0ULL}) {
                // A canary must cause exactly one error, so it is planted in the first pass only.
                const Plant armed = invert != 0 && plant.kind == Plant::Kind::AddressFlip ? Plant{} : plant;
                const Pattern pattern{m_key, invert};
                launch(writePatternKernel, m_gpu.blocks(), memory(), chunks, pattern, armed);
                launch(readPatternKernel, m_gpu.blocks(), memory(), chunks, pattern, shift, armed, tally);
            }
        });
        evidence.due = 2 * regionBytes() / sizeof(u64);
        evidence.work = 4.0 * static_cast<double>(regionBytes());
        if (evidence.wrong == 0)
            compareOnHost(fold(m_key, m_runs) % chunks, evidence);
        return evidence;
    }

    [[nodiscard]] u64 regionBytes() const override { return m_memory ? m_memory->bytes() : 0; }

    void annotate(CheckResult& finding) const override
    {
        finding.bytes = regionBytes();
        finding.freeBytes = m_freeBytes;
        const Sample& sample = finding.evidence.samples.front();
        for (const u64 invert : {0ULL, ~0ULL}) {
            const u64 source = unhash(sample.actual ^ invert) - m_key;
            if (finding.cause == Cause::Address && source < regionBytes() && source % 8 == 0
                && source != sample.address)
                finding.aliasOf = source;
        }
    }

private:
    [[nodiscard]] WordPair* memory() const { return m_memory ? m_memory->data() : nullptr; }

    // The GPU made both the data and the expected values, so the host checks a part against its own.
    void compareOnHost(u64 chunk, Evidence& evidence) const
    {
        std::vector<u64> words(chunkPairs * 2);
        copyBytes(words.data(), memory() + (chunk * chunkPairs), words.size() * sizeof(u64));
        for (size_t index = 0; index < words.size(); ++index) {
            const u64 address = ((chunk * words.size()) + index) * sizeof(u64);
            const u64 expected = Pattern{m_key, ~0ULL}.at(address);
            if (words[index] != expected)
                evidence.addMismatch({address, expected, words[index], 0, 0, 0, unknownUnit});
        }
    }

    Gpu& m_gpu;
    u64 m_freeBytes;
    std::optional<DeviceArray<WordPair>> m_memory;
    u64 m_key = 0;
    u32 m_runs = 0;
};

PROBE_KERNEL void corruptWordKernel(u64* words, Plant plant)
{
    if (threadInGrid() == 0 && plant.kind == Plant::Kind::AddressFlip)
        words[plant.address / sizeof(u64)] ^= plant.mask;
}

// Sends a pattern from the host through a second buffer, on this GPU or on a peer, and compares what comes back.
class CopyWorkload : public Workload
{
public:
    CopyWorkload(const Gpu& gpu, int peer)
        : m_gpu(gpu.index())
        , m_peer(peer)
        , m_isSlow(gpu.isSlow())
    {
        selectGpu(peer);
        m_away = std::make_unique<DeviceArray<u64>>(m_words);
        selectGpu(m_gpu);
        if (peer != m_gpu)
            linkToPeer(m_gpu, peer);
    }

    void prepare(u64 seed, int /*round*/) override { m_key = seed; }

    Evidence run(const Plant& plant) override
    {
        // Each run inverts the last one's data, so a copy that does nothing cannot pass.
        const Pattern pattern{m_key, m_invert = ~m_invert};
        for (size_t index = 0; index < m_words; ++index)
            m_host[index] = pattern.at(index * sizeof(u64));
        const Stopwatch stopwatch;
        copyBytes(m_out.data(), m_host.data(), regionBytes());
        // A link is so much faster than the host's copies that it is timed by itself, over several trips.
        const int trips = m_peer != m_gpu && !m_isSlow ? 16 : 1;
        const Stopwatch onLink;
        for (int trip = 0; trip < trips; ++trip) {
            copyBetweenGpus(m_away->data(), m_peer, m_out.data(), m_gpu, regionBytes());
            copyBetweenGpus(m_back.data(), m_gpu, m_away->data(), m_peer, regionBytes());
        }
        const double linkSeconds = onLink.seconds();
        launch(corruptWordKernel, 1, m_back.data(), plant);
        copyBytes(m_returned.data(), m_back.data(), regionBytes());

        Evidence evidence;
        if (!m_isSlow)
            evidence.seconds = m_peer != m_gpu ? linkSeconds : stopwatch.seconds();
        evidence.work = 2.0 * trips * static_cast<double>(regionBytes());
        evidence.compared = evidence.due = m_words;
        for (size_t index = 0; index < m_words; ++index) {
            if (m_returned[index] != m_host[index])
                evidence.addMismatch({index * sizeof(u64), m_host[index], m_returned[index], 0, 0, 0, unknownUnit});
        }
        return evidence;
    }

    [[nodiscard]] u64 regionBytes() const override { return m_words * sizeof(u64); }

    void annotate(CheckResult& finding) const override
    {
        if (m_peer != m_gpu)
            finding.peer = m_peer;
    }

private:
    int m_gpu;
    int m_peer;
    bool m_isSlow;
    size_t m_words = m_isSlow ? 1U << 12U : 1U << 22U;
    DeviceArray<u64> m_out{m_words};
    DeviceArray<u64> m_back{m_words};
    std::unique_ptr<DeviceArray<u64>> m_away;
    std::vector<u64> m_host = std::vector<u64>(m_words);
    std::vector<u64> m_returned = std::vector<u64>(m_words);
    u64 m_key = 0;
    u64 m_invert = 0;
};

} // namespace probe
