// The matrix instructions, with the faults that can be planted inside them.
#include "matrix_places.h"
#include "wave.h"

#include <bit>
#include <cmath>
#include <regex>

namespace interpreter {
namespace {

constexpr int side = 16;
constexpr int deepest = 32;

// Returns the value of every bit pattern of a small floating-point type.
std::vector<float> valuesOf(int bits, int mantissaBits, int bias, bool flushes)
{
    std::vector<float> values;
    for (int pattern = 0; pattern < 1 << bits; ++pattern) {
        const int mantissa = pattern % (1 << mantissaBits);
        const int exponent = pattern % (1 << (bits - 1)) >> mantissaBits;
        const double size = exponent > 0 ? std::ldexp(mantissa + (1 << mantissaBits), exponent - bias - mantissaBits)
                                         : std::ldexp(flushes ? 0 : mantissa, 1 - bias - mantissaBits);
        values.push_back(static_cast<float>(pattern >> (bits - 1) != 0 ? -size : size));
    }
    return values;
}

u64 bitsAt(const Wave& wave, const Operand& operand, Place place, int bits)
{
    const int first = operand.first() + (place.bit / 32);
    const u64 low = wave.vectors[first][place.lane] >> place.bit % 32;
    return bits == 64 ? low | u64{wave.vectors[first + 1][place.lane]} << 32U : low & ((1ULL << bits) - 1);
}

template <typename Sum, int depth, int bits, typename Decode>
Step product(const std::vector<Operand>& all, Decode decode)
{
    constexpr int sumBits = 8 * sizeof(Sum);
    using SumBits = std::conditional_t<sumBits == 64, u64, u32>;
    if (all.at(3).kind != Operand::Kind::Vector && (all[3].kind != Operand::Kind::Constant || all[3].wide != 0))
        return {};
    return [all, decode](Wave& wave) {
        if (wave.active() != ~0ULL)
            throw std::runtime_error("a matrix instruction ran with idle lanes");
        std::array<std::array<std::array<Sum, side>, depth>, 2> operands;
        const u64 kept = bits >= 32 ? ~u64{wave.stuck.inOperands} : ~0ULL;
        for (int k = 0; k < depth; ++k) {
            for (int outer = 0; outer < side; ++outer) {
                const Place place = placeOfOperand(outer, k, depth, bits);
                operands[0][k][outer] = decode(bitsAt(wave, all[1], place, bits) & kept);
                operands[1][k][outer] = decode(bitsAt(wave, all[2], place, bits) & kept);
            }
        }
        std::array<std::array<Sum, side>, side> sums{};
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side && all[3].kind == Operand::Kind::Vector; ++column) {
                const u64 before = bitsAt(wave, all[3], placeOfResult(row, column, sumBits), sumBits);
                sums[row][column] = std::bit_cast<Sum>(static_cast<SumBits>(before));
            }
            for (int k = 0; k < depth; ++k) {
                for (int column = 0; column < side; ++column)
                    sums[row][column] += operands[0][k][row] * operands[1][k][column];
            }
        }
        const u32 stuck = std::is_integral_v<Sum> ? 0 : wave.stuck.inResults;
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const Place place = placeOfResult(row, column, sumBits);
                const u64 result = std::bit_cast<SumBits>(sums[row][column]);
                wave.vectors[all[0].first() + (place.bit / 32)][place.lane] = static_cast<u32>(result) & ~stuck;
                if constexpr (sumBits == 64)
                    wave.vectors[all[0].first() + (place.bit / 32) + 1][place.lane] = static_cast<u32>(result >> 32U);
            }
        }
    };
}

auto lookUpIn(const std::vector<float>& values)
{
    return [table = values.data()](u64 bits) { return table[bits]; };
}

} // namespace

Step matrixStep(Instruction& instruction, const std::string& arch)
{
    // The MI200 takes subnormal 16-bit operands as 0, and the MI300's fp8 has a bias of its own.
    static const std::vector<float> halves = valuesOf(16, 10, 15, arch == "gfx90a");
    static const std::vector<float> brainFloats = valuesOf(16, 7, 127, arch == "gfx90a");
    static const std::vector<float> quarters = valuesOf(8, 3, arch == "gfx942" ? 8 : 7, false);
    static const std::regex form("v_mfma_.\\d\\d_16x16x(\\d+)_?(.*?)(_1k|_fp8)?");
    std::smatch parts;
    if (!std::regex_match(instruction.name, parts, form))
        return {};
    const std::string kind = parts[2].str() + 'x' + parts[1].str();
    const std::vector<Operand>& all = instruction.operands;
    const auto byte = [](u64 bits) { return i32{static_cast<std::int8_t>(bits)}; };
    if (kind == "f16x16")
        return product<float, 16, 16>(all, lookUpIn(halves));
    if (kind == "bf16x16")
        return product<float, 16, 16>(all, lookUpIn(brainFloats));
    if (kind == "bf16x8")
        return product<float, 8, 16>(all, lookUpIn(brainFloats));
    if (kind == "fp8x32")
        return product<float, deepest, 8>(all, lookUpIn(quarters));
    if (kind == "f32x4")
        return product<float, 4, 32>(all, [](u64 bits) { return std::bit_cast<float>(static_cast<u32>(bits)); });
    if (kind == "xf32x8")
        return product<float, 8, 32>(all,
                                     [](u64 bits) { return std::bit_cast<float>(static_cast<u32>(bits) & ~0x1fffU); });
    if (kind == "f64x4")
        return product<double, 4, 64>(all, [](u64 bits) { return std::bit_cast<double>(bits); });
    if (kind == "i8x16")
        return product<i32, 16, 8>(all, byte);
    return kind == "i8x32" ? product<i32, deepest, 8>(all, byte) : Step();
}

} // namespace interpreter
