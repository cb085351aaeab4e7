// These rules check how the options that ask for GPUs go together. sbatch checks this before it asks the controller.

#include "script/rules/lintcontext.h"

namespace outrigger::script {
namespace {

using enum Severity;

struct GpuAsk
{
    const Directive* directive = nullptr;
    QByteArray type;
    int count = 0; ///< 0 if the option asks for no GPU, or cannot be read.
};

GpuAsk askOf(const Script& script, QByteArrayView name, int part)
{
    GpuAsk ask{script.find(name, part)};
    const auto resources = resourcesValue(*findOption(name), script.value(name, part));
    for (const Resource& resource : resources.value_or(QList<Resource>())) {
        if (resource.name == "gpu" && resources->size() == 1)
            ask = {ask.directive, resource.type, resource.count};
    }
    return ask;
}

void checkResourceNames(LintContext& report, const Directive& gres)
{
    const QStringList known = report.target.facts ? report.target.facts->resourceNames : QStringList();
    const QByteArray value = gres.value.value_or(QByteArray());
    for (const Resource& resource : resourcesValue(*gres.option, value).value_or(QList<Resource>()).mid(0, 20)) {
        const QString name = QString::fromLatin1(resource.name);
        const bool isMisspelt = name != u"gpu" && QStringList{"gpu", "gpus"}.contains(name.toLower());
        if (name == u"none" || (known.isEmpty() ? !isMisspelt : known.contains(name)))
            continue;
        report.add(
            known.isEmpty() ? Warning : Error, "unknown-resource", gres.span,
            isMisspelt
                ? Tr::tr("Slurm calls this resource gpu, not %1.").arg(name)
                : Tr::tr("This cluster has no resource “%1”. It has: %2.").arg(shown(resource.name), known.join(", ")),
            isMisspelt ? QList{report.useValue(gres, QByteArray(value).replace(resource.name, "gpu"), true)}
                       : QList<Fix>());
    }
}

void checkTasksForGpus(LintContext& report, int part)
{
    const Script& script = report.script;
    const GpuAsk ask = askOf(script, "gpus-per-task", part);
    const QByteArray nodes = script.value("nodes", part);
    const QByteArrayList bounds = nodes.split('-');
    const bool nodesAreFixed = countValue(bounds.first()) > 0 && bounds.first() == bounds.last();
    if (ask.count == 0 || nodesAreFixed || script.find("ntasks", part) || script.find("gpus", part))
        return;
    const QByteArray leastNodes = QByteArray::number(report.requests[part].leastNodes());
    const Option::Exception* exception = ask.directive->option->exceptionFor(*ask.directive->value, report.release);
    if (!script.find("ntasks-per-node", part)) {
        report.add(exception ? Warning : Error, "needs-option", ask.directive->span,
                   Tr::tr("--gpus-per-task needs a task count."),
                   {{Tr::tr("Run one task on each node"), setOption(script, "ntasks", leastNodes, part), false}});
    } else if (!nodes.isEmpty() || report.release > QVersionNumber(22, 5)) {
        const QVersionNumber firstRefusing = nodes.isEmpty() ? QVersionNumber(24, 11) : QVersionNumber(22, 5);
        report.add(exception ? Warning : report.refusedFrom(firstRefusing), "needs-option", ask.directive->span,
                   Tr::tr("--gpus-per-task with --ntasks-per-node needs a fixed number of nodes."),
                   {{Tr::tr("Use %1").arg(shown("--nodes=" + leastNodes)), setOption(script, "nodes", leastNodes, part),
                     false}});
    }
}

void checkNeeds(LintContext& report, int part)
{
    const Script& script = report.script;
    const auto has = [&](QByteArrayView name) { return script.find(name, part) != nullptr; };
    const auto asksBy = [&](QByteArrayView name) {
        return has(name) && script.value(name, part).split(':').last() != "0";
    };
    const auto need = [&](Severity severity, QByteArrayView name, const QString& message) {
        report.add(severity, "needs-option", report.spanOf({name}, part), message);
    };
    if (askOf(script, "gpus-per-socket", part).count > 0 && !has("sockets-per-node") && !has("extra-node-info"))
        need(Error, "gpus-per-socket", Tr::tr("--gpus-per-socket needs --sockets-per-node."));

    const QByteArray gres = script.value("gres", part).toLower();
    if ((gres.contains("gpu") && (asksBy("gres") || gres.contains(','))) || asksBy("gpus") || asksBy("gpus-per-node")
        || asksBy("gpus-per-task") || asksBy("gpus-per-socket") || has("tres-per-task"))
        return;
    if (has("ntasks-per-gpu")) {
        if (!has("ntasks") && !(countValue(script.value("nodes", part)) > 0))
            need(report.refusedFrom({22, 5}), "ntasks-per-gpu",
                 Tr::tr("--ntasks-per-gpu needs a GPU count, a task count or a fixed number of nodes."));
        return;
    }
    const QString noGpu = Tr::tr("%1 is set, but the job asks for no GPU.");
    if (report.requests[part].memoryPerGpu > 0)
        need(report.refusedFrom({22, 5}), "mem-per-gpu", noGpu.arg(u"--mem-per-gpu"));
    if (report.requests[part].cpusPerGpu > 0)
        need(report.refusedFrom({24, 11}), "cpus-per-gpu", noGpu.arg(u"--cpus-per-gpu"));
}

void checkCounts(LintContext& report, int part)
{
    const Script& script = report.script;
    const Request& request = report.requests[part];
    const GpuAsk job = askOf(script, "gpus", part);
    const GpuAsk task = askOf(script, "gpus-per-task", part);
    const GpuAsk gres = askOf(script, "gres", part);
    const GpuAsk perNode = askOf(script, "gpus-per-node", part);
    const GpuAsk& node = gres.count > 0 ? gres : perNode;
    const auto clash = [&](const GpuAsk& one, const Directive* other, const QString& message) {
        report.add(Error, "conflict", one.directive->span, message.arg(shown(*one.directive), shown(*other)));
    };
    if (perNode.directive && gres.count > 0 && report.release >= QVersionNumber(26, 5))
        return clash(perNode, gres.directive, Tr::tr("This version of Slurm refuses %1 together with GPUs in %2."));
    for (const auto& [one, other] : {std::pair{job, node}, {task, node}, {task, job}, {perNode, gres}}) {
        if (one.count > 0 && other.count > 0 && one.type.isEmpty() != other.type.isEmpty())
            return clash(one, other.directive, Tr::tr("%1 and %2 must both name the GPU type, or neither."));
    }
    for (const GpuAsk& share : {node, task}) {
        if (job.count > 0 && share.count > 0 && job.type == share.type && job.count % share.count != 0)
            return clash(job, share.directive, Tr::tr("%1 must be a multiple of %2."));
    }
    const bool nodesAreFixed =
        countValue(script.value("nodes", part)) > 0 && !(request.tasks < request.nodes && request.tasks);
    if (task.count > node.count && node.count > 0 && task.type == node.type)
        clash(task, node.directive, Tr::tr("%1 is more than %2 gives a whole node."));
    else if (job.count > 0 && task.count > 0 && job.type == task.type && request.tasks > 0
             && job.count / task.count != request.tasks)
        clash(job, task.directive, Tr::tr("%1 is not %2 times the task count."));
    else if (job.count > 0 && node.count > 0 && job.type == node.type && nodesAreFixed
             && job.count / node.count != request.nodes)
        clash(job, node.directive, Tr::tr("%1 is not %2 times the node count."));
    else if (job.count > 0 && nodesAreFixed && job.count < request.nodes)
        clash(job, script.find("nodes", part), Tr::tr("%1 must give at least one GPU for each of %2."));

    const std::optional<int> perGpu = countValue(script.value("ntasks-per-gpu", part));
    if (perGpu > 0 && request.tasks > 0 && *request.tasks % *perGpu != 0)
        clash({script.find("ntasks", part)}, script.find("ntasks-per-gpu", part),
              Tr::tr("%1 must be a multiple of %2."));
}

} // namespace

void checkGpuOptions(LintContext& report)
{
    for (int part = 0; part < report.requests.size(); ++part) {
        if (const Directive* gres = report.script.find("gres", part))
            checkResourceNames(report, *gres);
        checkTasksForGpus(report, part);
        checkNeeds(report, part);
        checkCounts(report, part);
    }
}

} // namespace outrigger::script
