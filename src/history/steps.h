#pragma once

#include "history/record.h"

namespace outrigger::history {

/// What accounting measured of one step of a job. Sizes are bytes, and 0 if they were not measured.
struct Step
{
    std::optional<qint64> startTime;
    std::optional<qint64> endTime;
    QString nodeList;
    std::optional<Seconds> cpuTime;        ///< Counted as its processes ended.
    std::optional<Seconds> sampledCpuTime; ///< Read while they ran.
    qint64 memory = 0;                     ///< On one node.
    qint64 gpuMemory = 0;
    std::optional<int> gpuPercent; ///< Added up over its GPUs.
    bool holdsNoProgram = false;   ///< Slurm's own step, which only takes in stray processes.
};

/// Works out the attempt's usage. Steps that ran side by side add up, and a figure that contradicts another, or that
/// lacks a step, is unknown.
void addSteps(const QList<Step>& steps, Record& record);

} // namespace outrigger::history
