// The one function of the stand-in runtime that depends on ROCm's release, so the test compiles it with ROCm's headers.
#include <cstdio>
#include <cstdlib>
#include <hip/hip_runtime_api.h>

extern "C" const char* interpretedArch();

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int /*gpu*/)
{
    *properties = {};
    const char* name = std::getenv("INTERPRETER_NAME");
    std::snprintf(properties->name, sizeof(properties->name), "%s", name != nullptr ? name : "Interpreted GPU");
    std::snprintf(properties->gcnArchName, sizeof(properties->gcnArchName), "%s:xnack-", interpretedArch());
    properties->multiProcessorCount = 3;
    properties->totalGlobalMem = 1U << 20U;
    return hipSuccess;
}
