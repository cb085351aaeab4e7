// The matrix instructions of each GPU family, and which matrix element each lane holds. Only the host knows layouts: it
// distributes operands and expected results to lanes, and the kernel just multiplies.
#pragma once

#include "numbers.h"

#include <optional>

namespace probe {

enum class Family : std::uint8_t { Gfx906, Gfx908, Gfx90a, Gfx942, Volta, Turing, Ampere };

constexpr bool isAmd(Family family)
{
    return family <= Family::Gfx942;
}

enum class Layout : std::uint8_t { Mfma, Mma, MmaVolta };

// D (m by n) += A (m by k) times B (k by n).
struct MatrixShape
{
    Format format;
    Layout layout;
    int m;
    int n;
    int k;

    [[nodiscard]] constexpr int lanes() const { return layout == Layout::Mfma ? 64 : 32; }
    // Volta runs four products at once, on eight lanes each. All four get the same operands.
    [[nodiscard]] constexpr int lanesPerProduct() const { return layout == Layout::MmaVolta ? 8 : lanes(); }
    [[nodiscard]] constexpr int itemsOfA() const { return m * k / lanesPerProduct(); }
    [[nodiscard]] constexpr int itemsOfB() const { return k * n / lanesPerProduct(); }
    [[nodiscard]] constexpr int itemsOfD() const { return m * n / lanesPerProduct(); }
    [[nodiscard]] constexpr int wordsOfA() const { return itemsOfA() * bytesOf(format) / 4; }
    [[nodiscard]] constexpr int wordsOfB() const { return itemsOfB() * bytesOf(format) / 4; }
};

// Family::Ampere also covers every later NVIDIA GPU.
constexpr std::optional<MatrixShape> shapeOf(Family family, Format format)
{
    const auto mfma = [format](int k) { return MatrixShape{format, Layout::Mfma, 16, 16, k}; };
    const auto mma = [format](int m, int k) { return MatrixShape{format, Layout::Mma, m, 8, k}; };
    if (family == Family::Volta && format == Format::Fp16)
        return MatrixShape{format, Layout::MmaVolta, 8, 8, 4};
    if (family == Family::Turing && format == Format::Fp16)
        return mma(16, 8);
    if (family == Family::Ampere && format != Format::Fp32)
        return mma(format == Format::Fp64 ? 8 : 16, 32 / bytesOf(format));
    if (!isAmd(family) || family == Family::Gfx906 || format == Format::Tf32
        || (family == Family::Gfx908 && format == Format::Fp64))
        return std::nullopt;
    switch (format) {
    case Format::Fp16:
        return mfma(16);
    case Format::Bf16:
        return mfma(family == Family::Gfx908 ? 8 : 16);
    case Format::Int8:
        return mfma(family == Family::Gfx942 ? 32 : 16);
    default:
        return mfma(4);
    }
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
