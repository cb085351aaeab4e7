#include "core/hostlist.h"
#include "core/tr.h"
#include "diagnosis/remedies.h"
#include "history/sizing.h"
#include "script/access.h"
#include "script/edits.h"
#include "script/lint.h"
#include "script/request.h"
#include "script/setup.h"

namespace outrigger::diagnosis::remedies {
namespace {

using script::Request;

/// A job that was cut short shows only a lower bound on its needs, and doubling finds enough in few tries.
constexpr int growth = 2;
constexpr std::chrono::minutes leastTime(10);

qint64 partsNeeded(qint64 total, qint64 part)
{
    return (total + part - 1) / part;
}

void setGpus(Rerun& rerun, const QByteArray& type, qint64 count, const sites::Profile& site)
{
    rerun.adopt(Request::of(rerun.effective()).gpus.option);
    rerun.script = script::withGpus(rerun.script, type, int(count), site.gpuOption);
}

Outcome moreGpuPacks(Rerun& rerun, const Request& request, qint64 used, const RepairInputs& inputs)
{
    const qint64 pack = inputs.site.gpuPack->memory;
    const qint64 had = request.gpusOnNode(request.leastNodes());
    const qint64 wanted = std::max(had * growth, partsNeeded(used * growth, pack));
    const qint64 gpus = std::min<qint64>(wanted, inputs.mostGpus.value_or(int(wanted)));
    if (gpus <= had)
        return Error(Tr::tr("The job already has all GPUs of a node, and with them all its memory."));
    const qint64 count = partsNeeded(request.gpus.count * gpus, had);
    setGpus(rerun, request.gpus.type, count, inputs.site);
    return Tr::tr("At %1, each GPU comes with %2 of memory, and more memory means more GPUs. This asks for %3 on each "
                  "node in place of %4, and is charged accordingly.")
        .arg(inputs.site.name, formatSize(pack), QString::number(gpus), QString::number(had));
}

/// Slurm sets these variables to the GPUs that it granted, and a script's own values hide those GPUs.
bool removeGpuMasks(Rerun& rerun)
{
    static const QRegularExpression mask(R"(^(export )?(CUDA|HIP|ROCR)_VISIBLE_DEVICES=[\d,-]*$)");
    const script::Script parsed(rerun.script);
    script::Edits edits;
    for (const script::Command& command : parsed.body().commands) {
        const QString text = QString::fromUtf8(parsed.text(command.statement)).remove(u'"').remove(u'\'');
        if (!command.nested && text.contains(mask))
            edits.append({parsed.wholeLines(command.statement), {}});
    }
    rerun.script = script::applyEdits(rerun.script, edits);
    return !edits.isEmpty();
}

} // namespace

Outcome moreTime(Rerun& rerun, const RepairInputs& inputs)
{
    const slurm::Job& job = inputs.record.job;
    const std::optional<Seconds> had = job.timeLimit ? job.timeLimit : Request::of(rerun.effective()).time;
    if (!had || *had == unlimitedTime)
        return Error(Tr::tr("The job's time limit is not known."));
    const Seconds wanted = std::max<Seconds>(*had * growth, leastTime);
    const Seconds time = std::min(wanted, inputs.longestTime.value_or(wanted));
    if (time <= *had)
        return Error(
            Tr::tr("The job already had all the time that its partition allows, %1.").arg(formatDuration(time)));
    rerun.setOption("time", toSlurmDuration(time));
    return (time < wanted ? Tr::tr("The job used up its %1. This asks for %2, the most that its partition allows.")
                          : Tr::tr("The job used up its %1. This asks for %2."))
        .arg(formatDuration(*had), formatDuration(time));
}

Outcome allowedTime(Rerun& rerun, const RepairInputs& inputs)
{
    const std::optional<Seconds> longest = inputs.longestTime;
    if (!longest || *longest == unlimitedTime
        || Request::of(rerun.effective()).time.value_or(unlimitedTime) <= *longest)
        return Error(Tr::tr("The limit is not the partition's, so it belongs to the QOS or the account."));
    rerun.setOption("time", toSlurmDuration(*longest));
    return Tr::tr("This asks for %1, the most that the partition allows.").arg(formatDuration(*longest));
}

Outcome moreMemory(Rerun& rerun, const RepairInputs& inputs)
{
    const history::Record& record = inputs.record;
    const Request request = Request::of(rerun.effective());
    const int nodes = std::max(record.job.nodes.value_or(request.leastNodes()), 1);
    const qint64 peak = record.usage.peakMemory.value_or(0);
    if (request.memoryPerNode == 0 || (inputs.site.gpuPack && request.exclusive))
        return Error(Tr::tr("The job already had all the memory of its nodes."));
    if (inputs.site.gpuPack && inputs.site.gpuPack->memory > 0 && request.gpus.count > 0)
        return moreGpuPacks(rerun, request, peak, inputs);

    const qint64 had = record.memoryPerNode().value_or(request.memoryOnNode(nodes));
    if (std::max(had, peak) == 0)
        return Error(Tr::tr("How much memory the job had is not known."));
    const qint64 wanted = partsNeeded(std::max(had, peak) * growth, GiB) * GiB;
    const qint64 memory = std::min(wanted, inputs.largestMemory.value_or(wanted));
    if (memory <= had)
        return Error(Tr::tr("The job already had all the memory of the partition's largest node."));
    const qint64 cpus = record.job.cpus ? *record.job.cpus / nodes : request.cpusOnNode(nodes);
    history::requestMemory(rerun, memory, cpus, inputs.site);
    return peak > 0 ? Tr::tr("The job had %1 on each node, and was last seen using %2. This asks for %3.")
                          .arg(formatSize(had), formatSize(peak), formatSize(memory))
                    : Tr::tr("The job had %1 on each node. This asks for %2.").arg(formatSize(had), formatSize(memory));
}

Outcome gpu(Rerun& rerun, const RepairInputs& inputs)
{
    const sites::Profile& site = inputs.site;
    const Request request = Request::of(rerun.effective());
    const QString partition = QString::fromUtf8(request.partitions.value(0));
    const sites::GpuKind* kind = site.gpuKindFor(partition);
    if (request.gpus.count > 0 || inputs.record.job.gpus > 0) {
        if (removeGpuMasks(rerun))
            return Tr::tr("This leaves it to Slurm to say which GPUs the job sees.");
        sites::Vendor vendor = sites::vendorOfGpuType(inputs.record.job.gpuType);
        if (vendor == sites::Vendor::Unknown)
            vendor = site.vendorFor(partition, QString::fromUtf8(request.gpus.type));
        if (vendor != sites::Vendor::Unknown) {
            if (const Outcome flagged = containerFlag(rerun, {}, vendor == sites::Vendor::Amd ? "--rocm" : "--nv"))
                return flagged;
        }
        return Error(Tr::tr("The job did ask for a GPU, and nothing in its script seems to hide it."));
    }
    if (!kind && !site.gpus.isEmpty())
        kind = &site.gpus.first();
    setGpus(rerun, kind ? kind->types.value(0).toUtf8() : QByteArray(), 1, site);
    if (kind && !kind->partitions.isEmpty() && !kind->partitions.contains(partition))
        rerun.setOption("partition", kind->partitions.first().toUtf8());
    if (kind && !kind->qos.isEmpty())
        rerun.setOption("qos", kind->qos.toUtf8());
    const QByteArray account = request.account.isEmpty() ? inputs.record.job.account.toUtf8() : request.account;
    if (const QByteArray suffix = site.gpuAccountSuffix.toUtf8(); !account.isEmpty() && !account.endsWith(suffix))
        rerun.setOption("account", account + suffix);
    if (site.gpuPack) {
        for (const char* option : {"mem", "mem-per-cpu", "cpus-per-task", "ntasks"}) {
            rerun.adopt(option);
            rerun.script = script::withoutOption(rerun.script, option);
        }
    }
    return Tr::tr("The job asked for no GPU. This asks for one.");
}

Outcome otherNode(Rerun& rerun, const QString& node)
{
    if (node.isEmpty())
        return Error(Tr::tr("The log does not say which of the job's nodes is at fault."));
    const script::Script whole = rerun.effective();
    const auto hostsOf = [&](const char* option) {
        return expandHostList(QString::fromUtf8(whole.value(option))).valueOr({});
    };
    if (QStringList demanded = hostsOf("nodelist"); demanded.removeOne(node)) {
        rerun.adopt("nodelist");
        rerun.script = demanded.isEmpty()
                           ? script::withoutOption(rerun.script, "nodelist")
                           : script::withOption(rerun.script, "nodelist", compressHostList(demanded).toUtf8());
    }
    rerun.setOption("exclude", compressHostList(hostsOf("exclude") << node).toUtf8());
    return Tr::tr("This keeps the job off %1.").arg(node);
}

Outcome requeue(Rerun& rerun)
{
    rerun.adopt("no-requeue");
    rerun.script = script::withoutOption(rerun.script, "no-requeue");
    rerun.setOption("requeue", {});
    rerun.setOption("open-mode", "append");
    return Tr::tr("Slurm will put the job back in the queue when it is preempted. It then starts from the top, so it "
                  "should resume from a checkpoint.");
}

Outcome siteRules(Rerun& rerun, const RepairInputs& inputs)
{
    const QByteArray fixed = script::fixAll(rerun.script, {inputs.site, inputs.facts});
    if (const QByteArray admitted = inputs.facts ? script::withAdmittedAccess(fixed, *inputs.facts) : fixed;
        admitted != fixed) {
        rerun.script = admitted;
        const script::Access access = script::Access::of(script::Request::of(script::Script(admitted)));
        const auto named = [](const QString& name) { return name.isEmpty() ? Tr::tr("Your default") : name; };
        return Tr::tr("This uses an account and a QOS of yours that the partition admits. Account: %1. QOS: %2.")
            .arg(named(access.account), named(access.qos));
    }
    if (fixed == rerun.script)
        return Error(Tr::tr("Outrigger cannot tell how the script should be corrected."));
    rerun.script = fixed;
    return Tr::tr("This corrects the mistakes that the editor finds in the script.");
}

} // namespace outrigger::diagnosis::remedies
