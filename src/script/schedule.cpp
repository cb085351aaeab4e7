#include "script/schedule.h"

#include "script/request.h"

namespace outrigger::script {
namespace {

const slurm::Partition* partitionOf(const Request& request, const Target& target)
{
    return target.facts ? target.facts->partition(QString::fromUtf8(request.partitions.value(0))) : nullptr;
}

Seconds timeLimitOf(const Request& request, const slurm::Partition* partition)
{
    if (!partition)
        return request.time.value_or(unlimitedTime);
    const Seconds limit = request.time.value_or(partition->defaultTime.value_or(partition->maxTime));
    return limit == unlimitedTime ? partition->maxTime : limit;
}

} // namespace

std::optional<GpuHours> gpuHoursOf(const Script& script, const Target& target)
{
    const Request first = Request::of(script);
    GpuHours total;
    for (int part = 0; part < script.partCount(); ++part) {
        Request request = Request::of(script, part);
        request.time = request.time ? request.time : first.time;
        const slurm::Partition* partition = partitionOf(request, target);
        const Seconds limit = timeLimitOf(request, partition);
        if (limit == unlimitedTime)
            return std::nullopt;
        double gpus = double(request.totalGpus());
        if (partition && (request.exclusive || target.profile.billsWholeNodes(partition->name))) {
            for (const slurm::NodeKind& kind : partition->nodeKinds)
                gpus = std::max(gpus, double(slurm::countGpus(kind.gpus)) * request.leastNodes());
            total.wholeNodes = total.wholeNodes || gpus > double(request.totalGpus());
        }
        total.hours += gpus * double(limit.count()) / 3600 * double(request.array ? request.array->tasks : 1);
    }
    return total;
}

std::optional<MaintenanceClash> maintenanceClash(const Script& script, const Target& target, const QDateTime& now)
{
    // Time to press Submit, and for the scheduler to get round to the job.
    constexpr Seconds margin = std::chrono::minutes(10);
    const Request request = Request::of(script);
    const slurm::Partition* partition = partitionOf(request, target);
    if (!partition || script.find("reservation"))
        return std::nullopt;
    std::optional<MaintenanceClash> first;
    for (const slurm::Maintenance& maintenance : target.facts->maintenance) {
        const Seconds left(now.secsTo(maintenance.start));
        const bool leavesEnoughNodes = (partition->nodes - maintenance.nodes).size() >= request.leastNodes();
        if (maintenance.end <= now || left >= timeLimitOf(request, partition) || leavesEnoughNodes
            || !partition->nodes.intersects(maintenance.nodes)
            || (first && first->maintenance.start < maintenance.start))
            continue;
        const Seconds usable = (left - margin) / std::chrono::minutes(5) * std::chrono::minutes(5);
        first = {maintenance, usable > Seconds(0) ? std::optional(usable) : std::nullopt};
    }
    return first;
}

} // namespace outrigger::script
