#include "script/request.h"

namespace outrigger::script {
namespace {

qint64 divideUp(qint64 total, qint64 parts)
{
    return (total + parts - 1) / parts;
}

/// Multiplies with a cap, so that an absurd request stays huge and never overflows.
qint64 product(qint64 one, qint64 other)
{
    constexpr double largest = 1e18;
    return double(one) * double(other) > largest ? qint64(largest) : one * other;
}

GpuRequest gpuRequestOf(const Script& script, int part)
{
    using enum GpuRequest::Per;
    for (const auto& [name, per] : {std::pair{"gres", Node},
                                    {"gpus-per-node", Node},
                                    {"gpus", Job},
                                    {"gpus-per-task", Task},
                                    {"gpus-per-socket", Socket}}) {
        const auto resources = resourcesValue(*findOption(name), script.value(name, part));
        for (const Resource& resource : resources.value_or(QList<Resource>())) {
            if (resource.name == "gpu")
                return {resource.type, resource.count, per, name};
        }
    }
    // Sites' samples leave the count open, as in gpu:a100:<N>. Filling it in must not lose the type.
    static const QRegularExpression openCount(R"((?:^|,)gpu:(\w[\w.+-]*):[<\[{])");
    return {openCount.match(QString::fromUtf8(script.value("gres", part))).captured(1).toUtf8()};
}

} // namespace

Request Request::of(const Script& script, int part)
{
    const auto value = [&](QByteArrayView name) { return script.value(name, part); };
    Request request{.partitions = value("partition").split(','),
                    .account = value("account"),
                    .qos = value("qos"),
                    .time = timeValue(value("time")),
                    .nodes = nodesValue(value("nodes")),
                    .tasks = countValue(value("ntasks")),
                    .tasksPerNode = countValue(value("ntasks-per-node")),
                    .cpusPerTask = countValue(value("cpus-per-task")),
                    .cpusPerGpu = countValue(value("cpus-per-gpu")),
                    .memoryPerNode = sizeValue(value("mem")),
                    .memoryPerCpu = sizeValue(value("mem-per-cpu")),
                    .memoryPerGpu = sizeValue(value("mem-per-gpu")),
                    .gpus = gpuRequestOf(script, part),
                    .exclusive = script.find("exclusive", part) && value("exclusive").isEmpty()};
    request.partitions.removeAll(QByteArray());
    if (!value("array").isEmpty())
        request.array = arrayValue(value("array"));
    return request;
}

qint64 Request::totalTasks() const
{
    return tasks ? *tasks : product(leastNodes(), tasksPerNode.value_or(1));
}

qint64 Request::totalGpus() const
{
    if (gpus.per == GpuRequest::Per::Job)
        return gpus.count;
    return product(gpus.count, gpus.per == GpuRequest::Per::Task ? totalTasks() : leastNodes());
}

qint64 Request::gpusOnNode(int nodeCount) const
{
    if (gpus.per == GpuRequest::Per::Task)
        return product(gpus.count, tasks ? divideUp(*tasks, nodeCount) : tasksPerNode.value_or(1));
    return gpus.per == GpuRequest::Per::Job ? divideUp(gpus.count, nodeCount) : gpus.count;
}

qint64 Request::cpusOnNode(int nodeCount) const
{
    if (cpusPerGpu)
        return product(*cpusPerGpu, gpusOnNode(nodeCount));
    return product(cpusPerTask.value_or(1), tasks ? divideUp(*tasks, nodeCount) : tasksPerNode.value_or(1));
}

qint64 Request::memoryOnNode(int nodeCount) const
{
    if (memoryPerCpu)
        return product(*memoryPerCpu, cpusOnNode(nodeCount));
    return memoryPerGpu ? product(*memoryPerGpu, gpusOnNode(nodeCount)) : memoryPerNode.value_or(0);
}

} // namespace outrigger::script
