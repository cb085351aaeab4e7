#include "history/sizing.h"

#include "core/tr.h"
#include "script/request.h"

#include <QLocale>

#include <cmath>

namespace outrigger::history {
namespace {

using namespace std::chrono_literals;

constexpr double headroom = 1.25;
/// A request is worth changing if this fraction of it, or less, would be enough.
constexpr double worthwhile = 0.75;
constexpr Seconds timeStep = 15min;

qint64 roundUp(double value, qint64 step)
{
    return std::max<qint64>(qint64(std::ceil(value / double(step))), 1) * step;
}

bool forbids(const sites::Profile& site, const QString& option)
{
    return std::ranges::any_of(site.rules, [&](const sites::Rule& rule) {
        return rule.option == option && rule.must == sites::Rule::Must::BeAbsent && rule.pattern.isEmpty();
    });
}

} // namespace

RightSize RightSize::of(const Record& record, const sites::Profile& site)
{
    const slurm::Job& job = record.job;
    RightSize size;
    // A job that resumes from checkpoints needs the time of all its attempts together.
    const std::optional<Seconds> used = job.totalTimeUsed();
    if (job.phase() != slurm::Phase::Done || !used)
        return size;
    const Seconds time(roundUp(double(used->count()) * headroom, timeStep.count()));
    if (job.timeLimit && double(time.count()) <= double(job.timeLimit->count()) * worthwhile)
        size.time = time;

    const bool comesWithGpus = site.gpuPack && job.gpus > 0;
    if (*used < shortestMeasured || comesWithGpus || site.billsWholeNodes(job.partition))
        return size;
    if (record.memoryShare()) {
        const qint64 memory = roundUp(double(*record.usage.peakMemory) * headroom, GiB);
        if (double(memory) <= double(*record.memoryPerNode()) * worthwhile)
            size.memoryPerNode = memory;
    }
    if (const std::optional<double> share = record.cpuShare()) {
        const double busy = std::max(*share * *job.cpus, record.usage.peakCpus.value_or(0));
        const int cpus = int(roundUp(busy * headroom, std::max(job.nodes.value_or(1), 1)));
        if (cpus <= *job.cpus * worthwhile)
            size.cpus = cpus;
    }
    return size;
}

QString RightSize::describe() const
{
    QStringList parts;
    if (time)
        parts.append(formatDuration(*time));
    if (cpus)
        parts.append(*cpus == 1 ? Tr::tr("1 CPU") : Tr::tr("%n CPUs", nullptr, *cpus));
    if (memoryPerNode)
        parts.append(Tr::tr("%1 on each node").arg(formatSize(*memoryPerNode)));
    return QLocale().createSeparatedList(parts);
}

Rerun RightSize::applyTo(Rerun rerun, const Record& record, const sites::Profile& site) const
{
    const script::Request request = script::Request::of(rerun.effective());
    const int nodes = std::max(record.job.nodes.value_or(1), 1);
    qint64 totalCpus = record.job.cpus.value_or(1);
    if (time)
        rerun.setOption("time", toSlurmDuration(*time));
    if (cpus && request.cpusPerTask) {
        const qint64 tasks = std::max<qint64>(request.totalTasks(), 1);
        totalCpus = roundUp(*cpus, tasks);
        rerun.setOption("cpus-per-task", QByteArray::number(totalCpus / tasks));
    }
    // Memory that is requested per CPU would otherwise shrink with the CPU count.
    const bool losesMemory = totalCpus < record.job.cpus && !request.memoryPerNode && !request.memoryPerGpu;
    if (memoryPerNode || (losesMemory && record.memoryPerNode()))
        requestMemory(rerun, memoryPerNode ? *memoryPerNode : *record.memoryPerNode(), totalCpus / nodes, site);
    return rerun;
}

void requestMemory(Rerun& rerun, qint64 bytes, qint64 cpusPerNode, const sites::Profile& site)
{
    const script::Request request = script::Request::of(rerun.effective());
    const auto ask = [&](const QByteArray& option, qint64 parts) {
        const qint64 each = bytes / std::max<qint64>(parts, 1);
        rerun.setOption(option, script::toSizeValue(roundUp(double(each), MiB)));
    };
    if (request.memoryPerGpu)
        ask("mem-per-gpu", request.gpusOnNode(request.leastNodes()));
    else if (request.memoryPerCpu || (!request.memoryPerNode && forbids(site, "mem")))
        ask("mem-per-cpu", cpusPerNode);
    else
        ask("mem", 1);
}

} // namespace outrigger::history
