#pragma once

#include "history/record.h"

namespace outrigger::history {

/// What accounting measured of one step of a job. Sizes are bytes, and 0 if they were not measured.
struct Step
{
    std::optional<qint64> startTime;
    std::optional<qint64> endTime;
    QString nodeList;
    std::optional<Seconds> cpuTime;        ///< Slurm counts this when the step's processes end.
    std::optional<Seconds> sampledCpuTime; ///< Slurm samples this while the processes run.
    qint64 memory = 0;                     ///< On one node.
    qint64 gpuMemory = 0;
    std::optional<int> gpuPercent; ///< The sum over the step's GPUs.
    bool holdsNoProgram = false;   ///< True for Slurm's own step, which only collects stray processes.
};

/// Works out the attempt's usage. Steps that ran side by side add up, and a figure that contradicts another, or that
/// lacks a step, is unknown.
void addSteps(const QList<Step>& steps, Record& record);

} // namespace outrigger::history
