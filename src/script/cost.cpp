#include "script/cost.h"

#include "core/hostlist.h"
#include "core/tr.h"
#include "script/request.h"

#include <QLocale>

#include <cmath>

namespace outrigger::script {
namespace {

/// Works out the cost of one part of a job in one partition. The partition is null if nothing is known of it.
class PartCost
{
public:
    PartCost(const Script& script, int part, const slurm::Partition* partition)
        : m_script(script)
        , m_part(part)
        , m_request(Request::of(script, part))
        , m_partition(partition)
    {
    }

    /// Where several options ask for GPUs, the largest counts.
    double gpusAskedFor() const
    {
        static const QRegularExpression perTask(R"(gres[/:]gpu(?::[A-Za-z][\w.+-]*)?[:=](\d+))");
        const double nodes = mostNodes();
        const double tasks = m_request.tasks ? *m_request.tasks : nodes * m_request.tasksPerNode.value_or(1);
        const double inTres = perTask.match(QString::fromUtf8(value("tres-per-task"))).captured(1).toDouble();
        const int tasksPerGpu = countValue(value("ntasks-per-gpu")).value_or(0);
        return std::max({gpusIn("gres") * nodes, gpusIn("gpus-per-node") * nodes, gpusIn("gpus"),
                         gpusIn("gpus-per-task") * tasks, inTres * tasks,
                         gpusIn("gpus-per-socket") * countValue(value("sockets-per-node")).value_or(1) * nodes,
                         tasksPerGpu > 0 && m_request.tasks ? std::ceil(tasks / tasksPerGpu) : 0.0});
    }

    /// Counts all GPUs of the nodes that the request needs. Empty if the nodes are unknown.
    std::optional<double> gpusOfWholeNodes() const
    {
        if (!m_partition || m_partition->nodeKinds.isEmpty())
            return std::nullopt;
        const QString type = QString::fromUtf8(m_request.gpus.type);
        const bool spreadsGpus = gpusIn("gres") == 0 && gpusIn("gpus-per-node") == 0;
        const double cpus = double(m_request.totalTasks()) * m_request.cpusPerTask.value_or(1);
        double most = 0;
        for (const slurm::NodeKind& kind : m_partition->nodeKinds) {
            const int usable = slurm::countGpus(kind.gpus, type);
            if (usable == 0)
                continue;
            const double needed = std::max(
                {1.0, std::ceil(cpus / std::max(kind.cpus, 1)), spreadsGpus ? std::ceil(gpusAskedFor() / usable) : 0});
            most =
                std::max(most, std::max(statedNodes().value_or(needed), listedNodes()) * slurm::countGpus(kind.gpus));
        }
        return most;
    }

    /// A --nodelist value with a slash is the name of a file too.
    bool takesNodesFromFile() const { return !value("nodefile").isEmpty() || value("nodelist").contains('/'); }

private:
    QByteArray value(QByteArrayView name) const { return m_script.value(name, m_part); }

    double gpusIn(QByteArrayView option) const
    {
        double count = 0;
        for (const Resource& each : resourcesValue(*findOption(option), value(option)).value_or(QList<Resource>()))
            count += each.name == "gpu" ? each.count : 0;
        return count;
    }

    /// The upper end of a range such as 2-8, or what the tasks on each node imply.
    std::optional<double> statedNodes() const
    {
        if (m_request.nodes) {
            double most = m_request.leastNodes();
            for (const QByteArray& bound : value("nodes").replace(',', '-').split('-'))
                most = std::max<double>(most, countValue(bound.split(':').first()).value_or(0));
            return most;
        }
        if (m_request.tasks && m_request.tasksPerNode > 0)
            return std::ceil(double(*m_request.tasks) / *m_request.tasksPerNode);
        return std::nullopt;
    }

    double listedNodes() const
    {
        return double(expandHostList(QString::fromUtf8(value("nodelist"))).valueOr({}).size());
    }

    /// With no node count, Slurm may give each task a node of its own.
    double mostNodes() const
    {
        double spread = m_request.tasks.value_or(1);
        if (m_partition && !m_partition->nodes.isEmpty())
            spread =
                std::min({spread, double(m_partition->nodes.size()), double(m_partition->maxNodes.value_or(INT_MAX))});
        return std::max(statedNodes().value_or(std::max(spread, 1.0)), listedNodes());
    }

    const Script& m_script;
    int m_part;
    Request m_request;
    const slurm::Partition* m_partition;
};

Result<GpuHours> costInPartition(const Script& script, int part, const Target& target, const QString& name,
                                 std::optional<Seconds> time)
{
    // With --clusters, the job goes to a cluster of which nothing is known.
    const slurm::Partition* partition =
        target.facts && !script.find("clusters") ? target.facts->partition(name) : nullptr;
    const PartCost cost(script, part, partition);
    const double asked = cost.gpusAskedFor();
    double gpus = asked;
    if (Request::of(script, part).exclusive || (partition && partition->isExclusive)
        || target.profile.billsWholeNodes(partition ? partition->name : name)) {
        const std::optional<double> whole = cost.gpusOfWholeNodes();
        if (!whole)
            return Error(Tr::tr("It is billed for whole nodes, whose GPUs are not known."));
        gpus = std::max(gpus, *whole);
    }
    if (gpus == 0)
        return GpuHours();
    if (cost.takesNodesFromFile())
        return Error(Tr::tr("Its nodes are listed in a file."));
    if (partition && !time)
        time = partition->defaultTime;
    if (partition && time.value_or(unlimitedTime) == unlimitedTime)
        time = partition->maxTime;
    if (time.value_or(unlimitedTime) == unlimitedTime)
        return Error(partition ? Tr::tr("It has no time limit, and nor has its partition.")
                               : Tr::tr("It has no time limit, and its partition's is not known."));
    return GpuHours{gpus * double(time->count()) / 3600, gpus > asked};
}

/// The hours are rounded up, since they are an upper bound.
QString hoursText(double hours)
{
    const int decimals = hours == std::floor(hours) || hours >= 100 ? 0 : hours >= 1 ? 1 : 2;
    const double scale = std::pow(10, decimals);
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(std::ceil(hours * scale - 1e-6) / scale, 'f', decimals);
}

} // namespace

Result<GpuHours> gpuHoursOf(const Script& script, const Target& target)
{
    constexpr int mostParts = 128;
    const Error unreadable(Tr::tr("Its request cannot be read."));
    if (script.partCount() > mostParts)
        return unreadable;
    GpuHours total;
    std::optional<Seconds> time;
    for (int part = 0; part < script.partCount(); ++part) {
        for (const char* name :
             {"time", "array", "nodes", "ntasks", "gres", "gpus", "gpus-per-node", "gpus-per-task"}) {
            const QByteArray value = script.value(name, part);
            if (!value.isEmpty() && !isValidValue(*findOption(name), value))
                return unreadable;
        }
        const Request request = Request::of(script, part);
        // A part inherits the time limit of the one before it.
        time = request.time ? request.time : time;
        GpuHours dearest;
        for (const QByteArray& name :
             request.partitions.isEmpty() ? QByteArrayList{{}} : request.partitions.mid(0, 100)) {
            const Result<GpuHours> cost = costInPartition(script, part, target, QString::fromUtf8(name), time);
            if (!cost)
                return cost;
            dearest = cost->hours > dearest.hours ? *cost : dearest;
        }
        total.hours += dearest.hours * double(request.array ? request.array->tasks : 1);
        total.wholeNodes = total.wholeNodes || dearest.wholeNodes;
    }
    return total;
}

QString costInBrief(const Result<GpuHours>& cost)
{
    if (!cost)
        return Tr::tr("GPU-hours unknown");
    if (cost->hours <= 0)
        return Tr::tr("No GPU");
    return cost->hours == 1 ? Tr::tr("Up to 1 GPU-hour") : Tr::tr("Up to %1 GPU-hours").arg(hoursText(cost->hours));
}

QString costInWords(const Result<GpuHours>& cost)
{
    if (!cost)
        return Tr::tr("Its GPU-hours are unknown.") + u' ' + cost.error().cause;
    if (cost->hours <= 0)
        return Tr::tr("It asks for no GPU.");
    const QString amount = cost->hours == 1 ? Tr::tr("It asks for up to 1 GPU-hour.")
                                            : Tr::tr("It asks for up to %1 GPU-hours.").arg(hoursText(cost->hours));
    return cost->wholeNodes ? amount + u' ' + Tr::tr("It gets whole nodes, so all their GPUs count.") : amount;
}

} // namespace outrigger::script
