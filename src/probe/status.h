// What the driver says about a GPU without running anything on it. Whatever it does not say stays unknown.
#pragma once

#include "numbers.h"
#include "plain_data.h"

namespace probe {

struct EccCounts
{
    u64 corrected = 0;
    u64 uncorrected = 0;
};

struct Process
{
    int id = 0;
    u64 bytes = 0;
    BoundedText<40> name; // Empty where this user cannot see the process.
    BoundedText<40> owner;
};

// These are the slowdowns that a sound GPU never needs. Reaching its power cap is not among them.
enum class Throttle : std::uint8_t { None, Heat, PowerBrake, Hardware };

struct GpuStatus
{
    // Keeps the largest few.
    void addProcess(const Process& process)
    {
        Process carried = process;
        for (int place = 0; place < processCount; ++place) {
            if (carried.bytes > processes.at(place).bytes)
                std::swap(carried, processes.at(place));
        }
        if (processCount < static_cast<int>(processes.size()))
            processes.at(processCount++) = carried;
    }

    Maybe<EccCounts> ecc;
    Maybe<u64> usedBytes;
    Maybe<u64> busyPercent;
    int processCount = 0;
    std::array<Process, 4> processes{}; // Those that are not part of this job.
    bool isUsedByThisJob = false;

    Maybe<Throttle> throttle;
    Maybe<u64> temperature; // In degrees Celsius.
    Maybe<u64> slowdownTemperature;
    Maybe<u64> linkWidth;
    Maybe<u64> fullLinkWidth;
    Maybe<u64> retiredPages;
    bool isRetirementPending = false;
    bool hasRetirementFailed = false;
};

} // namespace probe
