// These rules find a long command that the shell ends too early, or too late.

#include "script/rules/lintcontext.h"
#include "script/statements.h"

namespace outrigger::script {
namespace {

using enum Severity;

bool startsItsLine(const Script& script, Span span)
{
    return script.text({script.line(script.lineAt(span.begin)).begin, span.begin}).trimmed().isEmpty();
}

/// `before` ends where the user meant it to go on with `rest`.
void reportEarlyEnd(LintContext& report, const Command& before, const Command& rest)
{
    static const QRegularExpression backslash(R"(\\[ \t]+(#.*)?\z)");
    const Script& script = report.script;
    const Span line = script.line(script.lineAt(before.span().end - 1));
    const QString result =
        u' '
        + Tr::tr("So the command ends here, and line %1 runs as one of its own.").arg(script.lineAt(rest.span().begin));
    const auto add = [&](Span span, const QString& cause, const QList<Fix>& fixes) {
        report.add(Warning, "broken-continuation", span, cause + result, fixes);
    };
    const Span next = script.line(script.lineAt(line.begin) + 1);
    if (const auto match = matchBytes(backslash, script.text(line)); match.hasMatch()) {
        const Span span = capturedSpan(match, line.begin);
        add(span, Tr::tr("A backslash continues a line only as its very last character."),
            {{Tr::tr("Remove what follows the backslash"), {{span, "\\"}}, !match.hasCaptured(1)}});
    } else if (script.text(line).endsWith('\\')) {
        add(next, Tr::tr("A comment or an empty line cannot stand inside a continued command."),
            {{Tr::tr("Remove this line"), {{script.wholeLines(next), {}}}, false}});
    } else {
        const bool isAdjacent =
            next.overlaps(rest.span()) && script.text({before.span().end, line.end}).trimmed().isEmpty();
        add(before.words.last().span, Tr::tr("This line has no backslash at its end."),
            isAdjacent ? QList{Fix{Tr::tr("Add the backslash"),
                                   {{{before.span().end, line.end}, " \\"}},
                                   rest.word(0).startsWith("--")}}
                       : QList<Fix>());
    }
}

void checkLateEnd(LintContext& report, const Command& command)
{
    const Script& script = report.script;
    if (!script.text(command.span()).contains("\\\n"))
        return;
    bool hasProgram = false;
    for (const Word& word : command.words) {
        const qsizetype glued = script.text(word.span).indexOf("\\\n--");
        if (glued > 0 && !word.text.contains(' ')) {
            const qsizetype at = word.span.begin + glued;
            report.add(Warning, "broken-continuation", {at, at + 1},
                       Tr::tr("With no space beside this backslash, the next line's option becomes part of this word."),
                       {{Tr::tr("Add a space"), {{{at, at}, " "}}}});
        }
        const Span above = script.line(std::max(script.lineAt(word.span.begin) - 1, 1));
        if (hasProgram && script.text()[word.span.begin - 1] == '\n'
            && isOneOf(word.text, {"echo", "srun", "python", "python3", "torchrun", "export", "wait", "done", "fi",
                                   "date", "cp", "mv"}))
            return report.add(
                Warning, "broken-continuation", {above.end - 1, above.end},
                Tr::tr("This backslash makes the next command, “%1”, an argument of this one.").arg(shown(word.text)),
                {{Tr::tr("Remove the backslash"), {{{above.end - 1, above.end}, {}}}, false}});
        hasProgram =
            hasProgram
            || (word.text.endsWith(".py") && command.program() != "srun" && !command.program().endsWith(".py"));
    }
}

} // namespace

void checkContinuations(LintContext& report)
{
    const Script& script = report.script;
    const auto lacksProgram = [&](const Command& command) {
        return std::ranges::any_of(report.trace.steps, [&](const Step& step) {
            return step.span == command.span() && step.launcher && step.program.isEmpty()
                   && !step.launcher->mayHaveMore;
        });
    };
    const Command* before = nullptr;
    bool isReported = false;
    for (const Command& command : script.body().commands) {
        if (command.substituted || command.isClause)
            continue;
        const QByteArray first = script.text(command.words.first().span);
        const bool followsLongCommand = before && script.text(before->span()).contains("\\\n");
        // Hydra's arguments look like assignments to names that a shell does not allow.
        const bool isArgument =
            (first.size() > 1 && first.startsWith('-'))
            || (followsLongCommand && first.contains('=') && !isAssignment(first))
            || (before && first.endsWith(".py") && lacksProgram(*before))
            || (before && before->words.last().text == " " && script.text(before->words.last().span) == "\\ ");
        const bool isCut = isArgument && before && command.statement.begin == command.span().begin
                           && startsItsLine(script, command.span());
        if (isCut && !isReported)
            reportEarlyEnd(report, *before, command);
        isReported = isCut;
        checkLateEnd(report, command);
        before = &command;
    }
}

} // namespace outrigger::script
