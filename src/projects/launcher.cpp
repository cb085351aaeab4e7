#include "projects/launcher.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "projects/importpaths.h"
#include "projects/remotecall.h"
#include "script/setup.h"
#include "ssh/plainshell.h"

namespace outrigger::projects {
namespace {

/// Repeats the script's module commands. It fails where only running the script could tell what they load.
QByteArray moduleFunctionOf(const script::Script& script)
{
    QByteArrayList commands{"true"};
    for (const script::Command& command : script.body().commands) {
        if (command.word(0) != "module" && command.word(0) != "ml")
            continue;
        QByteArrayList words;
        for (const script::Word& word : command.words)
            words.append(word.text);
        const QByteArray line = shellJoin(words);
        commands.append(command.nested || line.contains('$') ? "false" : line);
    }
    return "load_modules() { " + commands.join(" && ") + "; }\n";
}

bool submitsJobs(const script::Script& script)
{
    return std::ranges::any_of(script.body().commands, [](const script::Command& command) {
        return std::ranges::any_of(command.words,
                                   [](const script::Word& word) { return baseName(word.text) == "sbatch"; });
    });
}

/// Names the tasks' values, and picks those of the present one.
QByteArray taskLinesOf(const Run& run, const Batch& batch)
{
    QByteArray lines = ShellValues().setList("outrigger_names", run.sweep.names).text()
                       + "outrigger_task=$((SLURM_ARRAY_TASK_ID + " + QByteArray::number(batch.offset)
                       + "))\ncase $outrigger_task in\n";
    for (const int task : batch.tasks)
        lines += QByteArray::number(task) + ") outrigger_values=(" + shellJoin(run.sweep.points[task]) + ") ;;\n";
    return lines + "esac\n" + resource("remote/projects/task.sh");
}

/// Says who should get the signal. A script that traps it and waits for its program passes it on by itself.
QByteArray signalHandlingOf(const script::Script& script, const QByteArray& signal)
{
    bool traps = false;
    bool waits = false;
    for (const script::Command& command : script.body().commands) {
        waits = waits || command.program() == "wait";
        for (const script::Word& word : command.program() == "trap" ? command.words.mid(2) : QList<script::Word>())
            traps = traps || word.text.toUpper() == signal || word.text.toUpper() == "SIG" + signal;
    }
    if (!traps)
        return "ignores";
    return waits ? "forwards" : "traps";
}

QByteArray exportsOf(const Run& run, const Launch& launch)
{
    QByteArray lines = "export OUTRIGGER_RUN=" + run.id.toLatin1() + '\n';
    QByteArrayList passedOn = run.sweep.names;
    if (!launch.awaitedFolder.isEmpty())
        lines += "export OUTRIGGER_AFTER=" + shellQuote(launch.awaitedFolder) + '\n';
    if (!launch.environment.isEmpty()) {
        // Without UV_NO_SYNC, `uv run` would point the shared environment at this run's folder.
        lines += "export OUTRIGGER_ENVIRONMENT=" + shellQuote(launch.environment) + '\n'
                 + "export PATH=$OUTRIGGER_ENVIRONMENT/bin:$PATH UV_PROJECT_ENVIRONMENT=$OUTRIGGER_ENVIRONMENT "
                   "UV_NO_SYNC=1\n";
    }
    if (!run.importPaths.isEmpty()) {
        QByteArrayList folders;
        for (const QByteArray& path : run.importPaths)
            folders.append("\"$outrigger_folder\"" + (path == "." ? QByteArray() : shellQuote('/' + path)));
        // This puts the run's code before any copy that was installed with pip install -e.
        lines += "export OUTRIGGER_IMPORT_PATH=" + folders.join(':') + '\n'
                 + "export PYTHONPATH=$OUTRIGGER_IMPORT_PATH${PYTHONPATH:+:$PYTHONPATH}\n";
        passedOn.append("PYTHONPATH");
    }
    if (passedOn.isEmpty())
        return lines;
    return lines + "outrigger_passed_on=" + passedOn.join(',') + '\n' + resource("remote/projects/exports.sh");
}

} // namespace

QByteArray startedScriptOf(const Run& run, const sites::Profile& profile)
{
    QByteArray text = run.script;
    if (run.usesBuiltEnvironment) {
        text = script::withPythonEnvironment(text, {script::PythonEnvironment::Kind::Venv, "$OUTRIGGER_ENVIRONMENT"});
        text = script::withVenvReachingContainer(text, profile);
    }
    return run.importPaths.isEmpty() ? text : withImportPathKept(text);
}

QByteArray launcherOf(const Run& run, const Launch& launch)
{
    const script::Script script(run.script);
    const bool continues = run.stretches.more > 0;
    ShellValues values = ShellValues()
                             .set("run_folder", run.folder)
                             .set("snapshot", run.snapshotFolder())
                             .set("record", run.recordPath())
                             .set("environment", launch.environment)
                             .set("part", launch.batch.partFor(launch.place).toLatin1())
                             .setFlag("keeps_copies", submitsJobs(script));
    QByteArray steps = resource("remote/projects/snapshot.sh") + resource("remote/projects/code.sh");
    if (!run.sweep.isEmpty())
        values.set("script_path", run.scriptPath)
            .set("script_text", launch.startedScript)
            .setFlag("resumes", launch.batch.resumedJob != 0);
    if (continues) {
        values.set("batch", launch.batch.key.toLatin1())
            .set("place", QByteArray::number(launch.place))
            .set("stretches", QByteArray::number(run.stretches.more + 1))
            .set("signal", run.stretches.signal)
            .set("script_handling", signalHandlingOf(script, run.stretches.signal));
        steps += resource("remote/projects/signals.sh") + resource("remote/projects/stretches.sh");
    }

    QByteArray text = "# Outrigger wrote what follows. It gives the run its code, and then starts this script:\n"
                      + ShellValues()
                            .set("outrigger_path", run.scriptPath)
                            .set("outrigger_folder", run.folder)
                            .setList("outrigger_command", script.interpreterCommand())
                            .setFlag("outrigger_continues", continues)
                            .text()
                      + "outrigger_task='' outrigger_stretch=$((" + QByteArray::number(launch.place)
                      + " + ${SLURM_RESTART_COUNT:-0}))\n";
    if (!run.sweep.isEmpty())
        text += taskLinesOf(run, launch.batch);
    text += "outrigger_step() (\n" + ssh::plainShellLines() + values.text() + moduleFunctionOf(script) + steps
            + "\"$@\"\n)\n";
    if (continues)
        text += resource("remote/projects/continue.sh");
    return text + exportsOf(run, launch) + resource("remote/projects/supervise.sh");
}

QStringList remarksOnScript(const Run& run, const ClusterConfig& config)
{
    const script::Script script(run.script);
    QStringList remarks;
    if (script.find("chdir"))
        remarks.append(Tr::tr("The script's --chdir is not used, since a run starts in its own folder."));
    static const QRegularExpression elsewhere(R"(\A(/|~|\$\{?(HOME|\w*SCRATCH|\w*WORK|PROJECT)\b))");
    for (const script::Command& command : script.body().commands) {
        if (command.program() == "cd" && !command.nested && QString::fromLatin1(command.word(1)).contains(elsewhere))
            remarks.append(Tr::tr("Line %1 of the script changes to %2. Code that it starts from there is not this "
                                  "run's, and what it writes there is not among the results.")
                               .arg(script.lineAt(command.span().begin))
                               .arg(displayText(command.word(1))));
    }
    const script::PythonEnvironment python = script::pythonEnvironmentOf(script);
    const QByteArray folder = python.name.mid(python.name.startsWith("./") ? 2 : 0);
    const auto provides = [&](const QByteArray& link) { return isWithin(folder, link); };
    if (python.kind == script::PythonEnvironment::Kind::Venv && !run.usesBuiltEnvironment && isInnerPath(folder)
        && !folder.contains('$') && !folder.startsWith('~') && !run.script.contains("venv " + python.name)
        && std::ranges::none_of(config.links.keys(), provides))
        remarks.append(Tr::tr("The script activates %1, which a run does not have. Link it in outrigger.toml, or have "
                              "the environment built.")
                           .arg(displayText(folder)));
    return remarks;
}

} // namespace outrigger::projects
