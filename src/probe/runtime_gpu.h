// The runtime on a real GPU, written in HIP.
#pragma once

#include "findings.h"

#if defined(__HIP__)
#include "device_amd.h"
#else
#include "cuda_mapping.h"
#include "device_nvidia.h"
#endif

#include <cctype>
#include <vector>

#define PROBE_KERNEL __global__ __launch_bounds__(256)
#define PROBE_DEVICE __device__ inline
#define PROBE_BLOCK_SHARED __shared__
#define PROBE_UNROLL _Pragma("unroll")
#define PROBE_ROLLED _Pragma("unroll 1")

namespace probe {

constexpr bool emulated = false;
constexpr u32 blockThreads = 256;

PROBE_DEVICE u32 threadInBlock()
{
    return threadIdx.x;
}

PROBE_DEVICE u32 blockInGrid()
{
    return blockIdx.x;
}

PROBE_DEVICE u32 blocksInGrid()
{
    return gridDim.x;
}

PROBE_DEVICE void syncBlock()
{
    __syncthreads();
}

// Ends by itself after some minutes, in case the driver cannot stop it when its process is killed.
PROBE_DEVICE void spin()
{
    const long long start = clock64();
    while (clock64() - start < (1LL << 39U)) {
    }
}

inline void require(hipError_t status)
{
    if (status == hipSuccess)
        return;
    static_cast<void>(hipGetLastError()); // Otherwise the next launch would report it again.
    Cause cause = Cause::RuntimeError;
    if (status == hipErrorOutOfMemory)
        cause = Cause::OutOfMemory;
    if (status == hipErrorECCNotCorrectable)
        cause = Cause::EccUncorrected;
    throw GpuError{cause, hipGetErrorString(status)};
}

inline int countGpus()
{
    int count = 0;
    require(hipGetDeviceCount(&count));
    return count;
}

inline void selectGpu(int index)
{
    require(hipSetDevice(index));
}

inline GpuInfo describeGpu(int index)
{
    hipDeviceProp_t properties{};
    require(hipGetDeviceProperties(&properties, index));
    std::array<char, 32> pci{};
    require(hipDeviceGetPCIBusId(pci.data(), static_cast<int>(pci.size()), index));
    for (char& character : pci)
        character = static_cast<char>(std::tolower(character));
    GpuInfo info;
    info.name = Text(properties.name);
    info.vendor = Text(vendorName);
    info.arch = Text(archOf(properties));
    info.uuid = Text(uuidOf(index, properties));
    info.pci = Text(pci.data());
    info.units = properties.multiProcessorCount;
    info.memoryBytes = properties.totalGlobalMem;
    info.sharesHostMemory = properties.integrated != 0 || isUnmarkedApu(info);
    return info;
}

inline size_t freeMemory()
{
    size_t available = 0;
    size_t total = 0;
    require(hipMemGetInfo(&available, &total));
    return available;
}

inline void* allocate(size_t bytes)
{
    void* memory = nullptr;
    require(hipMalloc(&memory, bytes));
    return memory;
}

inline void release(void* memory)
{
    static_cast<void>(hipFree(memory));
}

inline void copyBytes(void* to, const void* from, size_t bytes)
{
    require(hipMemcpy(to, from, bytes, hipMemcpyDefault));
    require(hipDeviceSynchronize());
}

// Without peer access, copies between the two GPUs would go through the host. The call fails if access is already on.
inline void linkToPeer(int gpu, int peer)
{
    int possible = 0;
    require(hipDeviceCanAccessPeer(&possible, gpu, peer));
    if (possible != 0 && hipDeviceEnablePeerAccess(peer, 0) != hipSuccess)
        static_cast<void>(hipGetLastError());
}

inline void copyBetweenGpus(void* to, int toGpu, const void* from, int fromGpu, size_t bytes)
{
    require(hipMemcpyPeer(to, toGpu, from, fromGpu, bytes));
    require(hipDeviceSynchronize());
}

// Returns when the kernel has finished.
template <typename... Parameters, typename... Arguments>
void launch(void (*kernel)(Parameters...), u32 blocks, Arguments... arguments)
{
    kernel<<<blocks, blockThreads>>>(arguments...);
    require(hipGetLastError());
    require(hipDeviceSynchronize());
}

} // namespace probe
