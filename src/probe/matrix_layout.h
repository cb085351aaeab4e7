// The matrix instructions of each GPU family, and which matrix element each lane holds. Only the host knows layouts: it
// distributes operands and expected results to lanes, and the kernel just multiplies.
#pragma once

#include "numbers.h"

namespace probe {

// Ada also stands for the GPUs after Hopper, and for Hopper in a build without its own instructions.
enum class Family : std::uint8_t { Gfx906, Gfx908, Gfx90a, Gfx942, Gfx950, Volta, Turing, Ampere, Ada, Hopper };

constexpr bool isAmd(Family family)
{
    return family <= Family::Gfx950;
}

// Hopper's four warps multiply together, which is its only way to reach its full rate and its fp8 units.
constexpr bool usesWarpGroups(Family family, Format format)
{
    return family == Family::Hopper && (format == Format::Fp16 || format == Format::Fp8);
}

enum class Layout : std::uint8_t { Mfma, Mma, MmaVolta };

// D (m by n) += A (m by k) times B (k by n).
struct MatrixShape
{
    Format format;
    Layout layout;
    int m;
    int n;
    int k;                  // It is 0 if the GPU has no such instruction.
    int resultExponent = 0; // The instruction's results are those of the standard format, times two to this power.

    [[nodiscard]] constexpr bool exists() const { return k > 0; }
    [[nodiscard]] constexpr int lanes() const { return layout == Layout::Mfma ? 64 : 32; }
    // Volta runs four products at once, on eight lanes each. All four get the same operands.
    [[nodiscard]] constexpr int lanesPerProduct() const { return layout == Layout::MmaVolta ? 8 : lanes(); }
    [[nodiscard]] constexpr int itemsOfA() const { return m * k / lanesPerProduct(); }
    [[nodiscard]] constexpr int itemsOfB() const { return k * n / lanesPerProduct(); }
    [[nodiscard]] constexpr int itemsOfD() const { return m * n / lanesPerProduct(); }
    [[nodiscard]] constexpr int wordsOfA() const { return itemsOfA() * bytesOf(format) / 4; }
    [[nodiscard]] constexpr int wordsOfB() const { return itemsOfB() * bytesOf(format) / 4; }
};

constexpr MatrixShape amdShapeOf(Family family, Format format)
{
    const auto mfma = [format](int k) { return MatrixShape{format, Layout::Mfma, 16, 16, k}; };
    if (family == Family::Gfx906)
        return mfma(0);
    switch (format) {
    case Format::Fp16:
        return mfma(16);
    case Format::Bf16:
        return mfma(family == Family::Gfx908 ? 8 : 16);
    case Format::Tf32:
        return mfma(family == Family::Gfx942 ? 8 : 0);
    case Format::Fp64:
        return mfma(family == Family::Gfx908 ? 0 : 4);
    case Format::Int8:
        return mfma(family >= Family::Gfx942 ? 32 : 16);
    case Format::Fp8:
        // The MI300's fp8 has an exponent bias of 8, so the same bits mean half as much on each side.
        return family == Family::Gfx942 ? MatrixShape{format, Layout::Mfma, 16, 16, 32, -2}
                                        : mfma(family == Family::Gfx950 ? 32 : 0);
    default:
        return mfma(4);
    }
}

constexpr MatrixShape shapeOf(Family family, Format format)
{
    const auto mma = [format](int m, int k) { return MatrixShape{format, Layout::Mma, m, 8, k}; };
    if (isAmd(family))
        return amdShapeOf(family, format);
    if (family == Family::Volta && format == Format::Fp16)
        return {format, Layout::MmaVolta, 8, 8, 4};
    if (family == Family::Turing && format == Format::Fp16)
        return mma(16, 8);
    const bool exists = family >= (format == Format::Fp8 ? Family::Ada : Family::Ampere) && format != Format::Fp32;
    return mma(format == Format::Fp64 ? 8 : 16, exists ? 32 / bytesOf(format) : 0);
}

struct Cell
{
    int row;
    int column;
};

// NVIDIA distributes k over the four lanes of a group, one 32-bit register at a time.
constexpr int itemsPerRegister(Format format)
{
    return bytesOf(format) >= 4 ? 1 : 4 / bytesOf(format);
}

constexpr Cell cellOfB(const MatrixShape& shape, int lane, int item)
{
    if (shape.layout == Layout::Mfma)
        return {(lane / 16 * shape.itemsOfB()) + item, lane % 16};
    if (shape.layout == Layout::MmaVolta)
        return {item, (lane % 4) + (lane / 16 * 4)};
    const int packed = itemsPerRegister(shape.format);
    return {(((item / packed * 4) + (lane % 4)) * packed) + (item % packed), lane / 4};
}

constexpr Cell cellOfA(const MatrixShape& shape, int lane, int item)
{
    if (shape.layout != Layout::Mma) {
        const Cell mirrored = cellOfB(shape, lane, item);
        return {mirrored.column, mirrored.row};
    }
    const int packed = itemsPerRegister(shape.format);
    const int word = item / packed;
    return {(lane / 4) + (word % 2 * 8), (((word / 2 * 4) + (lane % 4)) * packed) + (item % packed)};
}

constexpr Cell cellOfD(const MatrixShape& shape, int lane, int item)
{
    if (shape.layout == Layout::Mfma)
        return {shape.format == Format::Fp64 ? (item * 4) + (lane / 16) : (lane / 16 * 4) + item, lane % 16};
    if (shape.layout == Layout::MmaVolta)
        return {(lane % 2) + (item / 2 % 2 * 2) + (lane / 16 * 4), (item / 4 * 4) + (lane / 2 % 2 * 2) + (item % 2)};
    return {(lane / 4) + (item / 2 * 8), (lane % 4 * 2) + (item % 2)};
}

} // namespace probe
