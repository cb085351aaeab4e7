// Bit patterns, hashes and small floating-point formats, for the host and for kernels.
#pragma once

#if defined(__HIP__)
#include <hip/hip_runtime.h>
#endif

#include <cmath>
#include <cstdint>
#include <cstring>

#if defined(__HIP__) || defined(__CUDACC__)
#define PROBE_SHARED_CODE __host__ __device__ inline
#else
#define PROBE_SHARED_CODE inline
#endif

namespace probe {

using u32 = std::uint32_t;
using u64 = unsigned long long; // The type that the GPUs' atomic functions take.

template <typename To, typename From>
PROBE_SHARED_CODE To bitCast(const From& from)
{
    static_assert(sizeof(To) == sizeof(From));
    To to;
    __builtin_memcpy(&to, &from, sizeof(To));
    return to;
}

// Adding 0 turns -0 into 0, which hardware is free to mix up.
PROBE_SHARED_CODE u64 bitsOf(float value)
{
    return bitCast<u32>(value + 0.0F);
}

PROBE_SHARED_CODE u64 bitsOf(double value)
{
    return bitCast<u64>(value + 0.0);
}

PROBE_SHARED_CODE u64 bitsOf(std::int32_t value)
{
    return static_cast<u32>(value);
}

constexpr u64 hashFactor = 0x9e3779b97f4a7c15ULL;

// This hash is cheap enough to keep up with GPU memory. It is invertible, so a wrong word shows which address it was
// meant for.
PROBE_SHARED_CODE u64 hash(u64 value)
{
    value *= hashFactor;
    value ^= value >> 32U;
    return value * hashFactor;
}

inline u64 unhash(u64 value)
{
    u64 inverse = hashFactor;
    for (int step = 0; step < 5; ++step) // Each Newton step doubles the number of right bits.
        inverse *= 2 - hashFactor * inverse;
    value *= inverse;
    value ^= value >> 32U;
    return value * inverse;
}

// Folds a value into a running digest. The last shift mixes the high bits into the weak low ones.
PROBE_SHARED_CODE u64 fold(u64 digest, u64 value)
{
    const u64 mixed = hash(digest + value + 1);
    return mixed ^ (mixed >> 29U);
}

enum class Format : std::uint8_t { Fp16, Bf16, Tf32, Fp32, Fp64, Int8, Fp8 };

constexpr int bytesOf(Format format)
{
    switch (format) {
    case Format::Int8:
    case Format::Fp8:
        return 1;
    case Format::Fp16:
    case Format::Bf16:
        return 2;
    case Format::Fp64:
        return 8;
    default:
        return 4;
    }
}

// Every integer of this many bits, and its negative, is exact in the format.
constexpr int precisionOf(Format format)
{
    switch (format) {
    case Format::Fp8:
        return 4;
    case Format::Int8:
        return 7;
    case Format::Bf16:
        return 8;
    case Format::Fp32:
        return 24;
    case Format::Fp64:
        return 53;
    default:
        return 11;
    }
}

// The value must be finite and exact in the format.
inline u64 encode(Format format, double value)
{
    switch (format) {
    case Format::Int8:
        return static_cast<std::uint8_t>(static_cast<std::int8_t>(value));
    case Format::Fp16: {
        // Scaled like this, fp32's exponent field equals fp16's, subnormals included.
        const auto bits = bitCast<u32>(static_cast<float>(std::ldexp(value, -112)));
        return ((bits >> 16U) & 0x8000U) | ((bits >> 13U) & 0x7fffU);
    }
    case Format::Fp8: {
        // This is E4M3, with the same scaling.
        const auto bits = bitCast<u32>(static_cast<float>(std::ldexp(value, -120)));
        return ((bits >> 24U) & 0x80U) | ((bits >> 20U) & 0x7fU);
    }
    case Format::Bf16:
        return bitCast<u32>(static_cast<float>(value)) >> 16U;
    case Format::Fp64:
        return bitCast<u64>(value);
    default:
        return bitCast<u32>(static_cast<float>(value));
    }
}

inline double decode(Format format, u64 bits)
{
    const auto low = static_cast<u32>(bits);
    switch (format) {
    case Format::Int8:
        return static_cast<std::int8_t>(low);
    case Format::Fp16:
        return 0x1p112 * bitCast<float>(((low & 0x8000U) << 16U) | ((low & 0x7fffU) << 13U));
    case Format::Fp8:
        return 0x1p120 * bitCast<float>(((low & 0x80U) << 24U) | ((low & 0x7fU) << 20U));
    case Format::Bf16:
        return bitCast<float>(low << 16U);
    case Format::Fp64:
        return bitCast<double>(bits);
    default:
        return bitCast<float>(low);
    }
}

} // namespace probe
