#include "script/launch/allocation.h"

#include "script/request.h"
#include "script/variables.h"

namespace outrigger::script {
namespace {

void setNumber(Shell& shell, std::initializer_list<const char*> names, std::optional<qint64> number)
{
    for (const char* name : names) {
        if (shell.variables.contains(name))
            shell.set(name, number ? QByteArray::number(*number) : QByteArray(1, mark::unknown));
    }
}

void setMark(Shell& shell, std::initializer_list<const char*> names, char value)
{
    for (const char* name : names)
        shell.set(name, QByteArray(1, value));
}

std::optional<qint64> positive(std::optional<qint64> number)
{
    return number > 0 ? number : std::nullopt;
}

} // namespace

std::optional<qint64> Spread::perNode() const
{
    return nodes && tasks ? std::optional((*tasks + *nodes - 1) / *nodes) : std::nullopt;
}

Allocation Allocation::of(const Script& script)
{
    const Request request = Request::of(script);
    Allocation job{.tasksPerNode = positive(request.tasksPerNode),
                   .statesTasks = request.tasks || request.tasksPerNode,
                   .asksForGpus = request.gpus.count > 0};
    if (script.partCount() > 1 || script.header().directives.isEmpty())
        return job;
    const bool hasOtherCount =
        script.find("ntasks-per-gpu") || script.find("ntasks-per-socket") || script.find("ntasks-per-core");
    const std::optional<qint64> tasks = positive(request.tasks);
    if (script.find("nodes"))
        job.spread.nodes = positive(countValue(script.value("nodes")));
    else if (tasks && job.tasksPerNode)
        job.spread.nodes = (*tasks + *job.tasksPerNode - 1) / *job.tasksPerNode;
    else if (tasks.value_or(1) == 1 && !script.find("nodelist") && !hasOtherCount
             && (request.gpus.per != GpuRequest::Per::Job || request.gpus.count <= 4))
        job.spread.nodes = 1;
    if (tasks && job.spread.nodes > tasks)
        job.spread.nodes = tasks;
    job.spread.tasks = tasks;
    const bool isPerGpu = request.gpus.per == GpuRequest::Per::Task && script.find("gpus");
    if (!script.find("ntasks") && job.spread.nodes && !hasOtherCount && !isPerGpu
        && !(script.find("gpus") && script.find("gpus-per-task") && !job.tasksPerNode))
        job.spread.tasks = *job.spread.nodes * job.tasksPerNode.value_or(1);

    const auto perTask = resourcesValue(*findOption("gpus-per-task"), script.value("gpus-per-task"));
    if (perTask && perTask->size() == 1)
        job.gpusPerTask = positive(perTask->first().count);
    // Where GPUs of several types are asked for, only the first is counted.
    if (!job.asksForGpus || script.value(request.gpus.option).count("gpu") > 1)
        return job;
    if (request.gpus.per == GpuRequest::Per::Node)
        job.gpusPerNode = request.gpus.count;
    else if (request.gpus.per == GpuRequest::Per::Task && job.spread.perNode())
        job.gpusPerNode = request.gpus.count * *job.spread.perNode();
    else if (request.gpus.per == GpuRequest::Per::Job && job.spread.nodes
             && request.gpus.count % *job.spread.nodes == 0)
        job.gpusPerNode = request.gpus.count / *job.spread.nodes;
    return job;
}

Spread Allocation::spreadBy(const ToolUse& starter) const
{
    if (starter.mayHaveMore || starter.has("other"))
        return {};
    const bool isSrun = starter.tool->takesSbatchOptions;
    const std::optional<qint64> perNode = positive(starter.number("perNode"));
    Spread step{starter.has("nodes")   ? positive(starter.number("nodes"))
                : starter.has("hosts") ? std::nullopt
                                       : spread.nodes};
    if (starter.has("processes"))
        step.tasks = positive(starter.number("processes"));
    else if (starter.has("perNode"))
        step.tasks = perNode && step.nodes ? std::optional(*perNode * *step.nodes) : std::nullopt;
    else if (!statesTasks && spread.tasks)
        step.tasks = isSrun ? step.nodes : std::nullopt;
    else if (step.nodes == spread.nodes && !starter.has("hosts"))
        step.tasks = spread.tasks;

    if (step.tasks == 1)
        step.nodes = 1;
    else if (!isSrun && starter.has("processes") && !perNode && step.tasks != spread.tasks && spread.nodes != 1)
        step.nodes.reset(); // mpirun fills one node after the other.
    else if (step.tasks && step.nodes > step.tasks)
        step.nodes = step.tasks;
    return step;
}

Shell batchShell(const Script& script, const Allocation& allocation)
{
    Shell shell;
    const bool knowsOptions = script.partCount() == 1 && !script.header().directives.isEmpty();
    for (const auto& [name, needs] : slurmVariables().asKeyValueRange()) {
        const auto given = std::ranges::find_if(needs, [&](const QByteArray& option) { return script.find(option); });
        const bool isCopy = given != needs.end() && name == "SLURM_" + given->toUpper().replace('-', '_');
        if (needs.isEmpty() || given != needs.end() || !knowsOptions)
            shell.set(name, isCopy && knowsOptions ? script.value(*given) : QByteArray(1, mark::unknown));
    }
    const Spread& spread = allocation.spread;
    setNumber(shell, {"SLURM_NNODES", "SLURM_JOB_NUM_NODES"}, spread.nodes);
    setNumber(shell, {"SLURM_NTASKS", "SLURM_NPROCS"}, spread.tasks);
    setNumber(shell, {"SLURM_GPUS_ON_NODE"}, script.find("exclusive") ? std::nullopt : allocation.gpusPerNode);
    if (const std::optional<ArrayRange> array = Request::of(script).array)
        setNumber(shell, {"SLURM_ARRAY_TASK_ID", "SLURM_ARRAY_TASK_MAX"}, array->highest);
    if (spread.nodes > 1) {
        setMark(shell, {"SLURM_JOB_NODELIST", "SLURM_NODELIST"}, mark::nodeList);
        if (allocation.tasksPerNode)
            shell.set("SLURM_TASKS_PER_NODE",
                      QByteArray::number(*allocation.tasksPerNode) + "(x" + QByteArray::number(*spread.nodes) + ')');
    }
    if (knowsOptions) {
        setMark(shell, {"SLURM_PROCID", "SLURM_NODEID", "SLURM_LOCALID"}, mark::batchRank);
        for (const char* name : {"0", "BASH_SOURCE"})
            shell.variables.insert(name, {{QByteArray(1, mark::scriptPath)}});
    }
    setMark(shell, {"SLURMD_NODENAME"}, mark::firstHost);
    shell.set("HOME", "~");
    if (!script.find("chdir"))
        shell.set("SLURM_SUBMIT_DIR", ".");
    return shell;
}

void enterTask(Shell& shell, const Spread& spread)
{
    shell.isInTask = true;
    for (const auto& [name, needs] : slurmVariables().asKeyValueRange()) {
        const bool isOfOneOption = needs.size() == 1 && (needs.first() == "array" || needs.first().startsWith("gpus"));
        if (!shell.variables.contains(name) && !isOfOneOption)
            shell.set(name, QByteArray(1, mark::unknown));
    }
    setNumber(shell, {"SLURM_NNODES", "SLURM_STEP_NUM_NODES"}, spread.nodes);
    setNumber(shell, {"SLURM_NTASKS", "SLURM_NPROCS", "SLURM_STEP_NUM_TASKS"}, spread.tasks);
    setNumber(shell, {"SLURM_GPUS_ON_NODE"}, std::nullopt);
    setMark(shell, {"SLURM_PROCID", "SLURM_NODEID", "OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK"}, mark::taskRank);
    setMark(shell, {"SLURM_LOCALID", "OMPI_COMM_WORLD_LOCAL_RANK"}, mark::localRank);
    setMark(shell, {"SLURMD_NODENAME"}, mark::ownHost);
}

} // namespace outrigger::script
