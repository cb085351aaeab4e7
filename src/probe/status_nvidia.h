// Reads an NVIDIA GPU's status from NVML. That comes with the driver, and toolkits often lack its header, so its
// functions are found by name.
#pragma once

#include "host.h"

#include <dlfcn.h>

namespace probe {

class NvidiaDevice
{
public:
    explicit NvidiaDevice(const std::string& pci)
    {
        static const bool isStarted = call("nvmlInit_v2") == 0;
        if (!isStarted || call("nvmlDeviceGetHandleByPciBusId_v2", pci.c_str(), &m_device) != 0)
            m_device = nullptr;
    }

    // For a MIG slice NVML describes the whole card, whose other slices belong to other jobs.
    [[nodiscard]] GpuStatus status(bool isSlice) const
    {
        GpuStatus status;
        if (m_device == nullptr)
            return status;
        constexpr int sinceDriverLoad = 0;
        const Maybe<u64> corrected = ask<u64>("nvmlDeviceGetTotalEccErrors", 0, sinceDriverLoad);
        const Maybe<u64> uncorrected = ask<u64>("nvmlDeviceGetTotalEccErrors", 1, sinceDriverLoad);
        if (corrected && uncorrected)
            status.ecc = EccCounts{*corrected, *uncorrected};
        status.temperature = ask<u32>("nvmlDeviceGetTemperature", 0);
        status.slowdownTemperature = ask<u32>("nvmlDeviceGetTemperatureThreshold", 1);
        status.linkWidth = ask<u32>("nvmlDeviceGetCurrPcieLinkWidth");
        status.fullLinkWidth = ask<u32>("nvmlDeviceGetMaxPcieLinkWidth");
        if (const Maybe<u64> reasons = ask<u64>("nvmlDeviceGetCurrentClocksThrottleReasons"))
            status.throttle = throttleOf(*reasons);
        readRetiredPages(status);
        if (!isSlice)
            readUse(status);
        return status;
    }

private:
    // Returns NVML's status, which is 0 for success.
    template <typename... Arguments>
    static int call(const char* name, Arguments... arguments)
    {
        static void* const library = dlopen("libnvidia-ml.so.1", RTLD_NOW);
        void* const function = library != nullptr ? dlsym(library, name) : nullptr;
        return function != nullptr ? reinterpret_cast<int (*)(Arguments...)>(function)(arguments...) : -1;
    }

    template <typename Number, typename... Arguments>
    Maybe<u64> ask(const char* name, Arguments... arguments) const
    {
        Number answer = 0;
        return call(name, m_device, arguments..., &answer) == 0 ? Maybe<u64>(answer) : Maybe<u64>();
    }

    static Throttle throttleOf(u64 reasons)
    {
        if ((reasons & 0x60U) != 0)
            return Throttle::Heat;
        if ((reasons & 0x80U) != 0)
            return Throttle::PowerBrake;
        return (reasons & 0x8U) != 0 ? Throttle::Hardware : Throttle::None;
    }

    // From Ampere on, GPUs replace rows of memory and retire no pages.
    void readRetiredPages(GpuStatus& status) const
    {
        u32 corrected = 0;
        u32 uncorrected = 0;
        u32 isPending = 0;
        u32 hasFailed = 0;
        if (call("nvmlDeviceGetRemappedRows", m_device, &corrected, &uncorrected, &isPending, &hasFailed) != 0) {
            const Maybe<u64> pending = ask<u32>("nvmlDeviceGetRetiredPagesPendingStatus");
            if (!pending)
                return;
            isPending = static_cast<u32>(*pending);
            // With no room for their addresses, these calls give only the counts.
            call("nvmlDeviceGetRetiredPages", m_device, 0, &corrected, static_cast<u64*>(nullptr));
            call("nvmlDeviceGetRetiredPages", m_device, 1, &uncorrected, static_cast<u64*>(nullptr));
        }
        status.retiredPages = u64{corrected} + uncorrected;
        status.isRetirementPending = isPending != 0;
        status.hasRetirementFailed = hasFailed != 0;
    }

    void readUse(GpuStatus& status) const
    {
        struct Memory
        {
            u32 version = sizeof(Memory) | 2U << 24U;
            u64 total = 0;
            u64 reserved = 0;
            u64 free = 0;
            u64 used = 0;
        } memory;
        if (call("nvmlDeviceGetMemoryInfo_v2", m_device, &memory) == 0)
            status.usedBytes = memory.total - std::min(memory.total, memory.reserved + memory.free);
        std::array<u32, 2> use{};
        if (call("nvmlDeviceGetUtilizationRates", m_device, use.data()) == 0)
            status.busyPercent = use[0];

        struct Entry
        {
            u32 id;
            u64 bytes;
            std::array<u32, 2> migIds;
        };
        std::vector<Entry> entries(256);
        auto count = static_cast<u32>(entries.size());
        if (call("nvmlDeviceGetComputeRunningProcesses_v2", m_device, &count, entries.data()) != 0)
            return;
        entries.resize(count);
        for (const Entry& entry : entries)
            noteProcess(status, static_cast<int>(entry.id), entry.bytes == ~0ULL ? 0 : entry.bytes);
    }

    void* m_device = nullptr;
};

} // namespace probe
