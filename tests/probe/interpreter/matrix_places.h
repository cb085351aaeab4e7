// Where AMD's 16 by 16 matrix instructions keep each element. This owes nothing to the probe's own tables, and a test
// compares both with AMD's.
#pragma once

namespace interpreter {

struct Place
{
    bool operator==(const Place&) const = default;

    int lane;
    int bit; // Counted from the first bit of the operand's first register.
};

// `outer` is A's row or B's column, and `depth` the length of the sums.
constexpr Place placeOfOperand(int outer, int k, int depth, int bits)
{
    const int perLane = depth / 4;
    return {(16 * (k / perLane)) + outer, k % perLane * bits};
}

constexpr Place placeOfResult(int row, int column, int bits)
{
    return bits == 64 ? Place{(16 * (row % 4)) + column, row / 4 * 64} : Place{(16 * (row / 4)) + column, row % 4 * 32};
}

} // namespace interpreter
