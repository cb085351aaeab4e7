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

/// The first line's program and its one argument, as the kernel reads them. Scratch may forbid running files directly.
QByteArrayList interpreterOf(const QByteArray& script)
{
    static const QRegularExpression line(R"(\A#![ \t]*(\S+)[ \t]*(.*?)[ \t]*$)", QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = line.match(QString::fromLatin1(script.left(1000)));
    if (!match.hasMatch())
        return {"/bin/bash"};
    QByteArrayList words{match.captured(1).toLatin1(), match.captured(2).toLatin1()};
    words.removeAll(QByteArray());
    return words;
}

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

QByteArray exportsOf(const Run& run, const QByteArray& environment)
{
    QByteArray lines = "export OUTRIGGER_RUN=" + run.id.toLatin1() + '\n';
    if (!environment.isEmpty()) {
        // Without UV_NO_SYNC, `uv run` would point the shared environment at this run's folder.
        lines += "export OUTRIGGER_ENVIRONMENT=" + shellQuote(environment) + '\n'
                 + "export PATH=$OUTRIGGER_ENVIRONMENT/bin:$PATH UV_PROJECT_ENVIRONMENT=$OUTRIGGER_ENVIRONMENT "
                   "UV_NO_SYNC=1\n";
    }
    if (run.importPaths.isEmpty())
        return lines;
    QByteArrayList folders;
    for (const QByteArray& path : run.importPaths)
        folders.append(path == "." ? run.folder : joinPath(run.folder, path));
    return lines + "export OUTRIGGER_IMPORT_PATH=" + shellQuote(folders.join(':')) + '\n'
           + resource("remote/projects/imports.sh");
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

QByteArray launcherOf(const Run& run, const QByteArray& environment)
{
    const script::Script script(run.script);
    const ShellValues values = ShellValues()
                                   .set("folder", run.folder)
                                   .set("snapshot", run.snapshotFolder())
                                   .set("record", run.recordPath())
                                   .set("environment", environment)
                                   .setFlag("keeps_copies", submitsJobs(script));
    const QByteArrayList command = interpreterOf(run.script) << joinPath(run.folder, run.scriptPath);
    return "# Outrigger wrote what follows. It gives the run its code, and then starts this script:\n"
           + ShellValues().setList("outrigger_command", command).text() + "outrigger_step() (\n"
           + ssh::plainShellLines() + values.text() + moduleFunctionOf(script) + resource("remote/projects/snapshot.sh")
           + resource("remote/projects/code.sh") + "\"$@\"\n)\noutrigger_step take_code || exit\n"
           + exportsOf(run, environment) + resource("remote/projects/supervise.sh");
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
