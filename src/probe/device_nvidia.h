// What is particular to NVIDIA GPUs.
#pragma once

#include "findings.h"
#include "matrix_layout.h"
#include "status_nvidia.h"
#include "warp_group.h"

#include <cuda_runtime.h>

// Later GPUs still run Volta's instruction, so defining this as 700 tests that path without a V100.
#if !defined(PROBE_CUDA_ARCH) && defined(__CUDA_ARCH__)
#define PROBE_CUDA_ARCH __CUDA_ARCH__
#endif

namespace probe {

#if defined(__CUDA_ARCH_FEAT_SM90_ALL)
constexpr Family compiledFamily = Family::Hopper;
#elif PROBE_CUDA_ARCH >= 890 && __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1204
constexpr Family compiledFamily = Family::Ada;
#elif !defined(PROBE_CUDA_ARCH) || PROBE_CUDA_ARCH >= 800
constexpr Family compiledFamily = Family::Ampere;
#elif PROBE_CUDA_ARCH >= 750
constexpr Family compiledFamily = Family::Turing;
#elif PROBE_CUDA_ARCH >= 700
constexpr Family compiledFamily = Family::Volta;
#else
#error "The probe needs sm_70 or later."
#endif

constexpr const char* vendorName = "nvidia";
constexpr u32 waveLanes = 32;
constexpr std::array matrixFamilies{Family::Volta, Family::Turing, Family::Ampere, Family::Ada, Family::Hopper};

__device__ inline u32 hardwareUnit()
{
    u32 unit = 0;
    asm volatile("mov.u32 %0, %%smid;" : "=r"(unit));
    return unit;
}

__device__ inline u32 shuffle(u32 value, u32 fromLane)
{
    return __shfl_sync(~0U, value, static_cast<int>(fromLane));
}

__device__ inline u32 multiplyAddHalves(u32 a, u32 b, u32 c)
{
    using Half = unsigned short;
    Half result = 0;
    asm("fma.rn.f16 %0, %1, %2, %3;" : "=h"(result) : "h"(Half(a)), "h"(Half(b)), "h"(Half(c)));
    return result;
}

#define PROBE_MMA(types, constraint)                                                                                   \
    asm volatile("mma.sync.aligned." types " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"                    \
                 : constraint(d[0]), constraint(d[1]), constraint(d[2]), constraint(d[3])                              \
                 : "r"(a.word[0]), "r"(a.word[1]), "r"(a.word[2]), "r"(a.word[3]), "r"(b.word[0]), "r"(b.word[1]))

template <Family family, Format format, typename A, typename B, typename Sum>
__device__ inline void multiplyAccumulate(const A& a, const B& b, Sum* d)
{
    if constexpr (family == Family::Volta) {
        asm volatile("mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 {%0,%1,%2,%3,%4,%5,%6,%7}, {%8,%9}, {%10,%11}, "
                     "{%0,%1,%2,%3,%4,%5,%6,%7};"
                     : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]), "+f"(d[4]), "+f"(d[5]), "+f"(d[6]), "+f"(d[7])
                     : "r"(a.word[0]), "r"(a.word[1]), "r"(b.word[0]), "r"(b.word[1]));
    } else if constexpr (family == Family::Turing) {
        asm volatile("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
                     : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
                     : "r"(a.word[0]), "r"(a.word[1]), "r"(b.word[0]));
    } else if constexpr (format == Format::Fp16) {
        PROBE_MMA("m16n8k16.row.col.f32.f16.f16.f32", "+f");
    } else if constexpr (format == Format::Bf16) {
        PROBE_MMA("m16n8k16.row.col.f32.bf16.bf16.f32", "+f");
    } else if constexpr (format == Format::Tf32) {
        PROBE_MMA("m16n8k8.row.col.f32.tf32.tf32.f32", "+f");
    } else if constexpr (format == Format::Int8) {
        PROBE_MMA("m16n8k32.row.col.s32.s8.s8.s32", "+r");
    } else if constexpr (format == Format::Fp8) {
        PROBE_MMA("m16n8k32.row.col.f32.e4m3.e4m3.f32", "+f");
    } else {
        asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};"
                     : "+d"(d[0]), "+d"(d[1])
                     : "d"(bitCast<double>(a)), "d"(bitCast<double>(b)));
    }
}

inline std::string archOf(const cudaDeviceProp& properties)
{
    return "sm_" + std::to_string(properties.major) + std::to_string(properties.minor);
}

// Formats the UUID as nvidia-smi does.
inline std::string uuidOf(int /*index*/, const cudaDeviceProp& properties)
{
    std::string text = "GPU";
    for (int index = 0; index < 16; ++index) {
        if (index == 0 || index == 4 || index == 6 || index == 8 || index == 10)
            text += '-';
        const auto byte = static_cast<unsigned char>(properties.uuid.bytes[index]);
        text += "0123456789abcdef"[byte / 16];
        text += "0123456789abcdef"[byte % 16];
    }
    return text;
}

inline bool isUnmarkedApu(const GpuInfo& /*info*/)
{
    return false;
}

inline GpuStatus readStatus(const GpuInfo& info)
{
    return NvidiaDevice(info.pci.str()).status(info.name.str().find("MIG") != std::string::npos);
}

} // namespace probe
