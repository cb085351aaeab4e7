#pragma once

#include "core/duration.h"
#include "slurm/job.h"
#include "store/store.h"

namespace outrigger::gpuuse {

/// What sampling saw of one job's GPUs. It says nothing about the time when nobody sampled.
struct Summary
{
    bool operator==(const Summary&) const = default;

    /// The mean in per cent, over all GPUs and readings.
    std::optional<double> meanUtilisation() const;
    Seconds timeSampled() const { return Seconds(qRound64(seconds)); }
    /// Returns text such as "Mean utilisation 63%, peak memory 41 GiB of 64 GiB, over 12 min sampled".
    QString inWords() const;

    double seconds = 0;
    double utilisationSum = 0;
    qint64 utilisationCount = 0;
    std::optional<qint64> peakMemory;  ///< Bytes, on the fullest GPU.
    std::optional<qint64> memoryTotal; ///< The total memory of the fullest GPU.
    int gpus = 0;                      ///< How many GPUs were read.
    int idleGpus = 0;                  ///< How many of them were idle in every reading.
    /// The readings are recordings from the lab. Label them so wherever they are shown.
    bool isReplayed = false;
};

/// Merges the summaries of two periods of sampling one job.
Summary combined(const Summary& earlier, const Summary& later);

/// Empty if the job was never sampled.
Task<Result<std::optional<Summary>>> loadSummary(store::Store& store, qint64 cluster, const slurm::Job& job);
Task<Result<>> saveSummary(store::Store& store, qint64 cluster, const slurm::Job& job, Summary summary);

} // namespace outrigger::gpuuse
