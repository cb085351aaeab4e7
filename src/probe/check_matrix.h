// The checks of the matrix units.
#pragma once

#include "gpu.h"
#include "matrix_kernel.h"

#include <set>

namespace probe {

class MatrixWorkload : public Workload
{
public:
    MatrixWorkload(Gpu& gpu, Format format, MatrixKernel kernel, bool tiny)
        : m_gpu(gpu)
        , m_shape(shapeOf(gpu.family(), format))
        , m_size(matrixSizeOf(gpu.family(), format))
        , m_kernel(kernel)
        , m_tiny(tiny)
    {
    }

    // One round more than the other checks have uses full mantissas.
    [[nodiscard]] int extraRounds() const override { return m_tiny || m_shape.format == Format::Int8 ? 0 : 1; }

    void prepare(u64 seed, int round) override
    {
        m_rotation = 1;
        if (round == 1 && extraRounds() > 0) {
            m_hadFullMantissas = prepareByMajority(seed);
            if (*m_hadFullMantissas)
                return;
        }
        const int exactRound = round > 1 ? round - extraRounds() : round;
        load(m_tiny ? tinyRanges(m_shape.format) : exactRanges(m_shape, m_size, exactRound, seed), seed);
        // The MI200 may flush subnormals to zero, but then on every unit, so a unit that differs is still caught.
        if (m_tiny && m_gpu.family() == Family::Gfx90a) {
            const Evidence exact = run(Plant{});
            m_flushes = exact.wrong > exact.compared / 2;
            if (m_flushes)
                expect(std::vector<u64>(resultsPerWave(), 0));
        }
    }

    Evidence run(const Plant& plant) override
    {
        const int repeats = m_gpu.isSlow() ? 1 : 32;
        const MatrixWork work{m_a->data(), m_b->data(), m_expected->data(), nullptr, repeats, m_rotation};
        Evidence evidence = m_gpu.measure([&](Tally* tally) { launch(m_kernel, m_gpu.blocks(), work, plant, tally); });
        evidence.due = m_gpu.threads() / waveLanes * repeats * resultsPerWave();
        evidence.work = 2.0 * static_cast<double>(evidence.due) * m_shape.k * m_size.setsOfA * m_size.setsOfB;
        return evidence;
    }

    [[nodiscard]] std::optional<Format> resultFormat() const override
    {
        if (m_shape.format == Format::Int8)
            return std::nullopt;
        return m_shape.format == Format::Fp64 ? Format::Fp64 : Format::Fp32;
    }

    void annotate(CheckResult& finding) const override
    {
        finding.hadFullMantissas = m_hadFullMantissas;
        if (m_flushes && finding.outcome == Outcome::Pass) {
            finding.outcome = Outcome::Quirk;
            finding.cause = Cause::Flushed;
        }
    }

private:
    [[nodiscard]] size_t resultsPerWave() const
    {
        return size_t{waveLanes} * m_size.tilesOfA * m_size.tilesOfB * m_shape.itemsOfD();
    }

    void expect(const std::vector<u64>& results) { m_expected = std::make_unique<DeviceArray<u64>>(results); }

    void load(OperandRanges ranges, u64 seed)
    {
        const MatrixProblem problem = makeMatrixProblem(m_shape, m_size, ranges, seed);
        m_a = std::make_unique<DeviceArray<u32>>(problem.a);
        m_b = std::make_unique<DeviceArray<u32>>(problem.b);
        if (!problem.expected.empty())
            expect(problem.expected);
    }

    // Sound units round alike, so what most of several units compute is expected of all. It fails with fewer than
    // three.
    bool prepareByMajority(u64 seed)
    {
        load(fullRanges(m_shape.format), seed);
        const u32 blocks = std::min<u32>(m_gpu.blocks(), 15);
        const auto length = static_cast<std::ptrdiff_t>(1 + resultsPerWave());
        std::vector<u64> all(blocks * length);
        const DeviceArray<u64> testimony(all);
        const MatrixWork work{m_a->data(), m_b->data(), nullptr, testimony.data(), 1, 0};
        m_gpu.measure([&](Tally* tally) { launch(m_kernel, blocks, work, Plant{}, tally); });
        copyBytes(all.data(), testimony.data(), testimony.bytes());

        std::set<u64> units;
        std::vector<std::vector<u64>> results;
        for (auto block = all.begin(); block != all.end(); block += length) {
            if (units.insert(*block).second)
                results.emplace_back(block + 1, block + length);
        }
        if (results.size() < 3)
            return false;
        expect(majorityOf(results));
        m_rotation = 0;
        return true;
    }

    Gpu& m_gpu;
    MatrixShape m_shape;
    MatrixSize m_size;
    MatrixKernel m_kernel;
    bool m_tiny;
    bool m_flushes = false;
    Maybe<bool> m_hadFullMantissas;
    int m_rotation = 1;
    std::unique_ptr<DeviceArray<u32>> m_a;
    std::unique_ptr<DeviceArray<u32>> m_b;
    std::unique_ptr<DeviceArray<u64>> m_expected;
};

// Null if the GPU has no instruction for the format.
template <Format format>
std::unique_ptr<Workload> makeMatrixWorkload(Gpu& gpu, bool tiny = false)
{
    const MatrixKernel kernel = findMatrixKernel<format>(gpu.family());
    return kernel != nullptr ? std::make_unique<MatrixWorkload>(gpu, format, kernel, tiny) : nullptr;
}

} // namespace probe
