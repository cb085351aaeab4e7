// Operands for the matrix checks and their exact results, distributed to lanes.
#pragma once

#include "matrix_layout.h"

#include <algorithm>
#include <vector>

namespace probe {

// A wave keeps tiles by tiles accumulators, and adds the product of every set of A with every set of B to them.
struct MatrixSize
{
    int tiles;
    int sets;
};

// Operands are random integers of so many bits, times a power of two.
struct OperandRange
{
    int bits;
    int exponent;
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
    for (int terms = 1; terms < size.sets * size.sets * shape.k; terms *= 2)
        --budget;
    const int precision = precisionOf(shape.format);
    const int wide = std::min(precision, round % 3 == 0 ? budget / 2 : budget);
    const int narrow = std::clamp(budget - wide, 1, precision); // One bit means -1, 0 or 1, which costs nothing.
    const auto exponent = [&](u64 side) { return integer ? 0 : static_cast<int>(fold(seed, side) % 13) - 8; };
    if (round % 3 == 2)
        return {{narrow, exponent(0)}, {wide, exponent(1)}};
    return {{wide, exponent(0)}, {narrow, exponent(1)}};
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
    std::vector<u64> expected; // [tile of A][tile of B][item][lane]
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
    const long long largest = (1LL << range.bits) - 1;
    Operand operand;
    operand.sums.resize(static_cast<size_t>(size.tiles) * rows * columns);
    std::vector<long long> values(static_cast<size_t>(rows) * columns);
    std::vector<unsigned char> bytes;
    for (int matrix = 0; matrix < size.sets * size.tiles; ++matrix) {
        for (size_t index = 0; index < values.size(); ++index) {
            seed = fold(seed, index);
            values[index] = static_cast<long long>(seed % static_cast<u64>((2 * largest) + 1)) - largest;
            operand.sums[(matrix % size.tiles * values.size()) + index] += values[index];
        }
        for (int slot = 0; slot < shape.lanes() * items; ++slot) {
            const Cell cell = (isA ? cellOfA : cellOfB)(shape, slot / items, slot % items);
            const auto value = static_cast<double>(values[(cell.row * columns) + cell.column]);
            const u64 bits = encode(shape.format, std::ldexp(value, range.exponent));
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
    // The sum of all pairs' products is the product of the sums, which spares the host nearly all of the GPU's work.
    for (int tile = 0; tile < size.tiles * size.tiles; ++tile) {
        for (int slot = 0; slot < shape.itemsOfD() * shape.lanes(); ++slot) {
            const Cell cell = cellOfD(shape, slot % shape.lanes(), slot / shape.lanes());
            long long sum = 0;
            for (int k = 0; k < shape.k; ++k) {
                sum += a.sums[(((tile / size.tiles * shape.m) + cell.row) * shape.k) + k]
                       * b.sums[(((tile % size.tiles * shape.k) + k) * shape.n) + cell.column];
            }
            problem.expected.push_back(detail::resultBits(shape.format, sum, ranges.a.exponent + ranges.b.exponent));
        }
    }
    return problem;
}

} // namespace probe
