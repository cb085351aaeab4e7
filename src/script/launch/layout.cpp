#include "script/launch/layout.h"

#include "core/tr.h"

namespace outrigger::script {

std::optional<qint64> nodesExpectedBy(const ToolUse& use)
{
    return use.has("standalone") ? 1 : use.number("nodes");
}

bool staysOnItsNode(const ToolUse& launcher)
{
    return launcher.tool->role == Tool::Role::PerNode ? !launcher.has("hosts") : launcher.has("ownNode");
}

std::optional<qint64> processesOnNode(const Step& step, const Allocation& job)
{
    const ToolUse& launcher = step.launcher.value();
    const QByteArray value = launcher.setting("perNode").value;
    if ((value == "gpu" || value == "auto" || value == "-1") && !launcher.has("gpus"))
        return step.starter && job.gpusPerTask ? job.gpusPerTask : job.gpusPerNode;
    const std::optional<qint64> total = launcher.number("processes");
    const std::optional<qint64> nodes = launcher.has("nodes") ? launcher.number("nodes") : step.spread.nodes;
    if (total && nodes > 0)
        return *total / *nodes;
    return numberIn(value);
}

const Step* mainStep(const Trace& trace)
{
    const Step* main = nullptr;
    const auto weight = [](const Step& step) {
        return std::pair(step.launcher.has_value(), step.spread.tasks.value_or(INT_MAX));
    };
    for (const Step& step : trace.steps) {
        if (step.works() && (!main || weight(step) >= weight(*main)))
            main = &step;
    }
    return main;
}

std::optional<Layout> Layout::of(const Script& script)
{
    constexpr qint64 largest = 100'000;
    const Trace trace = Trace::of(script);
    const Allocation& job = trace.job;
    const Step* step = mainStep(trace);
    if (!step || !trace.isComplete || step->isConditional || step->isRemote || !job.spread.nodes
        || !step->spread.perNode() || (job.asksForGpus && !job.gpusPerNode))
        return std::nullopt;
    // Steps side by side, or a script that is not known, may use any part of the job.
    const bool isOpaque = !step->launcher && (!isKnown(step->name()) || step->name().endsWith("sh"));
    if (isOpaque || (step->isInBackground && step->spread.tasks != job.spread.tasks)
        || (step->isInBackground && !step->starter))
        return std::nullopt;
    std::optional<qint64> each = step->launcher ? processesOnNode(*step, job) : 1;
    std::optional<qint64> nodesUsed = step->spread.nodes;
    if (step->launcher && !staysOnItsNode(*step->launcher) && step->launcher->has("hosts"))
        nodesUsed = step->launcher->has("nodes") ? step->launcher->number("nodes") : job.spread.nodes;
    if (!(each > 0) || !(nodesUsed > 0) || nodesUsed > job.spread.nodes
        || std::max({*each, *step->spread.perNode(), *job.spread.nodes, job.gpusPerNode.value_or(0)}) > largest / 10)
        return std::nullopt;

    Layout layout{int(*job.spread.nodes), int(*nodesUsed), int(*each * *step->spread.perNode()),
                  int(job.gpusPerNode.value_or(0))};
    // Launchers that share a node all count their GPUs from the first.
    if (step->launcher)
        layout.gpusUsedPerNode =
            int(std::min<qint64>(job.gpusPerTask ? layout.processesPerNode : *each, layout.gpusPerNode));
    else if (layout.processesPerNode >= layout.gpusPerNode)
        layout.gpusUsedPerNode = layout.gpusPerNode;
    else if (step->library && step->library->tool->name == u"Lightning" && step->starter)
        layout.gpusUsedPerNode = layout.processesPerNode;
    return layout;
}

QString Layout::inWords() const
{
    const QString where = nodesUsed < nodes ? Tr::tr("%1 of %2 nodes").arg(nodesUsed).arg(nodes)
                          : nodes == 1      ? Tr::tr("1 node")
                                            : Tr::tr("%n nodes", nullptr, nodes);
    const QString work =
        where + u" × "_s
        + (processesPerNode == 1 ? Tr::tr("1 process") : Tr::tr("%n processes", nullptr, processesPerNode));
    const int gpus = nodes * gpusPerNode;
    if (gpus == 0)
        return work;
    if (gpus == 1)
        return Tr::tr("%1, 1 GPU").arg(work);
    if (!gpusUsedPerNode)
        return Tr::tr("%1, which can use %2 of %3 GPUs").arg(work).arg(nodesUsed * gpusPerNode).arg(gpus);
    return Tr::tr("%1, %2 of %3 GPUs used").arg(work).arg(nodesUsed * *gpusUsedPerNode).arg(gpus);
}

bool Layout::isWasteful() const
{
    return nodesUsed < nodes || gpusUsedPerNode.value_or(gpusPerNode) < gpusPerNode;
}

} // namespace outrigger::script
