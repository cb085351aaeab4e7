// Operands for the matrix checks and their exact results, distributed to lanes.
#pragma once

#include "matrix_layout.h"

#include <algorithm>
#include <vector>

namespace probe {

// A wave keeps an accumulator for each pair of tiles, and adds the product of every set of A with every set of B to it.
struct MatrixSize
{
    int tilesOfA;
    int tilesOfB;
    int setsOfA;
    int setsOfB;
};

// Operands are random integers of so many bits, times a power of two.
struct OperandRange
{
    int bits;
    int exponent;
    int exponents = 1; // Each operand takes one of this many exponents, from `exponent` up.
};

struct OperandRanges
{
    OperandRange a;
    OperandRange b;
};

// Returns the widest operands whose absolute products sum to an exact number, so that no order of adding can round.
// Successive rounds give the bits to both sides, to A and to B, which exercises whole mantissas.
inline OperandRanges exactRanges(const MatrixShape& shape, MatrixSize size, int round, u64 seed)
{
    const bool integer = shape.format == Format::Int8;
    int budget = shape.format == Format::Fp64 ? 52 : 23;
    if (integer)
        budget = 31;
    // NVIDIA's fp8 units keep fewer bits of a sum than fp32 has.
    if (shape.format == Format::Fp8)
        budget = 13;
    for (int terms = 1; terms < size.setsOfA * size.setsOfB * shape.k; terms *= 2)
        --budget;
    const int precision = precisionOf(shape.format);
    const int wide = std::clamp(round % 3 == 0 ? budget / 2 : budget, 1, precision);
    const int narrow = std::clamp(budget - wide, 1, precision); // One bit means -1, 0 or 1, which costs nothing.
    const auto exponent = [&](u64 side) { return integer ? 0 : static_cast<int>(fold(seed, side) % 11) - 6; };
    if (round % 3 == 2)
        return {{narrow, exponent(0)}, {wide, exponent(1)}};
    return {{wide, exponent(0)}, {narrow, exponent(1)}};
}

// Operands and results use all their bits. The sums round as the hardware pleases, so the host cannot predict them.
inline OperandRanges fullRanges(Format format)
{
    const OperandRange range{precisionOf(format), -6, 8};
    return {range, range};
}

// Every A is subnormal, and B lifts the products into the normal range.
inline OperandRanges tinyRanges(Format format)
{
    return format == Format::Fp16 ? OperandRanges{{10, -24}, {1, 10}} : OperandRanges{{7, -133}, {1, 100}};
}

struct MatrixProblem
{
    std::vector<u32> a;        // [set][tile][lane][word]
    std::vector<u32> b;        // [set][tile][lane][word]
    std::vector<u64> expected; // [tile of A][tile of B][item][lane]. Empty for `fullRanges`.
};

namespace detail {

struct Operand
{
    std::vector<u32> words;
    std::vector<long long> sums; // [tile][row][column], over all sets
};

inline Operand dealOperand(const MatrixShape& shape, MatrixSize size, bool isA, OperandRange range, u64 seed)
{
    const int rows = isA ? shape.m : shape.k;
    const int columns = isA ? shape.k : shape.n;
    const int items = isA ? shape.itemsOfA() : shape.itemsOfB();
    const int tiles = isA ? size.tilesOfA : size.tilesOfB;
    const long long largest = (1LL << range.bits) - 1;
    Operand operand;
    operand.sums.resize(static_cast<size_t>(tiles) * rows * columns);
    std::vector<long long> values(static_cast<size_t>(rows) * columns);
    std::vector<unsigned char> bytes;
    for (int matrix = 0; matrix < (isA ? size.setsOfA : size.setsOfB) * tiles; ++matrix) {
        for (size_t index = 0; index < values.size(); ++index) {
            seed = fold(seed, index);
            values[index] = static_cast<long long>(seed % static_cast<u64>((2 * largest) + 1)) - largest;
            operand.sums[(matrix % tiles * values.size()) + index] += values[index];
        }
        for (int slot = 0; slot < shape.lanes() * items; ++slot) {
            const Cell cell = (isA ? cellOfA : cellOfB)(shape, slot / items, slot % items);
            const int index = (cell.row * columns) + cell.column;
            const int exponent = range.exponent + static_cast<int>(fold(seed, index) % range.exponents);
            const u64 bits = encode(shape.format, std::ldexp(static_cast<double>(values[index]), exponent));
            for (int byte = 0; byte < bytesOf(shape.format); ++byte)
                bytes.push_back(static_cast<unsigned char>(bits >> (8U * byte)));
        }
    }
    operand.words.resize(bytes.size() / sizeof(u32));
    std::memcpy(operand.words.data(), bytes.data(), bytes.size());
    return operand;
}

inline u64 resultBits(Format format, long long sum, int exponent)
{
    if (format == Format::Int8)
        return bitsOf(static_cast<std::int32_t>(sum));
    const double value = std::ldexp(static_cast<double>(sum), exponent);
    return format == Format::Fp64 ? bitsOf(value) : bitsOf(static_cast<float>(value));
}

} // namespace detail

inline MatrixProblem makeMatrixProblem(const MatrixShape& shape, MatrixSize size, OperandRanges ranges, u64 seed)
{
    const detail::Operand a = detail::dealOperand(shape, size, true, ranges.a, fold(seed, 2));
    const detail::Operand b = detail::dealOperand(shape, size, false, ranges.b, fold(seed, 3));
    MatrixProblem problem{a.words, b.words, {}};
    if (ranges.a.exponents > 1)
        return problem;
    const int exponent = ranges.a.exponent + ranges.b.exponent + shape.resultExponent;
    // The sum of all pairs' products is the product of the sums, which spares the host nearly all of the GPU's work.
    for (int tile = 0; tile < size.tilesOfA * size.tilesOfB; ++tile) {
        for (int slot = 0; slot < shape.itemsOfD() * shape.lanes(); ++slot) {
            const Cell cell = cellOfD(shape, slot % shape.lanes(), slot / shape.lanes());
            long long sum = 0;
            for (int k = 0; k < shape.k; ++k) {
                sum += a.sums[(((tile / size.tilesOfB * shape.m) + cell.row) * shape.k) + k]
                       * b.sums[(((tile % size.tilesOfB * shape.k) + k) * shape.n) + cell.column];
            }
            problem.expected.push_back(detail::resultBits(shape.format, sum, exponent));
        }
    }
    return problem;
}

// Returns, for each place, the value that more than half of the results have there. If none has, it returns any.
inline std::vector<u64> majorityOf(const std::vector<std::vector<u64>>& results)
{
    std::vector<u64> majority = results.at(0);
    for (size_t place = 0; place < majority.size(); ++place) {
        int lead = 0;
        for (const std::vector<u64>& result : results) {
            if (lead == 0)
                majority[place] = result[place];
            lead += result[place] == majority[place] ? 1 : -1;
        }
    }
    return majority;
}

} // namespace probe
