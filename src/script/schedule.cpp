#include "script/schedule.h"

namespace outrigger::script {
namespace {

const slurm::Partition* partitionOf(const Request& request, const Target& target)
{
    return target.facts ? target.facts->partition(QString::fromUtf8(request.partitions.value(0))) : nullptr;
}

} // namespace

std::optional<Seconds> timeLimitOf(const Request& request, const Target& target)
{
    const slurm::Partition* partition = partitionOf(request, target);
    if (!partition)
        return request.time;
    const Seconds limit = request.time.value_or(partition->defaultTime.value_or(partition->maxTime));
    return limit == unlimitedTime ? partition->maxTime : limit;
}

std::optional<MaintenanceClash> maintenanceClash(const Script& script, const Target& target, const QDateTime& now)
{
    // The margin leaves time to press Submit, and for the scheduler to start the job.
    constexpr Seconds margin = std::chrono::minutes(10);
    const Request request = Request::of(script);
    const slurm::Partition* partition = partitionOf(request, target);
    if (!partition || script.find("reservation"))
        return std::nullopt;
    std::optional<MaintenanceClash> first;
    for (const slurm::Maintenance& maintenance : target.facts->maintenance) {
        const Seconds left(now.secsTo(maintenance.start));
        const bool leavesEnoughNodes = (partition->nodes - maintenance.nodes).size() >= request.leastNodes();
        if (maintenance.end <= now || left >= timeLimitOf(request, target) || leavesEnoughNodes
            || !partition->nodes.intersects(maintenance.nodes)
            || (first && first->maintenance.start < maintenance.start))
            continue;
        const Seconds usable = (left - margin) / std::chrono::minutes(5) * std::chrono::minutes(5);
        first = {maintenance, usable > Seconds(0) ? std::optional(usable) : std::nullopt};
    }
    return first;
}

} // namespace outrigger::script
