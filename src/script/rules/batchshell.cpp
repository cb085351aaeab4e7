// These rules check for what works in a login shell, and not in the shell of a batch job.

#include "script/rules/lintcontext.h"
#include "script/statements.h"

namespace outrigger::script {
namespace {

using enum Severity;

bool readsShellCode(const Step& step)
{
    return isOneOf(step.name(), {"source", ".", "eval"}) || !isKnown(step.name());
}

void checkCondaHook(LintContext& report)
{
    static const QRegularExpression condaModule("conda|mamba|forge|python|(?:^|/)(?:py)?torch|tensorflow|[\\x01-\\x13]",
                                                QRegularExpression::CaseInsensitiveOption);
    const Script& script = report.script;
    QSet<int> readyShells;
    bool hasInit = false;
    for (const Step& step : report.trace.steps) {
        const QByteArray name = step.name();
        const bool loads = isOneOf(name, {"module", "ml", "vpkg_require", "spack"})
                           && std::ranges::any_of(step.program, [](const Argument& word) {
                                  return word.text == "restore" || matchBytes(condaModule, word.text).hasMatch();
                              });
        if (loads || readsShellCode(step) || step.isShellSetUp)
            readyShells.insert(step.shell);
        if (!isOneOf(name, {"conda", "mamba", "micromamba"}) || readyShells.contains(step.shell) || step.container)
            continue;
        hasInit = hasInit || step.argument(1) == "init";
        if (step.argument(1) != "activate" || script.text().contains("BASH_ENV"))
            continue;
        const QByteArray hook = name == "micromamba" ? "eval \"$(micromamba shell hook --shell bash)\""
                                                     : "eval \"$(conda shell.bash hook)\"";
        const Span line = script.wholeLines(step.span);
        const bool startsLine = step.shell == 0 && name != "mamba" && line.begin == step.span.begin
                                && script.text(step.span).startsWith(name);
        report.add(
            Warning, "conda-hook", placeOf(script, step),
            (hasInit ? Tr::tr("conda init only edits ~/.bashrc, which a batch job does not read.") + u' ' : QString())
                + Tr::tr("“%1 activate” fails in a shell that has not run its hook, and the job goes on without the "
                         "environment.")
                      .arg(shown(name)),
            startsLine ? QList{Fix{Tr::tr("Run the hook first"), {insertLines(script, line.begin, {hook})}}}
                       : QList<Fix>());
        readyShells.insert(step.shell);
    }
}

void checkPlainSh(LintContext& report)
{
    const Script& script = report.script;
    if (!isOneOf(script.interpreter(), {"sh", "dash"}))
        return;
    bool isSetUp = false;
    for (const Step& step : report.trace.steps) {
        const bool needsBash =
            step.name() == "source" || (isOneOf(step.name(), {"module", "ml"}) && !isSetUp && !step.isShellSetUp);
        isSetUp = isSetUp || readsShellCode(step);
        if (needsBash && step.shell == 0 && !step.isConditional)
            return report.add(
                Warning, "plain-sh", placeOf(script, step),
                Tr::tr("The script runs under sh. Where that is not Bash, as on Ubuntu, “%1” is not found and the job "
                       "goes on without it.")
                    .arg(shown(step.name())),
                {replaceWith(script.line(1), step.name() == "source" ? "#!/bin/bash" : "#!/bin/bash -l", false)});
    }
}

/// The outermost block around a place, or else the place.
Span outermostAround(const Script& script, Span span)
{
    const auto block =
        std::ranges::find_if(script.body().blocks, [&](const Block& each) { return each.span.overlaps(span); });
    return block == script.body().blocks.end() ? span : block->span;
}

void checkBackgroundWork(LintContext& report)
{
    constexpr int longSleep = 300;
    const Script& script = report.script;
    const QList<Step>& steps = report.trace.steps;
    const auto last = std::ranges::find_if(steps.rbegin(), steps.rend(), &Step::works);
    if (last == steps.rend() || !last->isInBackground)
        return;
    const Span block = outermostAround(script, last->span);
    for (const Step& step : steps) {
        const bool isLater = &step > &*last && !step.isInBackground;
        const Span loop = outermostAround(script, step.span);
        const bool isInOwnLoop = step.isRepeated && !loop.overlaps(block) && !script.text(loop).startsWith("for");
        const bool polls =
            step.name() == "sleep" && (isInOwnLoop || numberIn(step.argument(1)).value_or(longSleep) >= longSleep);
        const bool waitsAtExit = step.name() == "trap" && step.argument(1).contains("wait");
        if (waitsAtExit || (isLater && (step.name() == "wait" || step.name() == "tail" || polls)))
            return;
    }
    const bool isInFunction = std::ranges::any_of(script.body().blocks, [&](const Block& each) {
        return each.kind == Block::Kind::Function && each.span.overlaps(last->span);
    });
    const qsizetype after = script.wholeLines(block).end;
    const QList<Span>& backgrounds = script.body().backgrounds;
    const bool isCallInBackground = isInFunction && !backgrounds.isEmpty() && !backgrounds.last().overlaps(block);
    report.add(Warning, "no-wait", isCallInBackground ? backgrounds.last() : placeOf(script, *last),
               Tr::tr("This runs in the background, and nothing waits for it. The script ends at once, and Slurm kills "
                      "the work."),
               last->shell == 0 && !isInFunction
                   ? QList{Fix{Tr::tr("Add wait"), {insertLines(script, after, {"wait"})}, false}}
                   : QList<Fix>());
}

void checkScriptFolder(LintContext& report)
{
    static const QRegularExpression folder(
        R"re(\$\( *dirname +(?:-- +)?"?\$\{?(?:0|BASH_SOURCE(?:\[0\])?)\}?"? *\)|\$\{(?:0|BASH_SOURCE(?:\[0\])?)%/\*\})re");
    const Script& script = report.script;
    // A script that submits itself, or asks Slurm where it came from, knows about this.
    if (script.text().contains("scontrol show job"))
        return;
    for (const Span command : report.trace.scriptFolderUses.mid(0, 1)) {
        const auto match = matchBytes(folder, script.text(command));
        report.add(Warning, "script-location", match.hasMatch() ? capturedSpan(match, command.begin) : command,
                   Tr::tr("Slurm runs a copy of the script from a folder of its own, so the files beside the original "
                          "are not found there. $SLURM_SUBMIT_DIR is the folder that the job was submitted from."),
                   match.hasMatch()
                       ? QList{replaceWith(capturedSpan(match, command.begin), "${SLURM_SUBMIT_DIR}", false)}
                       : QList<Fix>());
    }
}

} // namespace

void checkBatchShell(LintContext& report)
{
    if (report.script.header().directives.isEmpty())
        return;
    checkCondaHook(report);
    checkPlainSh(report);
    checkBackgroundWork(report);
    checkScriptFolder(report);
}

} // namespace outrigger::script
