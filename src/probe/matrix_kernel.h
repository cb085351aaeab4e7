// The kernel of the matrix checks. Every wave does the same work, and compares every result.
#pragma once

#include "judge.h"
#include "matrix_problem.h"

#include <type_traits>

namespace probe {

// Sixteen independent accumulators hide the instruction's latency.
constexpr MatrixSize matrixSizeOf(Family family, Format format)
{
    if (emulated)
        return {2, 2, 1, 1};
    return usesWarpGroups(family, format) ? MatrixSize{1, 16, 32, 8} : MatrixSize{4, 4, 16, 16};
}

struct MatrixWork
{
    const u32* a;
    const u32* b;
    const u64* expected;
    // If this is set, each block writes its unit's id and its results there, and compares nothing.
    u64* testimony;
    int repeats;
    // With 1, each repeat takes the sets in another order, so that the partial sums differ.
    int rotation;
};

template <int count>
struct alignas(4 * count) Words
{
    u32 word[count];
};

// Defined where the hardware has them.
template <Format format>
struct WarpGroup;

template <Family family, Format format>
struct Instruction
{
    static constexpr MatrixShape shape = shapeOf(family, format);
    static constexpr int sums = shape.itemsOfD();
    static constexpr int tilesOfA = matrixSizeOf(family, format).tilesOfA;
    static constexpr int tilesOfB = matrixSizeOf(family, format).tilesOfB;
    static constexpr int setsOfA = matrixSizeOf(family, format).setsOfA;
    static constexpr int setsOfB = matrixSizeOf(family, format).setsOfB;
    static constexpr int results = tilesOfA * tilesOfB * sums;
    static constexpr bool byWarpGroup = usesWarpGroups(family, format);
    using A = Words<shape.wordsOfA()>;
    using B = Words<shape.wordsOfB()>;
    using Sum = std::conditional_t<format == Format::Int8, std::int32_t,
                                   std::conditional_t<format == Format::Fp64, double, float>>;
    using Tiles = Sum[tilesOfA * tilesOfB][sums];

    // Returns all of B as `accumulate` wants it.
    PROBE_DEVICE static auto arrange(const u32* b)
    {
        const B* mine = static_cast<const B*>(static_cast<const void*>(b)) + laneInWave();
        if constexpr (byWarpGroup)
            return WarpGroup<format>::template share<setsOfB * tilesOfB>(mine);
        else
            return mine;
    }

    // Adds the products of one set of A with every set of B. The pointer is to this lane's first operand.
    template <typename AllB>
    PROBE_DEVICE static void accumulate(const A* setOfA, AllB allB, Tiles& d)
    {
        A a[tilesOfA];
        PROBE_UNROLL
        for (int row = 0; row < tilesOfA; ++row)
            a[row] = setOfA[u64{waveLanes} * row];
        if constexpr (byWarpGroup) {
            WarpGroup<format>::template multiplyAccumulate<setsOfB>(a[0], allB, d);
        } else {
            PROBE_UNROLL
            for (int index = 0; index < setsOfB * tilesOfB; ++index) {
                const B b = allB[u64{waveLanes} * index];
                PROBE_UNROLL
                for (int row = 0; row < tilesOfA; ++row)
                    multiplyAccumulate<family, format>(a[row], b, d[(row * tilesOfB) + (index % tilesOfB)]);
            }
        }
    }

    PROBE_DEVICE static void compare(const Tiles& d, const u64* expected, Judge& judge)
    {
        PROBE_UNROLL
        for (int index = 0; index < results; ++index) {
            const u64 place = (u64{waveLanes} * index) + laneInWave();
            const u64 bits = bitsOf(d[index / sums][index % sums]);
            judge.compare(place, expected[place], index == 0 ? judge.planted(bits) : bits);
        }
    }

    PROBE_DEVICE static void testify(const Tiles& d, u64* testimony)
    {
        if (threadInBlock() >= waveLanes)
            return;
        u64* const mine = testimony + (u64{blockInGrid()} * (1 + (waveLanes * results)));
        mine[0] = hardwareUnit();
        PROBE_UNROLL
        for (int index = 0; index < results; ++index)
            mine[1 + (waveLanes * index) + laneInWave()] = bitsOf(d[index / sums][index % sums]);
    }
};

template <Family family, Format format>
PROBE_KERNEL void matrixKernel([[maybe_unused]] MatrixWork work, [[maybe_unused]] Plant plant,
                               [[maybe_unused]] Tally* tally)
{
    // The host has a kernel for each family, but a target can compile only its own.
    if constexpr (family == compiledFamily) {
        using Op = Instruction<family, format>;
        const auto* allA = static_cast<const typename Op::A*>(static_cast<const void*>(work.a)) + laneInWave();
        const auto allB = Op::arrange(work.b);
        Judge judge(plant);
        for (int repeat = 0; repeat < work.repeats; ++repeat) {
            typename Op::Tiles d = {};
            PROBE_ROLLED
            for (u32 set = 0; set < Op::setsOfA; ++set) {
                const u32 taken = (set + (repeat * work.rotation)) % Op::setsOfA;
                Op::accumulate(allA + (u64{waveLanes} * Op::tilesOfA * taken), allB, d);
            }
            if (work.testimony != nullptr)
                Op::testify(d, work.testimony);
            else
                Op::compare(d, work.expected, judge);
        }
        judge.submit(tally);
    }
}

using MatrixKernel = void (*)(MatrixWork, Plant, Tally*);

template <Format format, size_t index = 0>
MatrixKernel findMatrixKernel([[maybe_unused]] Family family)
{
    if constexpr (index == matrixFamilies.size()) {
        return nullptr;
    } else {
        constexpr Family candidate = matrixFamilies[index];
        if constexpr (shapeOf(candidate, format).exists()) {
            if (family == candidate)
                return matrixKernel<candidate, format>;
        }
        return findMatrixKernel<format, index + 1>(family);
    }
}

} // namespace probe
