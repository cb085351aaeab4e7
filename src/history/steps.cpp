#include "history/steps.h"

#include "core/hostlist.h"

#include <QHash>

namespace outrigger::history {
namespace {

/// The highest sum of amounts that were held at one time.
class Peak
{
public:
    void add(const Step& step, double amount)
    {
        // A step that starts in the second in which another ends comes after it.
        const qint64 start = step.startTime.value_or(0);
        m_changes.emplace_back(start, amount);
        if (step.endTime)
            m_changes.emplace_back(std::max(*step.endTime, start + 1), -amount);
    }

    double highest() const
    {
        auto changes = m_changes;
        std::ranges::sort(changes);
        double held = 0;
        double most = 0;
        for (const auto& change : changes)
            most = std::max(most, held += change.second);
        return most;
    }

private:
    std::vector<std::pair<qint64, double>> m_changes;
};

Seconds lengthOf(const Step& step)
{
    return Seconds(step.startTime && step.endTime ? *step.endTime - *step.startTime : 0);
}

std::optional<qint64> peakMemoryOf(const QList<Step>& steps, const slurm::Job& job)
{
    QHash<QString, Peak> byNode;
    for (const Step& step : steps) {
        if (step.memory <= 0 && !step.holdsNoProgram && lengthOf(step) >= shortestMeasured)
            return std::nullopt;
        const QStringList nodes = job.nodes == 1 ? QStringList() : expandHostList(step.nodeList).valueOr({});
        for (const QString& node : nodes.isEmpty() ? QStringList(QString()) : nodes)
            byNode[node].add(step, double(step.memory));
    }
    double most = 0;
    for (const Peak& peak : std::as_const(byNode))
        most = std::max(most, peak.highest());
    constexpr double beyondAnyNode = 1e18;
    return most > 0 && most < beyondAnyNode ? std::optional(qint64(most)) : std::nullopt;
}

} // namespace

void addSteps(const QList<Step>& steps, Record& record)
{
    Peak cpus;
    Peak gpuMemory;
    Peak gpuPercent;
    double sampledSeconds = 0;
    bool hasGpuPercent = false;
    for (const Step& step : steps) {
        if (const auto time = std::max(step.cpuTime, step.sampledCpuTime);
            time && lengthOf(step) >= shortestForCpuShare)
            cpus.add(step, double(time->count()) / double(lengthOf(step).count()));
        sampledSeconds += double(step.sampledCpuTime.value_or(Seconds(0)).count());
        gpuMemory.add(step, double(step.gpuMemory));
        gpuPercent.add(step, step.gpuPercent.value_or(0));
        hasGpuPercent = hasGpuPercent || step.gpuPercent;
    }

    Usage& usage = record.usage;
    // TotalCPU misses processes that nothing waited for, such as a killed launcher's workers.
    constexpr double slack = 1.1;
    if (usage.cpuTime && sampledSeconds > double(usage.cpuTime->count()) * slack + double(shortestForCpuShare.count()))
        usage.cpuTime.reset();
    if (usage.cpuTime)
        usage.peakCpus = cpus.highest();
    usage.peakMemory = peakMemoryOf(steps, record.job);
    if (const double bytes = gpuMemory.highest(); bytes > 0 && bytes < double(std::numeric_limits<qint64>::max()))
        usage.gpuMemory = qint64(bytes);
    if (hasGpuPercent && record.job.gpus > 0)
        usage.gpuBusy = std::min(gpuPercent.highest() / 100 / *record.job.gpus, 1.0);
}

} // namespace outrigger::history
