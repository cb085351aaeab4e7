// These rules hold the processes that a script starts against the nodes, tasks and GPUs that it asks for.

#include "script/launch/launching.h"
#include "script/launch/layout.h"
#include "script/rules/lintcontext.h"

namespace outrigger::script {
namespace {

using enum Severity;

bool setsVisibleDevices(const Step& step)
{
    return std::ranges::any_of(
        QByteArrayList{"CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES"},
        [&](const QByteArray& name) { return !step.variables.value(name, {.isFromSlurm = true}).isFromSlurm; });
}

class SizeCheck
{
public:
    SizeCheck(LintContext& report, const Step& step)
        : m_report(report)
        , m_script(report.script)
        , m_job(report.trace.job)
        , m_step(step)
    {
    }

    void run()
    {
        if (m_step.starter && !m_step.isConditional && !checkStarter(*m_step.starter))
            return;
        if (m_step.launcher && m_step.launcher->tool->role == Tool::Role::Starter)
            checkOnePerNode(*m_step.launcher);
        else if (m_step.launcher)
            checkLauncher(*m_step.launcher);
        else if (!m_step.starter && checkProgramReachesNodes() && m_step.library)
            checkLibraryAlone(*m_step.library);
        else if (m_step.starter && m_step.library)
            checkLibrary(*m_step.library);
    }

private:
    /// Always returns false, for the callers that stop at a finding.
    bool warn(const char* rule, const Setting& setting, const QString& message, const QList<Fix>& fixes = {})
    {
        m_report.add(Warning, rule, placeOf(m_script, m_step, setting), message, fixes);
        return false;
    }

    QList<Fix> withValue(const Setting& setting, const QByteArray& value) const
    {
        const std::optional<SettingText> text = textOf(m_script, m_step, setting);
        return text && text->value.size() > 0 ? QList{replaceWith(text->value, value, false)} : QList<Fix>();
    }

    QList<Fix> withTasksPerNode(qint64 count) const
    {
        if (m_step.starter && (m_step.starter->has("processes") || m_step.starter->has("perNode")))
            return {};
        const QByteArray text = script::withTasksPerNode(m_script.text(), count);
        return {
            {Tr::tr("Use %1").arg(u"--ntasks-per-node=%1"_s.arg(count)), {{{0, m_script.text().size()}, text}}, false}};
    }

    QList<Fix> rewritten(const Tool& tool) const
    {
        if (&m_step != mainStep(m_report.trace) || !launchChoiceOf(m_script).canChange || tool.launch.prefix.isEmpty())
            return {};
        return {{Tr::tr("Launch it on every node"),
                 {{{0, m_script.text().size()}, withLaunch(m_script.text(), &tool)}},
                 false}};
    }

    QList<Fix> withSrun() const
    {
        const qsizetype at = (m_step.container  ? m_step.container->span
                              : m_step.launcher ? m_step.launcher->span
                                                : m_step.program.first().span)
                                 .begin;
        return m_step.shell == 0 && at >= m_step.span.begin
                   ? QList{Fix{Tr::tr("Start it with srun"), {{{at, at}, "srun "}}, false}}
                   : QList<Fix>();
    }

    /// Such steps share the job with others, so their sizes need not be the job's.
    bool isOneOfSeveral() const
    {
        const bool hasPartnerInBackground = std::ranges::any_of(
            m_report.trace.steps, [](const Step& other) { return other.launcher && other.isInBackground; });
        const bool isOnPart =
            m_step.starter && (m_step.starter->has("hosts") || m_step.spread.nodes < m_job.spread.nodes);
        return m_step.isConditional || (isOnPart && hasPartnerInBackground)
               || (m_step.isInBackground
                   && (m_step.isRepeated || std::ranges::count_if(m_report.trace.steps, &Step::works) > 1));
    }

    bool checkStarter(const ToolUse& starter)
    {
        const std::optional<qint64> nodes = starter.number("nodes");
        if (nodes && m_job.spread.nodes && nodes > m_job.spread.nodes && m_script.find("nodes"))
            return warn("launcher-size", starter.setting("nodes"),
                        Tr::tr("%1 asks for %2 nodes, but the job has %3. It will fail at once.")
                            .arg(shown(starter.command))
                            .arg(*nodes)
                            .arg(*m_job.spread.nodes),
                        withValue(starter.setting("nodes"), "$SLURM_JOB_NUM_NODES"));
        const std::optional<qint64> tasks = starter.number("processes");
        const Request& request = m_report.requests.first();
        const bool maySplitTasks = starter.tool->takesSbatchOptions || starter.has("other");
        const bool hasOwnCpus = starter.number("cpus") >= request.cpusPerTask.value_or(1);
        const qint64 share = maySplitTasks && !hasOwnCpus ? request.cpusPerTask.value_or(1) : 1;
        if (!tasks || !m_job.statesTasks || !m_job.spread.tasks || *tasks <= *m_job.spread.tasks * share
            || starter.has("overcommit") || starter.has("hosts") || starter.mayHaveMore
            || (maySplitTasks && (request.exclusive || request.cpusPerGpu))
            || m_script.text().toLower().contains("oversubscribe") || m_script.find("overcommit"))
            return true;
        return warn(
            "launcher-size", starter.setting("processes"),
            Tr::tr("%1 starts %2 processes, but the job has room for %3. It will be refused, or crowd the CPUs.")
                .arg(shown(starter.command))
                .arg(*tasks)
                .arg(*m_job.spread.tasks),
            withValue(starter.setting("processes"), "$SLURM_NTASKS"));
    }

    void checkLauncher(const ToolUse& launcher)
    {
        std::ignore = checkAreNumbers(launcher)
                      && (m_step.starter ? checkOnePerNode(launcher) : checkLauncherReachesNodes(launcher))
                      && checkNodeCount(launcher) && checkGpuCount(launcher);
    }

    bool checkAreNumbers(const ToolUse& launcher)
    {
        // Slurm writes "4(x2)" for the tasks of two nodes, and "a100:4" for GPUs of a type.
        static const QRegularExpression slurmsForm(R"(\A\d+\(x\d+\)\z|\A[a-z][\w.-]*:\d+\z)",
                                                   QRegularExpression::CaseInsensitiveOption);
        for (const char* meaning : {"nodes", "perNode", "processes"}) {
            const Setting setting = launcher.setting(meaning);
            if (matchBytes(slurmsForm, setting.value).hasMatch())
                return warn("launcher-size", setting,
                            Tr::tr("%1 needs a number, but gets “%2”. It will fail at once.")
                                .arg(shown(setting.spelling), shown(setting.value)));
        }
        return true;
    }

    bool checkOnePerNode(const ToolUse& launcher)
    {
        const Spread& spread = m_step.spread;
        if (!m_step.starter || !(spread.tasks > 1))
            return true;
        if (!staysOnItsNode(launcher) && launcher.tool->role != Tool::Role::PerNode)
            return warn("launcher-per-task", {},
                        Tr::tr("%1 starts %2 copies of %3, and each starts all of the processes for itself. Use only "
                               "one of the two.")
                            .arg(shown(m_step.starter->command))
                            .arg(*spread.tasks)
                            .arg(shown(launcher.command)));
        const bool hasOwnGpus = m_job.gpusPerTask || m_step.starter->has("gpusPerTask") || m_step.starter->has("gpus")
                                || m_script.find("gpu-bind") || !m_job.asksForGpus || setsVisibleDevices(m_step);
        const std::optional<qint64> expected = nodesExpectedBy(launcher);
        if (!(spread.perNode() > 1) || (hasOwnGpus && (!expected || expected == spread.tasks)))
            return true;
        return warn("launcher-per-task", {},
                    Tr::tr("%1 starts %2 copies of %3 on each node, and each starts processes for the same GPUs and "
                           "port. The job will hang or fail. It needs one task for each node.")
                        .arg(shown(m_step.starter->command))
                        .arg(*spread.perNode())
                        .arg(shown(launcher.command)),
                    withTasksPerNode(1));
    }

    bool checkLauncherReachesNodes(const ToolUse& launcher)
    {
        const bool hasPartner = std::ranges::any_of(m_report.trace.steps, [](const Step& other) {
            return other.isRemote
                   || (other.starter && other.works()
                       && (other.launcher || other.isInBackground || other.name().endsWith("sh")));
        });
        const std::optional<qint64> expected = nodesExpectedBy(launcher);
        // A file of settings, or a host list, can make a launcher reach the nodes by itself.
        const bool mayReach = launcher.has("hosts")                         ? !staysOnItsNode(launcher)
                              : launcher.tool->role == Tool::Role::AllNodes ? launcher.mayHaveMore
                                                                            : launcher.has("config") && !expected;
        if (!(m_job.spread.nodes > 1) || hasPartner || mayReach || m_step.isConditional)
            return true;
        const QString name = shown(launcher.command);
        const QString message =
            expected > 1 && staysOnItsNode(launcher)
                ? Tr::tr("%1 expects %2 nodes, but without srun it starts only on the first. It will wait for the "
                         "others until it times out.")
                      .arg(name)
                      .arg(*expected)
            : launcher.tool->role == Tool::Role::AllNodes && !launcher.has("ownNode")
                ? Tr::tr("Without a host file, %1 uses only the first of the job's %2 nodes.")
                      .arg(name)
                      .arg(*m_job.spread.nodes)
                : Tr::tr("Without srun, %1 runs only on the first of the job's %2 nodes. The others stay idle.")
                      .arg(name)
                      .arg(*m_job.spread.nodes);
        const QList<Fix> whole = rewritten(*launcher.tool);
        return warn("no-srun", {}, message, whole.isEmpty() && staysOnItsNode(launcher) ? withSrun() : whole);
    }

    bool checkNodeCount(const ToolUse& launcher)
    {
        const std::optional<qint64> expected = nodesExpectedBy(launcher);
        const bool isWhole = m_step.starter && !isOneOfSeveral();
        const std::optional<qint64> nodes = isWhole ? m_step.spread.nodes : m_job.spread.nodes;
        const bool hasWorkOfItsOwn = std::ranges::any_of(
            m_step.program, [](const Argument& word) { return word.text.contains(mark::taskRank); });
        if (!expected || !nodes || expected == nodes || (isWhole && expected == m_step.spread.tasks)
            || m_step.isConditional || (expected < nodes && (!isWhole || hasWorkOfItsOwn)))
            return true;
        const Setting setting = launcher.setting(launcher.has("standalone") ? "standalone" : "nodes");
        const QString name = shown(launcher.command);
        if (expected == 1)
            return warn("launcher-size", setting,
                        Tr::tr("%1 is set up for a single node, but runs on %2. Each will do the same work by itself.")
                            .arg(name)
                            .arg(*nodes),
                        rewritten(*launcher.tool));
        return warn(
            "launcher-size", setting,
            (expected > nodes
                 ? Tr::tr("%1 expects a node count of %2, but gets %3. It will wait for the rest until it times out.")
                 : Tr::tr("%1 expects a node count of %2, but gets %3. The rest will be left out, and fail."))
                .arg(name)
                .arg(*expected)
                .arg(*nodes),
            withValue(setting, "$SLURM_JOB_NUM_NODES"));
    }

    bool checkGpuCount(const ToolUse& launcher)
    {
        const std::optional<qint64> processes = processesOnNode(m_step, m_job);
        const std::optional<qint64> gpus = m_step.starter && m_job.gpusPerTask ? m_job.gpusPerTask : m_job.gpusPerNode;
        if (!processes || !gpus || processes == gpus || m_step.isConditional || launcher.has("gpus")
            || (m_step.starter && (m_step.starter->has("gpus") || m_step.starter->has("gpusPerTask"))))
            return true;
        const bool isTotal = launcher.has("processes");
        const Setting setting = launcher.setting(isTotal ? "processes" : "perNode");
        const qint64 nodes = isTotal ? launcher.number("nodes").value_or(m_step.spread.nodes.value_or(1)) : 1;
        const QList<Fix> fixes = withValue(setting, QByteArray::number(*gpus * nodes));
        const QString counts = Tr::tr("%1 starts %2 of its processes on each node, where the job has %3 of the GPUs.")
                                   .arg(shown(launcher.command))
                                   .arg(*processes)
                                   .arg(*gpus);
        const QString total = isTotal && nodes > 1
                                  ? u' ' + Tr::tr("%1 counts those of all nodes.").arg(shown(setting.spelling))
                                  : QString();
        if (processes > gpus)
            return m_script.find("exclusive")
                   || warn("launcher-size", setting, counts + u' ' + Tr::tr("Those without a GPU will fail.") + total,
                           fixes);
        const bool isLastOfItsSize =
            &m_step == mainStep(m_report.trace) && std::ranges::none_of(m_report.trace.steps, [&](const Step& other) {
                return other.launcher && &other != &m_step && processesOnNode(other, m_job) != processes;
            });
        if (isOneOfSeveral() || setsVisibleDevices(m_step) || m_step.spread.perNode() > 1 || !isLastOfItsSize)
            return true;
        // One process can spread a model over several GPUs.
        const bool mayBeMeant = *processes * 2 > *gpus || launcher.number("processes") == 1;
        m_report.add(mayBeMeant ? Hint : Warning, "launcher-size", placeOf(m_script, m_step, setting),
                     counts + u' ' + Tr::tr("The other GPUs stay idle, unless a process drives several.") + total,
                     fixes);
        return false;
    }

    bool checkProgramReachesNodes()
    {
        static const QRegularExpression startsItself(
            R"(^[^#\n]*\b(?:srun|mpirun|mpiexec|hostnames|(?i:\w*(?:host|node|machine)_?(?:list|file)))\b)",
            QRegularExpression::MultilineOption);
        static const QRegularExpression usesMpi(
            R"((?:^|[_.-])mpi(?:$|[_.-])|\A(?:vasp_\w+|pw\.x|cp2k\.p\w+|lmp(?:_\w+)?|wrf\.exe)\z)");
        static const QRegularExpression loadsMpi(R"(^[^#\n]*(?:\b(?:load|ml)\b.*mpi|mpi4py))",
                                                 QRegularExpression::MultilineOption);
        const QByteArray name = m_step.name();
        const bool isMpi = matchBytes(usesMpi, name).hasMatch();
        const bool isPython = name.startsWith("python");
        const bool isOwnBinary = m_step.argument(0).contains('/') && isKnown(name) && !name.endsWith("sh")
                                 && !name.endsWith(".py") && !name.endsWith(".pl");
        if (&m_step != mainStep(m_report.trace) || m_step.isConditional || !(isMpi || isPython || isOwnBinary)
            || !(m_job.spread.nodes > 1 || (isMpi && m_job.spread.tasks > 1))
            || std::ranges::any_of(m_report.trace.steps, &Step::isRemote))
            return true;
        const QByteArray body = m_script.text().sliced(m_script.header().end);
        const bool needsRanks =
            isMpi || m_job.asksForGpus || matchBytes(loadsMpi, body).hasMatch() || (isOwnBinary && m_job.statesTasks);
        // A launch that is meant for srun often finds the first node with scontrol.
        if (matchBytes(startsItself, body).hasMatch()
            && !(m_step.library && m_step.library->has("address") && !body.contains("srun")))
            return true;
        m_report.add(
            needsRanks ? Warning : Hint, "no-srun", placeOf(m_script, m_step),
            m_job.spread.nodes > 1
                ? Tr::tr("Without srun, %1 runs only on the first of the job's %2 nodes. The others stay idle.")
                      .arg(shown(name))
                      .arg(*m_job.spread.nodes)
                : Tr::tr("Without srun, %1 runs as one process, though the job has %2 tasks.")
                      .arg(shown(name))
                      .arg(*m_job.spread.tasks),
            withSrun());
        return false;
    }

    /// Nothing unless this is the Python program that Lightning runs in.
    std::optional<qint64> lightningDevices(const ToolUse& library) const
    {
        if (library.tool->name != u"Lightning" || m_step.isConditional || !m_job.asksForGpus
            || QByteArrayList{"bash", "interactive"}.contains(m_script.value("job-name")))
            return std::nullopt;
        const QByteArray value = library.setting("perNode").value;
        const bool isMain = &m_step == mainStep(m_report.trace) && m_step.name().startsWith("python");
        return value == "-1" || value == "auto" || (!library.has("perNode") && isMain) ? m_job.gpusPerNode
                                                                                       : numberIn(value);
    }

    void checkLibraryAlone(const ToolUse& library)
    {
        // Lightning leaves the starting to srun as soon as Slurm has a task count.
        if (const std::optional<qint64> devices = lightningDevices(library); devices > 1 && m_job.statesTasks)
            warn("no-srun", {},
                 Tr::tr("In a job with a task count, Lightning starts no processes of its own. Without srun and a task "
                        "for each GPU, it will hang or use one GPU."),
                 m_job.spread.perNode() == devices ? withSrun() : withTasksPerNode(*devices));
    }

    void checkLibrary(const ToolUse& library)
    {
        const Spread& spread = m_step.spread;
        const QString name = library.tool->name;
        if (isOneOfSeveral() || !spread.perNode())
            return;
        const std::optional<qint64> devices = lightningDevices(library);
        const std::optional<qint64> nodes = library.number("nodes");
        const std::optional<qint64> processes = library.number("processes");
        // With one task on each node, a program may start the other ranks by itself.
        const bool hasTaskPerRank = spread.perNode() > 1 || name == u"JAX"
                                    || m_step.variables.value("RANK").values.value(0).contains(mark::taskRank);
        if (devices > 0 && devices != spread.perNode() && (library.has("perNode") || spread.perNode() == 1)) {
            warn("launcher-size", library.setting("perNode"),
                 Tr::tr("Lightning needs a task for each of its devices on a node (%1), but srun starts %2. It will "
                        "hang, fail or leave GPUs idle.")
                     .arg(*devices)
                     .arg(*spread.perNode()),
                 withTasksPerNode(*devices));
        } else if (devices > m_job.gpusPerNode && m_job.gpusPerNode && !m_script.find("exclusive")) {
            warn("launcher-size", library.setting("perNode"),
                 Tr::tr("%1 starts %2 of its processes on each node, where the job has %3 of the GPUs.")
                         .arg(name)
                         .arg(*devices)
                         .arg(*m_job.gpusPerNode)
                     + u' ' + Tr::tr("Those without a GPU will fail."));
        } else if (name == u"JAX" && spread.perNode() == 1 && spread.nodes > 1 && m_job.gpusPerNode > 1
                   && !m_script.text().toLower().contains("local_device_ids") && &m_step == mainStep(m_report.trace)
                   && processes.value_or(*spread.tasks) == spread.tasks) {
            m_report.add(m_script.text().contains("distributed.initialize") ? Warning : Hint, "launcher-size",
                         placeOf(m_script, m_step),
                         Tr::tr("Under Slurm, JAX gives each task one GPU, unless the program names its "
                                "local_device_ids. With one task on each node, the other GPUs stay idle."),
                         withTasksPerNode(*m_job.gpusPerNode));
        } else if (nodes && nodes != spread.nodes) {
            warn("launcher-size", library.setting("nodes"),
                 Tr::tr("%1 expects a node count of %2, but gets %3. It will hang or fail.")
                     .arg(name)
                     .arg(*nodes)
                     .arg(*spread.nodes),
                 withValue(library.setting("nodes"), "$SLURM_JOB_NUM_NODES"));
        } else if (processes && processes != spread.tasks && hasTaskPerRank && &m_step == mainStep(m_report.trace)) {
            warn("launcher-size", library.setting("processes"),
                 Tr::tr("%1 expects a process count of %2, but %3 starts %4. It will hang or fail.")
                     .arg(name)
                     .arg(*processes)
                     .arg(shown(m_step.starter->command))
                     .arg(*spread.tasks),
                 withValue(library.setting("processes"), "$SLURM_NTASKS"));
        }
    }

    LintContext& m_report;
    const Script& m_script;
    const Allocation& m_job;
    const Step& m_step;
};

/// Slurm takes --ntasks-per-node only as a limit when it has --ntasks too.
bool checkTaskCount(LintContext& report)
{
    const Request& request = report.requests.first();
    const std::optional<int> nodes = countValue(report.script.value("nodes"));
    if (nodes > 0 && request.tasksPerNode > 0 && request.tasks > qint64(*nodes) * *request.tasksPerNode) {
        report.add(Warning, "task-count", report.spanOf({"ntasks"}, 0),
                   Tr::tr("--nodes and --ntasks-per-node leave room for a task count of %1, not %2. Slurm will refuse "
                          "the job, or ignore one of them.")
                       .arg(qint64(*nodes) * *request.tasksPerNode)
                       .arg(*request.tasks),
                   {report.remove(*report.script.find("ntasks"), false)});
        return false;
    }
    if (!(request.tasks > 0) || !(request.tasksPerNode > 1) || request.tasks < request.nodes
        || *request.tasks >= qint64(request.leastNodes()) * *request.tasksPerNode
        || *request.tasks
               > std::max<qint64>(qint64(request.leastNodes() - 1) * *request.tasksPerNode, *request.tasksPerNode - 1))
        return true;
    const Directive& tasks = *report.script.find("ntasks");
    report.add(Warning, "task-count", tasks.span,
               Tr::tr("--ntasks wins over --ntasks-per-node, so the job's task count is %1, not %2.")
                   .arg(*request.tasks)
                   .arg(qint64(request.leastNodes()) * *request.tasksPerNode),
               {report.remove(tasks, false)});
    return false;
}

} // namespace

void checkLaunchSizes(LintContext& report)
{
    if (report.script.partCount() > 1 || report.script.header().directives.isEmpty() || !checkTaskCount(report))
        return;
    for (const Step& step : report.trace.steps) {
        if (step.works() && !step.isRemote)
            SizeCheck(report, step).run();
    }
}

} // namespace outrigger::script
