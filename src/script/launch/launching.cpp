#include "script/launch/launching.h"

#include "script/edits.h"
#include "script/launch/layout.h"
#include "script/request.h"

namespace outrigger::script {
namespace {

/// The parts of the main command that stay when its launcher changes.
struct LaunchedProgram
{
    const Tool* tool = nullptr;
    Span prefix; ///< All that comes before the program.
    QByteArray container;
    bool isPython = false;
};

std::optional<LaunchedProgram> launchedProgramOf(const Script& script)
{
    const Trace trace = Trace::of(script);
    const Step* step = mainStep(trace);
    if (!step || step->isRemote || step->program.isEmpty() || script.partCount() > 1
        || (step->starter && step->starter->has("image")))
        return std::nullopt;
    const auto wouldLoseOptions = [](const std::optional<ToolUse>& use) {
        return use
               && (use->hasOtherOptions || use->mayHaveMore || use->has("config") || use->has("cpus")
                   || use->has("gpus"));
    };
    if (wouldLoseOptions(step->starter) || wouldLoseOptions(step->launcher))
        return std::nullopt;
    const bool namesPython = step->name() == "python" || step->name() == "python3";
    const qsizetype first = namesPython ? step->argument(1) == "-u" ? 2 : 1 : 0;
    const Argument program = step->program.value(first);
    const auto& commands = script.body().commands;
    const auto command = std::ranges::find(commands, step->span, &Command::span);
    // The program must be a word of its own, which nothing else was expanded from.
    if (command == commands.end() || program.span.begin < step->span.begin || program.text.startsWith('-')
        || script.text(program.span).contains(' ') || step->name().startsWith("python3.")
        || (first > 0 && program.span == step->program[0].span))
        return std::nullopt;
    const Word& start = command->words[command->programIndex()];
    const ToolUse* outermost = step->starter     ? &*step->starter
                               : step->container ? &*step->container
                               : step->launcher  ? &*step->launcher
                                                 : nullptr;
    if (start.span.begin != (outermost ? outermost->span : step->program[0].span).begin || start.text.contains('$')
        || (step->launcher && step->launcher->span == program.span) || (namesPython && step->argument(0).contains('/')))
        return std::nullopt;
    LaunchedProgram found{step->launcher  ? step->launcher->tool
                          : step->starter ? step->starter->tool
                                          : nullptr,
                          {start.span.begin, program.span.begin},
                          {},
                          namesPython || step->launcher};
    if (step->container)
        found.container = script.text(step->container->span) + ' ';
    return found;
}

} // namespace

QByteArray withTasksPerNode(const QByteArray& text, qint64 count)
{
    // --gpus-per-task would change the number of GPUs along with that of the tasks.
    const Script script(text);
    const Allocation job = Allocation::of(script);
    const GpuRequest gpus = Request::of(script).gpus;
    QByteArray result = withoutOption(text, "ntasks");
    if (job.spread.nodes > 1 && !script.find("nodes"))
        result = withOption(result, "nodes", QByteArray::number(*job.spread.nodes));
    if (job.gpusPerTask && job.gpusPerNode && job.spread.perNode() != count) {
        result = withoutOption(result, "gpus-per-task");
        if (gpus.per == GpuRequest::Per::Task)
            result = withGpus(result, gpus.type, int(*job.gpusPerNode), sites::GpuOption::GpusPerNode);
    }
    return withOption(result, "ntasks-per-node", QByteArray::number(count));
}

QList<const Tool*> launchChoices()
{
    QList<const Tool*> choices;
    for (const Tool& tool : allTools()) {
        if (!tool.launch.prefix.isEmpty())
            choices.append(&tool);
    }
    return choices;
}

LaunchChoice launchChoiceOf(const Script& script)
{
    const std::optional<LaunchedProgram> program = launchedProgramOf(script);
    return program ? LaunchChoice{program->tool, true} : LaunchChoice();
}

QByteArray withLaunch(const QByteArray& text, const Tool* tool)
{
    const Script script(text);
    const std::optional<LaunchedProgram> program = launchedProgramOf(script);
    if (!program)
        return text;
    QByteArray prefix = tool ? tool->launch.prefix : "{container}python";
    if (!program->isPython && prefix.endsWith("python"))
        prefix.chop(6);
    else
        prefix += program->isPython ? " " : " --no_python ";
    // Accelerate refuses this for one process, and without it starts no group on nodes that have one GPU each.
    if (Request::of(script).totalGpus() == 1)
        prefix.replace("--multi_gpu ", "");
    // The batch shell runs on the first node, and the job's id gives it a port of its own.
    prefix.replace("{container}", program->container)
        .replace("{host}", "$SLURMD_NODENAME")
        .replace("{port}", "$((20000 + SLURM_JOB_ID % 10000))");
    const Span line = script.wholeLines(program->prefix);
    const QByteArray oldSetup = program->tool ? program->tool->launch.setup : QByteArray();
    const Span above = script.line(std::max(script.lineAt(line.begin) - 1, 1));
    const bool hasSetup = !oldSetup.isEmpty() && script.text(above) == oldSetup;
    const QByteArray setup =
        tool && !tool->launch.setup.isEmpty() ? tool->launch.setup + script.lineEnd() : QByteArray();
    QByteArray result =
        applyEdits(text, {{program->prefix, prefix}})
            .replace(hasSetup ? above.begin : line.begin, hasSetup ? line.begin - above.begin : 0, setup);
    const Allocation job = Allocation::of(script);
    if (!tool)
        return job.statesTasks ? withTasksPerNode(result, 1) : result;
    if (tool->launch.hasTaskPerGpu)
        return job.gpusPerNode ? withTasksPerNode(result, *job.gpusPerNode) : result;
    return withTasksPerNode(result, 1);
}

QByteArray withTasksFollowingGpus(const Script& before, const QByteArray& after)
{
    const Allocation old = Allocation::of(before);
    const Allocation now = Allocation::of(Script(after));
    const Tool* tool = launchChoiceOf(before).tool;
    const bool follows = tool && tool->launch.hasTaskPerGpu && old.tasksPerNode && old.tasksPerNode == old.gpusPerNode
                         && !old.gpusPerTask && now.gpusPerNode && now.gpusPerNode != old.gpusPerNode;
    return follows ? withTasksPerNode(after, *now.gpusPerNode) : after;
}

} // namespace outrigger::script
