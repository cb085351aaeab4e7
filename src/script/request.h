#pragma once

#include "script/script.h"
#include "script/values.h"

namespace outrigger::script {

struct GpuRequest
{
    enum class Per { Job, Node, Task, Socket };

    QByteArray type; ///< Empty if any GPU type will do.
    int count = 0;
    Per per = Per::Node;
    QByteArray option; ///< The long name of the option that asks for the GPUs. Empty if none does.
};

/// What one part of a job asks for. What the script leaves to the cluster, or gets wrong, is empty.
struct Request
{
    static Request of(const Script& script, int part = 0);

    int leastNodes() const { return std::max(nodes.value_or(1), 1); }
    qint64 totalTasks() const;
    qint64 totalGpus() const;
    /// These return what the busiest node must hold if the job is spread over `nodeCount` nodes.
    qint64 gpusOnNode(int nodeCount) const;
    qint64 cpusOnNode(int nodeCount) const;
    qint64 memoryOnNode(int nodeCount) const;

    QByteArrayList partitions;
    QByteArray account;
    QByteArray qos;
    std::optional<Seconds> time;
    std::optional<int> nodes;
    std::optional<int> tasks;
    std::optional<int> tasksPerNode;
    std::optional<int> cpusPerTask;
    std::optional<int> cpusPerGpu;
    std::optional<qint64> memoryPerNode;
    std::optional<qint64> memoryPerCpu;
    std::optional<qint64> memoryPerGpu;
    GpuRequest gpus;
    std::optional<ArrayRange> array;
    bool exclusive = false;
};

} // namespace outrigger::script
