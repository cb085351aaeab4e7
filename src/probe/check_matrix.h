// The checks of the matrix units. Every wave does the same work, and compares every result.
#pragma once

#include "gpu.h"
#include "matrix_problem.h"

#include <type_traits>

namespace probe {

// Sixteen independent accumulators hide the instruction's latency, and each loaded operand serves four products.
constexpr int matrixTiles = emulated ? 2 : 4;
constexpr int matrixSets = emulated ? 1 : 16;
constexpr int matrixRepeats = emulated ? 1 : 32;

template <int count>
struct alignas(4 * count) Words
{
    u32 word[count];
};

template <Family family, Format format>
struct Instruction
{
    static constexpr MatrixShape shape = shapeOf(family, format).value_or(MatrixShape{});
    static constexpr int sums = shape.itemsOfD();
    using A = Words<shape.wordsOfA()>;
    using B = Words<shape.wordsOfB()>;
    using Sum = std::conditional_t<format == Format::Int8, std::int32_t,
                                   std::conditional_t<format == Format::Fp64, double, float>>;
    using Tiles = Sum[matrixTiles * matrixTiles][sums];

    // Adds the products of one set of A with every set of B. The pointers are to this lane's first operands.
    PROBE_DEVICE static void accumulate(const A* setOfA, const B* allB, Tiles& d)
    {
        A a[matrixTiles];
        PROBE_UNROLL
        for (int row = 0; row < matrixTiles; ++row)
            a[row] = setOfA[u64{waveLanes} * row];
        PROBE_UNROLL
        for (int index = 0; index < matrixSets * matrixTiles; ++index) {
            const B b = allB[u64{waveLanes} * index];
            PROBE_UNROLL
            for (int row = 0; row < matrixTiles; ++row)
                multiplyAccumulate<family, format>(a[row], b, d[(row * matrixTiles) + (index % matrixTiles)]);
        }
    }

    PROBE_DEVICE static void compare(const Tiles& d, const u64* expected, Judge& judge)
    {
        PROBE_UNROLL
        for (int index = 0; index < matrixTiles * matrixTiles * sums; ++index) {
            const u64 place = (u64{waveLanes} * index) + laneInWave();
            const u64 bits = bitsOf(d[index / sums][index % sums]);
            judge.compare(place, expected[place], index == 0 ? judge.planted(bits) : bits);
        }
    }
};

template <Family family, Format format>
PROBE_KERNEL void matrixKernel([[maybe_unused]] const u32* a, [[maybe_unused]] const u32* b,
                               [[maybe_unused]] const u64* expected, [[maybe_unused]] Plant plant,
                               [[maybe_unused]] Tally* tally)
{
    // The host has a kernel for each family, but a target can compile only its own.
    if constexpr (family == compiledFamily) {
        using Op = Instruction<family, format>;
        const auto* allA = static_cast<const typename Op::A*>(static_cast<const void*>(a)) + laneInWave();
        const auto* allB = static_cast<const typename Op::B*>(static_cast<const void*>(b)) + laneInWave();
        Judge judge(plant);
        for (int repeat = 0; repeat < matrixRepeats; ++repeat) {
            typename Op::Tiles d = {};
            // Each repeat takes the sets in another order, so the partial sums differ.
            PROBE_ROLLED
            for (int set = 0; set < matrixSets; ++set)
                Op::accumulate(allA + (u64{waveLanes} * matrixTiles * ((set + repeat) % matrixSets)), allB, d);
            Op::compare(d, expected, judge);
        }
        judge.submit(tally);
    }
}

using MatrixKernel = void (*)(const u32*, const u32*, const u64*, Plant, Tally*);

template <Format format, size_t index = 0>
MatrixKernel findMatrixKernel([[maybe_unused]] Family family)
{
    if constexpr (index == matrixFamilies.size()) {
        return nullptr;
    } else {
        constexpr Family candidate = matrixFamilies[index];
        if constexpr (shapeOf(candidate, format).has_value()) {
            if (family == candidate)
                return matrixKernel<candidate, format>;
        }
        return findMatrixKernel<format, index + 1>(family);
    }
}

class MatrixWorkload : public Workload
{
public:
    MatrixWorkload(Gpu& gpu, const MatrixShape& shape, MatrixKernel kernel, bool tiny)
        : m_gpu(gpu)
        , m_shape(shape)
        , m_kernel(kernel)
        , m_tiny(tiny)
    {
    }

    void prepare(u64 seed, int round) override
    {
        const MatrixSize size{matrixTiles, matrixSets};
        const OperandRanges ranges = m_tiny ? tinyRanges(m_shape.format) : exactRanges(m_shape, size, round, seed);
        MatrixProblem problem = makeMatrixProblem(m_shape, size, ranges, seed);
        m_a = std::make_unique<DeviceArray<u32>>(problem.a);
        m_b = std::make_unique<DeviceArray<u32>>(problem.b);
        m_expected = std::make_unique<DeviceArray<u64>>(problem.expected);
        // The MI200 may flush subnormals to zero, but then on every unit, so a unit that differs is still caught.
        if (m_tiny && m_gpu.family() == Family::Gfx90a) {
            const Evidence exact = run(Plant{});
            m_flushes = exact.wrong > exact.compared / 2;
            if (m_flushes)
                m_expected = std::make_unique<DeviceArray<u64>>(std::vector<u64>(problem.expected.size(), 0));
        }
    }

    Evidence run(const Plant& plant) override
    {
        Evidence evidence = m_gpu.measure([&](Tally* tally) {
            launch(m_kernel, m_gpu.blocks(), m_a->data(), m_b->data(), m_expected->data(), plant, tally);
        });
        const u64 laneTiles = m_gpu.threads() * matrixRepeats * matrixTiles * matrixTiles;
        evidence.due = laneTiles * m_shape.itemsOfD();
        evidence.work = 2.0 * static_cast<double>(evidence.due) * m_shape.k * matrixSets * matrixSets;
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
        if (m_flushes && finding.outcome == Outcome::Pass) {
            finding.outcome = Outcome::Quirk;
            finding.cause = Cause::Flushed;
        }
    }

private:
    Gpu& m_gpu;
    MatrixShape m_shape;
    MatrixKernel m_kernel;
    bool m_tiny;
    bool m_flushes = false;
    std::unique_ptr<DeviceArray<u32>> m_a;
    std::unique_ptr<DeviceArray<u32>> m_b;
    std::unique_ptr<DeviceArray<u64>> m_expected;
};

// Null if the GPU has no instruction for the format.
template <Format format>
std::unique_ptr<Workload> makeMatrixWorkload(Gpu& gpu, bool tiny = false)
{
    const std::optional<MatrixShape> shape = shapeOf(gpu.family(), format);
    if (!shape)
        return nullptr;
    return std::make_unique<MatrixWorkload>(gpu, *shape, findMatrixKernel<format>(gpu.family()), tiny);
}

} // namespace probe
