// These rules report what the job needs and will not find: a file, or the success of another job.

#include "core/filesystem.h"
#include "script/rules/lintcontext.h"
#include "script/statements.h"

namespace outrigger::script {
namespace {

constexpr qsizetype mostNeededFiles = 50;

/// The words of a step that name a file which it reads or runs.
QList<Argument> filesOf(const Step& step)
{
    static const QRegularExpression inputOption(
        R"(\A(?:-i|-in|--(?:config|input|data|checkpoint|weights)(?:[-_](?:file|path))?)\z)");
    static const QRegularExpression extension(R"(\.[a-z]\w{0,10}\z)");
    QList<Argument> files = step.inputs;
    if (step.container)
        return files + step.container->operands;
    if (step.starter && step.starter->has("image"))
        return files;
    const QByteArray name = step.name();
    const bool interprets = name.startsWith("python") || isOneOf(name, {"Rscript", "julia", "bash", "sh", "perl"});
    if (step.argument(0).contains('/') || (step.launcher && name.endsWith(".py")))
        files.append(step.program.first());
    const qsizetype first = step.argument(1) == "-u" ? 2 : 1;
    if ((interprets && matchBytes(extension, step.argument(first)).hasMatch() && !step.argument(first).startsWith('-'))
        || (isOneOf(name, {"source", "."}) && step.argument(1).contains('/')))
        files.append(step.program[first]);
    // Hydra and its like look for a configuration in folders of their own, so a bare name does not count.
    for (qsizetype at = 2; step.works() && at < step.program.size(); ++at) {
        const QByteArray value = step.argument(at);
        if (matchBytes(inputOption, step.argument(at - 1)).hasMatch() && matchBytes(extension, value).hasMatch()
            && value.contains('/'))
            files.append(step.program[at]);
    }
    return files;
}

/// Each has its path from the folder where the job starts.
QList<Argument> neededFilesOf(const Script& script, const Trace& trace)
{
    static const QRegularExpression onNodeOnly(R"(\A/(?:tmp|dev|proc|local\w*|var/tmp|etc|usr|opt|bin)/|://|\A-)");
    static const QRegularExpression code(R"(\.(?:py|R|jl|sh)\z)");
    QList<Argument> needed;
    QByteArray folder = script.value("chdir");
    bool mayHaveMadeData = script.find("dependency") != nullptr;
    for (const Step& step : trace.steps) {
        const QByteArray name = step.name();
        if (needed.size() >= mostNeededFiles
            || isOneOf(name, {"cp", "mv", "ln", "rsync", "tar", "git", "unzip", "sbcast", "pushd", "popd"}))
            break;
        for (Argument file : step.isConditional || step.isRemote ? QList<Argument>() : filesOf(step)) {
            const bool isFromHere = !file.text.startsWith('/') && !file.text.startsWith("~/");
            file.text = isFromHere && !folder.isEmpty() ? joinPath(folder, file.text) : file.text;
            const bool isNamedEarlier =
                script.text().lastIndexOf(QByteArray("> " + baseName(file.text)), step.span.begin) >= 0
                || script.text().lastIndexOf(QByteArray('>' + baseName(file.text)), step.span.begin) >= 0;
            if (!file.text.isEmpty() && isKnown(file.text) && !matchBytes(onNodeOnly, file.text).hasMatch()
                && !isNamedEarlier && (!mayHaveMadeData || matchBytes(code, file.text).hasMatch()))
                needed.append(file);
        }
        if (name == "cd") {
            const QByteArray target = step.isConditional || step.shell > 0 ? QByteArray(1, mark::unknown)
                                      : step.program.size() > 1            ? step.argument(1)
                                                                           : "~";
            folder = target.startsWith('/') || target.startsWith('~') || folder.isEmpty() ? target
                                                                                          : joinPath(folder, target);
        }
        mayHaveMadeData = mayHaveMadeData || step.works() || name == "nvcc" || script.text(step.span).contains('>')
                          || (name == "conda" && step.argument(1) != "activate");
    }
    return needed;
}

} // namespace

QByteArrayList neededFiles(const Script& script)
{
    QByteArrayList paths;
    for (const Argument& file : neededFilesOf(script, Trace::of(script))) {
        if (!paths.contains(file.text))
            paths.append(file.text);
    }
    return paths;
}

void checkNeededFiles(LintContext& report)
{
    QSet<QByteArray> missing = report.target.missingPaths;
    for (const Argument& file : missing.isEmpty() ? QList<Argument>() : neededFilesOf(report.script, report.trace)) {
        if (missing.remove(file.text))
            report.add(Severity::Warning, "missing-file", file.span,
                       Tr::tr("%1 does not exist, so this command will fail.").arg(shown(file.text)));
    }
    const Directive* dependency = report.script.find("dependency");
    for (const QByteArray& condition : dependency ? report.target.failedDependencies : QByteArrayList()) {
        report.add(Severity::Warning, "failed-dependency", dependency->span,
                   Tr::tr("This job would never start: %1 needs a different result from a job that has already ended.")
                       .arg(shown(condition)),
                   {report.remove(*dependency, false)});
    }
}

} // namespace outrigger::script
