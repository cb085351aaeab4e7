// These rules check the file as a whole: its first line, its line ends, and lines that only look like directives.

#include "script/rules/lintcontext.h"

namespace outrigger::script {
namespace {

using enum Severity;

void checkLineEnds(LintContext& report)
{
    const QByteArray& text = report.script.text();
    const qsizetype first = text.indexOf("\r\n");
    const bool onlyReturns = first < 0 && text.contains('\r') && !text.chopped(1).contains('\n');
    if (first < 0 && !onlyReturns)
        return;
    Fix fix{Tr::tr("Convert to Unix line ends")};
    for (qsizetype at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at)) {
        const qsizetype begin = at++;
        while (!onlyReturns && at < text.size() && text[at] == '\r')
            ++at;
        if (onlyReturns || (at < text.size() && text[at] == '\n'))
            fix.edits.append({{begin, at}, onlyReturns ? "\n" : ""});
    }
    if (onlyReturns) {
        report.add(Warning, "line-ends", {0, text.indexOf('\r')},
                   Tr::tr("The lines end in a carriage return alone, so sbatch reads the whole file as one line."),
                   {fix});
    } else {
        report.add(Error, "line-ends", report.script.line(report.script.lineAt(first)),
                   Tr::tr("The file has Windows line ends (CRLF), which sbatch refuses."), {fix});
    }
}

void checkFirstLine(LintContext& report)
{
    static const QRegularExpression mangled("\\A\\s*(?:# +!|!#|#|!) *(?=/(?:usr/)?bin/\\w)");
    static const QRegularExpression buried("\\A(?:[ \\t\\r]*+(?:#(?!!)[^\\n]*+)?\\n){0,200}+[ \\t]*(#![^\\n]*\\n?)");
    const Script& script = report.script;
    const qsizetype start = script.text().startsWith(byteOrderMark) ? byteOrderMark.size() : 0;
    if (start > 0) {
        report.add(Error, "byte-order-mark", script.line(1),
                   Tr::tr("The file starts with an invisible byte-order mark (BOM), so sbatch does not see #!."),
                   {{Tr::tr("Remove the mark"), {{{0, start}, {}}}}});
    }
    const QByteArray text = script.text().sliced(start);
    if (text.trimmed().isEmpty())
        return report.add(Error, "empty", {}, Tr::tr("The script is empty."));
    if (text.startsWith("#!")) {
        const QByteArray program = script.text({start + 2, script.line(1).end}).trimmed();
        if (program.startsWith("bin/") || program.startsWith("usr/")) {
            report.add(Warning, "interpreter", script.line(1), Tr::tr("The interpreter's path lacks its first slash."),
                       {replaceWith({start, script.line(1).end}, "#!/" + program)});
        }
        return;
    }
    const QByteArray usual = script.looksLikePython() ? "#!/usr/bin/env python3" : "#!/bin/bash";
    Fix fix{Tr::tr("Start with %1").arg(shown(usual)), {{{start, start}, usual + '\n'}}};
    if (const auto match = matchBytes(buried, text); match.hasMatch()) {
        const Span line = capturedSpan(match, start, 1);
        const bool onlyBlanks = script.text({start, line.begin}).trimmed().isEmpty();
        fix = {
            Tr::tr("Move the #! line to the top"),
            {{{start, start}, script.text(line).trimmed() + '\n'}, {{onlyBlanks ? start : line.begin, line.end}, {}}}};
    } else if (const auto typo = matchBytes(mangled, text); typo.hasMatch()) {
        fix = {Tr::tr("Start with #!"), {{capturedSpan(typo, start), "#!"}}};
    }
    report.add(Error, "interpreter", script.line(1),
               Tr::tr("A batch script must start with #! and its interpreter, such as #!/bin/bash."), {fix});
}

/// The directives that `options` would give after #SBATCH; none if it is prose or a disabled command.
QList<Directive> asDirectives(const QByteArray& options)
{
    const Header header = Header::read("#SBATCH " + options);
    const bool known = !header.directives.isEmpty() && header.directives.first().option;
    return known && options.trimmed().startsWith('-') && header.syntaxErrors.isEmpty() ? header.directives
                                                                                       : QList<Directive>();
}

void reportLateLine(LintContext& report, Span line, Span comment)
{
    const Script& script = report.script;
    const bool changesNothingElse =
        std::ranges::none_of(Header::read(script.text(comment)).directives,
                             [&](const Directive& each) { return report.winner(each) != nullptr; });
    const int command = script.lineAt(script.header().end);
    report.add(Warning, "ignored-directive", comment,
               Tr::tr("sbatch ignores this directive, because it stops reading at the first command, on line %1.")
                   .arg(command),
               {{Tr::tr("Move it above the first command"),
                 {{script.wholeLines(line), {}}, addHeaderLine(script, script.text(comment), script.partCount() - 1)},
                 changesNothingElse}});
}

void checkHeaderComment(LintContext& report, Span line)
{
    static const QRegularExpression nearMiss("\\A(\\s*(#?)([ \\t]*)([A-Za-z]{5,7})):?[ \\t]+(-.*)");
    const Script& script = report.script;
    const QByteArray text = script.text(line);
    if (text.startsWith("#SBATCH") || text.startsWith("#SLURM"))
        return;
    if (text.trimmed().startsWith("#SBATCH")) {
        return report.add(Warning, "ignored-directive", line, Tr::tr("sbatch ignores a directive that is indented."),
                          {{Tr::tr("Remove the indent"), {{{line.begin, line.begin + text.indexOf('#')}, {}}}}});
    }
    const auto match = matchBytes(nearMiss, text);
    const QString word = match.captured(4);
    const bool isCommand = match.capturedLength(2) == 0;
    if (!match.hasMatch() || (isCommand ? word != u"SBATCH" : closestTo(word, {"SBATCH"}).isEmpty())
        || asDirectives(match.captured(5).toLatin1()).isEmpty())
        return;
    // A space after the # is also how people switch a directive off.
    const bool maybeOnPurpose = !isCommand && match.capturedLength(3) > 0;
    report.add(maybeOnPurpose ? Hint : Warning, "ignored-directive", line,
               Tr::tr("sbatch ignores this line, because a directive starts with exactly #SBATCH."),
               {replaceWith({line.begin, line.begin + match.capturedStart(5) - 1}, "#SBATCH", !maybeOnPurpose)});
}

/// True if the "command" that ends the header is only odd spaces, alone or before a comment.
bool checkInvisibleCommand(LintContext& report)
{
    static const QRegularExpression invisible(
        "\\A(?:[ \\t]|\\xC2\\xA0|\\xE2\\x80[\\x80-\\x8D\\xAF]|\\xE3\\x80\\x80|\\xEF\\xBB\\xBF)++(?=#|\\z)");
    const Script& script = report.script;
    const Span line = script.line(script.lineAt(script.header().end));
    const auto match = matchBytes(invisible, script.text(line));
    if (!match.hasMatch() || script.header().end == script.text().size())
        return false;
    report.add(Warning, "unicode", capturedSpan(match, line.begin),
               Tr::tr("This line starts with an invisible character. sbatch takes it for a command, and reads no "
                      "directive from here on."),
               {{Tr::tr("Remove it"), {{capturedSpan(match, line.begin), {}}}}});
    return true;
}

} // namespace

void checkFile(LintContext& report)
{
    checkLineEnds(report);
    checkFirstLine(report);
    for (const Span line : report.script.header().lines) {
        if (report.script.text(line).startsWith("#SLURM")
            && !asDirectives(report.script.text(line).sliced(6)).isEmpty()) {
            const Span marker{line.begin, line.begin + 6};
            report.add(Warning, "old-marker", marker,
                       Tr::tr("#SLURM is the old spelling of #SBATCH, and sbatch complains of it."),
                       {replaceWith(marker, "#SBATCH")});
        }
    }
}

void checkIgnoredLines(LintContext& report)
{
    const Script& script = report.script;
    const int firstCommand = script.lineAt(script.header().end);
    for (int number = 1; number <= firstCommand; ++number)
        checkHeaderComment(report, script.line(number));
    // If the header ends by mistake, fixing that line restores the directives after it, so they are not reported.
    const QByteArray ending = script.text(script.line(firstCommand)).trimmed();
    if (checkInvisibleCommand(report) || ending.startsWith("!#") || ending.startsWith("!/"))
        return;
    for (const Span comment : script.body().comments) {
        const QByteArray text = script.text(comment);
        if (text.startsWith("#SBATCH") && text.sliced(7).trimmed().startsWith('-'))
            reportLateLine(report, script.line(script.lineAt(comment.begin)), comment);
    }
}

} // namespace outrigger::script
