#include "script/choices.h"

#include "core/tr.h"
#include "script/values.h"

namespace outrigger::script {
namespace {

/// The most that any node of the partition has. 0 if that is unknown.
qint64 mostOnANode(const QString& name, const Target& target,
                   const std::function<qint64(const slurm::NodeKind&)>& amount)
{
    const slurm::Partition* partition = target.facts ? target.facts->partition(name) : nullptr;
    qint64 most = 0;
    for (const slurm::NodeKind& kind : partition ? partition->nodeKinds : QList<slurm::NodeKind>())
        most = std::max(most, amount(kind));
    return most;
}

/// Suggests amounts that double from `first` up to `most`, or up to `usualMost` if `most` is 0.
QList<Suggestion> doublings(qint64 first, qint64 most, qint64 usualMost, const std::function<QByteArray(qint64)>& spell)
{
    QList<Suggestion> choices;
    for (qint64 amount = first; most > 0 ? amount < most : amount <= usualMost; amount *= 2)
        choices.append({spell(amount), {}});
    if (most > 0)
        choices.append({spell(most), Tr::tr("a whole node")});
    return choices;
}

QByteArray spellCount(qint64 count)
{
    return QByteArray::number(count);
}

} // namespace

QList<Suggestion> timeChoices(const QString& name, const Target& target)
{
    const slurm::Partition* partition = target.facts ? target.facts->partition(name) : nullptr;
    const Seconds most = partition ? partition->maxTime : unlimitedTime;
    QList<Suggestion> choices;
    for (const int minutes : {10, 30, 60, 120, 240, 480, 720, 1440, 2880, 4320, 10080}) {
        if (const Seconds time(60 * minutes); time < most)
            choices.append({toSlurmDuration(time), formatDuration(time)});
    }
    if (most != unlimitedTime)
        choices.append({toSlurmDuration(most), Tr::tr("%1, the most allowed").arg(formatDuration(most))});
    return choices;
}

QList<Suggestion> gpuCountChoices(const QString& partition, const QString& gpuType, const Target& target)
{
    const auto gpus = [&](const slurm::NodeKind& kind) { return slurm::countGpus(kind.gpus, gpuType); };
    return doublings(1, mostOnANode(partition, target, gpus), 8, spellCount);
}

QList<Suggestion> cpuChoices(const QString& partition, const Target& target)
{
    return doublings(1, mostOnANode(partition, target, &slurm::NodeKind::cpus), 64, spellCount);
}

QList<Suggestion> memoryChoices(const QString& partition, const Target& target)
{
    return doublings(GiB, mostOnANode(partition, target, &slurm::NodeKind::memory), 256 * GiB, toSizeValue);
}

QList<Suggestion> moduleChoices(const Target& target)
{
    QList<Suggestion> choices;
    for (const QString& module : target.facts ? target.facts->modules : QStringList())
        choices.append({module.toUtf8(), {}});
    return choices;
}

QList<Suggestion> imageChoices(const Target& target)
{
    QList<Suggestion> choices;
    for (const sites::GpuKind& kind : target.profile.gpus) {
        for (const sites::Software& software : {kind.pytorch, kind.tensorflow}) {
            if (!software.image.isEmpty()
                && std::ranges::count(choices, software.image.toUtf8(), &Suggestion::text) == 0)
                choices.append({software.image.toUtf8(), {}});
        }
    }
    return choices;
}

} // namespace outrigger::script
