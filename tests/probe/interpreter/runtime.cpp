// Stands in for the HIP runtime, through LD_PRELOAD. These variables describe the machine:
//   INTERPRETER_LISTING          the program's listing
//   INTERPRETER_GPUS, _UNITS     how many GPUs there are, and how many of each one's three units get work
//   INTERPRETER_FREE             the bytes of free memory
//   INTERPRETER_STUCK_OPERANDS   bits that are stuck in the second unit's matrix arithmetic, as a mask
//   INTERPRETER_STUCK_RESULTS
//   INTERPRETER_RESETS           the second GPU has an uncorrectable error this many times. That adds a line to
//   INTERPRETER_COUNTERS         this file, and ends every process that has a GPU open
#include "program.h"

#include <cstdio>
#include <cstring>
#include <fstream>
#include <unistd.h>

namespace {

using namespace interpreter;

struct Size
{
    u32 x = 0;
    u32 y = 0;
    u32 z = 0;
};

std::string setting(const std::string& name)
{
    const char* value = std::getenv(("INTERPRETER_" + name).c_str());
    return value != nullptr ? value : "";
}

u64 numberSetting(const std::string& name, u64 usual)
{
    return setting(name).empty() ? usual : std::stoull(setting(name), nullptr, 0);
}

Program& program()
{
    static Program loaded(setting("LISTING"));
    return loaded;
}

std::map<const void*, std::string>& kernelNames()
{
    static std::map<const void*, std::string> names;
    return names;
}

u64 resetsSoFar()
{
    u64 count = 0;
    std::ifstream file(setting("COUNTERS"));
    for (std::string line; std::getline(file, line);)
        count += line.starts_with("de:") ? 1 : 0;
    return count;
}

int selectedGpu = 0;
const u64 resetsAtStart = resetsSoFar();
std::array<Size, 2> pushedSizes;

// AMD's driver resets linked GPUs together.
void sufferResets(const std::string& kernel)
{
    if (selectedGpu == 1 && resetsSoFar() < numberSetting("RESETS", 0) && kernel.find("Integer") != std::string::npos)
        std::ofstream(setting("COUNTERS"), std::ios::app) << "de: 1\n";
    if (resetsSoFar() != resetsAtStart)
        _exit(1);
}

} // namespace

extern "C" {

const char* interpretedArch()
{
    return program().arch().c_str();
}

int hipLaunchKernel(const void* function, Size grid, Size block, void** arguments, size_t, void*)
{
    const std::string& kernel = kernelNames().at(function);
    sufferResets(kernel);
    const auto number = [](const char* name, u64 usual) { return static_cast<u32>(numberSetting(name, usual)); };
    program().run(
        kernel,
        {grid.x, block.x, arguments, number("UNITS", 3), {number("STUCK_OPERANDS", 0), number("STUCK_RESULTS", 0)}});
    return 0;
}

void* __hipRegisterFatBinary(const void*)
{
    return &pushedSizes;
}

void __hipUnregisterFatBinary(void*) {}

void __hipRegisterFunction(void*, const void* function, char*, const char* name)
{
    kernelNames()[function] = name;
}

int __hipPushCallConfiguration(Size grid, Size block)
{
    pushedSizes = {grid, block};
    return 0;
}

int __hipPopCallConfiguration(Size* grid, Size* block, size_t* sharedBytes, void** stream)
{
    *grid = pushedSizes[0];
    *block = pushedSizes[1];
    *sharedBytes = 0;
    *stream = nullptr;
    return 0;
}

int hipGetDeviceCount(int* count)
{
    *count = static_cast<int>(numberSetting("GPUS", 1));
    return 0;
}

int hipSetDevice(int gpu)
{
    selectedGpu = gpu;
    return 0;
}

int hipDeviceGetPCIBusId(char* text, int length, int gpu)
{
    return std::snprintf(text, length, "0000:C%d:00.0", gpu) > 0 ? 0 : 1;
}

int hipDeviceGetUuid(char* digits, int gpu)
{
    std::memcpy(digits, std::to_string(1000'0000'0000'0000 + gpu).c_str(), 16);
    return 0;
}

int hipDeviceCanAccessPeer(int* isPossible, int, int)
{
    *isPossible = 0;
    return 0;
}

int hipDeviceSynchronize()
{
    return 0;
}

int hipGetLastError()
{
    return 0;
}

int hipMemGetInfo(size_t* free, size_t* total)
{
    *free = *total = numberSetting("FREE", 1U << 20U);
    return 0;
}

int hipMalloc(void** block, size_t bytes)
{
    *block = allocate(bytes);
    return 0;
}

int hipFree(void* block)
{
    release(block);
    return 0;
}

int hipMemcpy(void* to, const void* from, size_t bytes)
{
    std::memcpy(to, from, bytes);
    return 0;
}

int hipMemcpyPeer(void* to, int, const void* from, int, size_t bytes)
{
    return hipMemcpy(to, from, bytes);
}

} // extern "C"
