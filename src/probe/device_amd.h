// What is particular to AMD GPUs. The tests run this code on an interpreter. It has never run on hardware.
#pragma once

#include "findings.h"
#include "matrix_layout.h"
#include "status_amd.h"

#include <hip/hip_runtime.h>

namespace probe {

#if defined(__gfx950__)
constexpr Family compiledFamily = Family::Gfx950;
#elif defined(__gfx942__)
constexpr Family compiledFamily = Family::Gfx942;
#elif defined(__gfx90a__)
constexpr Family compiledFamily = Family::Gfx90a;
#elif defined(__gfx908__)
constexpr Family compiledFamily = Family::Gfx908;
#elif defined(__gfx906__) || !defined(__HIP_DEVICE_COMPILE__)
constexpr Family compiledFamily = Family::Gfx906;
#else
#error "The probe supports gfx906, gfx908, gfx90a, gfx942 and gfx950."
#endif

constexpr const char* vendorName = "amd";
constexpr u32 waveLanes = 64;
constexpr std::array matrixFamilies{Family::Gfx908, Family::Gfx90a, Family::Gfx942, Family::Gfx950};

// Reads the raw registers, because __smid() leaves out the shader array and differs between ROCm releases.
__device__ inline u32 hardwareUnit()
{
    // The argument is (bits - 1) << 11 | first bit << 6 | register.
#if defined(__gfx942__) || defined(__gfx950__)
    const u32 die = __builtin_amdgcn_s_getreg(3 << 11 | 0 << 6 | 20);
    return die << 8U | __builtin_amdgcn_s_getreg(6 << 11 | 8 << 6 | 4);
#else
    return __builtin_amdgcn_s_getreg(7 << 11 | 8 << 6 | 4);
#endif
}

__device__ inline u32 shuffle(u32 value, u32 fromLane)
{
    return static_cast<u32>(__shfl(static_cast<int>(value), static_cast<int>(fromLane)));
}

__device__ inline u32 multiplyAddHalves(u32 a, u32 b, u32 c)
{
    const auto half = [](u32 bits) { return bitCast<_Float16>(static_cast<std::uint16_t>(bits)); };
    return bitCast<std::uint16_t>(static_cast<_Float16>(__builtin_fmaf16(half(a), half(b), half(c))));
}

template <typename Item>
using Quad = Item __attribute__((ext_vector_type(4)));
template <typename Item>
using Pair = Item __attribute__((ext_vector_type(2)));

#define PROBE_MFMA(suffix, Operand)                                                                                    \
    sums = __builtin_amdgcn_mfma_##suffix(bitCast<Operand>(a), bitCast<Operand>(b), sums, 0, 0, 0)

template <Family family, Format format, typename A, typename B, typename Sum>
__device__ inline void multiplyAccumulate([[maybe_unused]] const A& a, [[maybe_unused]] const B& b, Sum* d)
{
    Quad<Sum> sums = {d[0], d[1], d[2], d[3]};
#if defined(__gfx908__) || defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
    if constexpr (format == Format::Fp16)
        PROBE_MFMA(f32_16x16x16f16, Quad<_Float16>);
    if constexpr (format == Format::Fp32)
        PROBE_MFMA(f32_16x16x4f32, float);
#endif
#if defined(__gfx908__)
    if constexpr (format == Format::Bf16)
        PROBE_MFMA(f32_16x16x8bf16, Pair<short>);
#elif defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
    if constexpr (format == Format::Bf16)
        PROBE_MFMA(f32_16x16x16bf16_1k, Quad<short>);
    if constexpr (format == Format::Fp64)
        PROBE_MFMA(f64_16x16x4f64, double);
#endif
#if defined(__gfx908__) || defined(__gfx90a__)
    if constexpr (format == Format::Int8)
        PROBE_MFMA(i32_16x16x16i8, int);
#elif defined(__gfx942__) || defined(__gfx950__)
    if constexpr (format == Format::Int8)
        PROBE_MFMA(i32_16x16x32_i8, long);
    if constexpr (format == Format::Fp8)
        PROBE_MFMA(f32_16x16x32_fp8_fp8, long);
#endif
#if defined(__gfx942__)
    if constexpr (format == Format::Tf32)
        PROBE_MFMA(f32_16x16x8_xf32, Pair<float>);
#endif
    for (int item = 0; item < 4; ++item)
        d[item] = sums[item];
}

inline std::string archOf(const hipDeviceProp_t& properties)
{
    const std::string name = properties.gcnArchName; // Such as gfx90a:sramecc+:xnack-
    return name.substr(0, name.find(':'));
}

// AMD's UUID is 16 hexadecimal digits as text. A GPU without one reports X's.
inline std::string uuidOf(int index, const hipDeviceProp_t& /*properties*/)
{
    hipUUID uuid{};
    if (hipDeviceGetUuid(&uuid, index) != hipSuccess) {
        static_cast<void>(hipGetLastError());
        return {};
    }
    const std::string digits(uuid.bytes, sizeof(uuid.bytes));
    const bool valid = digits.find_first_not_of("0123456789abcdef") == std::string::npos
                       && digits.find_first_not_of('0') != std::string::npos;
    return valid ? "GPU-" + digits : "";
}

inline bool isUnmarkedApu(const GpuInfo& info)
{
    return info.name.str().find("MI300A") != std::string::npos || amdDeviceAt(info.pci.str()).isMi300a();
}

inline GpuStatus readStatus(const GpuInfo& info)
{
    return amdDeviceAt(info.pci.str()).status();
}

} // namespace probe
