// Lets nvcc compile the HIP calls that the probe makes.
#pragma once

#include <cuda_runtime.h>

#define hipDeviceGetPCIBusId cudaDeviceGetPCIBusId
#define hipDeviceProp_t cudaDeviceProp
#define hipDeviceSynchronize cudaDeviceSynchronize
#define hipDeviceCanAccessPeer cudaDeviceCanAccessPeer
#define hipDeviceEnablePeerAccess cudaDeviceEnablePeerAccess
#define hipError_t cudaError_t
#define hipErrorECCNotCorrectable cudaErrorECCUncorrectable
#define hipErrorOutOfMemory cudaErrorMemoryAllocation
#define hipFree cudaFree
#define hipGetDeviceCount cudaGetDeviceCount
#define hipGetDeviceProperties cudaGetDeviceProperties
#define hipGetErrorString cudaGetErrorString
#define hipGetLastError cudaGetLastError
#define hipMalloc cudaMalloc
#define hipMemcpy cudaMemcpy
#define hipMemcpyDefault cudaMemcpyDefault
#define hipMemcpyPeer cudaMemcpyPeer
#define hipMemGetInfo cudaMemGetInfo
#define hipSetDevice cudaSetDevice
#define hipSuccess cudaSuccess
