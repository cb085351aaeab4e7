// These rules find typing mistakes. sbatch may refuse or silently misread one, so each takes its severity from what it
// causes.

#include "script/rules/lintcontext.h"

namespace outrigger::script {
namespace {

using enum Severity;

/// A directive line with its quoted text masked and its comment cut off, so that offsets stay the same.
QString unquotedPart(const QByteArray& line)
{
    QString text = QString::fromLatin1(line);
    QChar quote;
    for (qsizetype at = 1; at < text.size(); ++at) {
        const QChar c = text[at];
        if (c == u'\\' && at + 1 < text.size())
            text[++at] = u'_';
        else if (quote.isNull() && c == u'#')
            text.truncate(at);
        else if (quote.isNull() ? c == u'"' || c == u'\'' : c == quote)
            quote = quote.isNull() ? c : QChar();
        else if (!quote.isNull())
            text[at] = u'_';
    }
    return text;
}

void checkSwallowedOption(LintContext& report, const Directive& directive)
{
    static const QRegularExpression option("\\A-(?:-[a-z]|[A-Za-z])");
    const Script& script = report.script;
    if (!directive.option || directive.valueSpan.begin <= directive.word.end
        || !matchBytes(option, script.text(directive.valueSpan)).hasMatch())
        return;
    report.addCause(
        {directive.word.begin, script.wholeLines(directive.valueSpan).end}, Warning, "missing-value", directive.word,
        Tr::tr("%1 has no value, so sbatch takes “%2” as its value.").arg(shown(directive), shown(*directive.value)),
        {{Tr::tr("Remove %1").arg(shown(directive)),
          {script.lineAt(directive.word.begin) == script.lineAt(directive.valueSpan.begin)
               ? Edit{{directive.word.begin, directive.valueSpan.begin}, {}}
               : removeDirective(script, directive)},
          directive.spelling == script.text(directive.word)}});
}

/// Rewrites the shell variables in a path with Slurm's own patterns. Empty if the patterns cannot express them.
QByteArray withoutVariables(const LintContext& report, const Directive& directive)
{
    static const QRegularExpression variable("\\A~(?=/|\\z)|\\$\\{(\\w+)\\}|\\$(\\w+)");
    const slurm::Facts none;
    const slurm::Facts& facts = report.target.facts ? *report.target.facts : none;
    QMap<QString, QByteArray> values{{"HOME", facts.home}, {"USER", facts.user}};
    if (directive.option->type == Option::Type::Log) {
        values.insert({{"USER", "%u"},
                       {"SLURM_JOB_ID", "%j"},
                       {"SLURM_JOBID", "%j"},
                       {"SLURM_JOB_NAME", "%x"},
                       {"SLURM_ARRAY_JOB_ID", "%A"},
                       {"SLURM_ARRAY_TASK_ID", "%a"},
                       {"HOSTNAME", "%N"}});
    }
    if (!report.winner({.option = findOption("chdir"), .part = directive.part}))
        values.insert({{"PWD", "."}, {"SLURM_SUBMIT_DIR", "."}});
    Edits edits;
    for (const auto& match : variable.globalMatch(QString::fromLatin1(*directive.value))) {
        const QByteArray value =
            values.value(match.captured() == u"~" ? u"HOME"_s : match.captured(1) + match.captured(2));
        if (value.isEmpty())
            return {};
        edits.append({capturedSpan(match, 0), value});
    }
    const QByteArray result = applyEdits(*directive.value, edits);
    return result.contains('$') || result == *directive.value ? QByteArray() : result;
}

void checkUnexpanded(LintContext& report, const Directive& directive)
{
    static const QRegularExpression shellText("\\A~(?=/|\\z|\\w+/)|\\$\\{[^}]*+\\}|\\$\\w+|\\$\\(|`");
    if (!directive.option || !directive.value || directive.is("wrap"))
        return;
    const auto match = matchBytes(shellText, *directive.value);
    if (!match.hasMatch())
        return;
    const bool mayHaveSpaces = match.captured() == u"$(" || match.captured() == u"`";
    const QByteArray literal = withoutVariables(report, directive);
    report.addCause(
        {directive.span.begin, mayHaveSpaces ? report.script.wholeLines(directive.span).end : directive.span.end},
        Warning, "not-expanded", directive.valueSpan,
        Tr::tr("sbatch does not expand “%1” in a directive, and uses it as it is written.")
            .arg(shown(match.captured().toLatin1())),
        literal.isEmpty() ? QList<Fix>() : QList{report.useValue(directive, literal, true)});
}

void checkPlaceholders(LintContext& report, Span line, const QString& words)
{
    static const QRegularExpression placeholder("<(?![^<>]*@)[A-Za-z_][^<>]{0,80}>|\\{\\{[^{}]{1,80}\\}\\}");
    static const QRegularExpression mustExist("(?:--partition[= ]|-p ?)\\z");
    const QString text = QString::fromLatin1(report.script.text(line)).left(words.size());
    for (const auto& match : placeholder.globalMatch(text)) {
        const Span span = capturedSpan(match, line.begin);
        const bool isPartition = text.left(match.capturedStart()).right(20).contains(mustExist);
        report.addCause(
            span, isPartition ? Error : Warning, "placeholder", span,
            Tr::tr("%1 is a placeholder. Put your own value in its place.").arg(shown(match.captured().toLatin1())));
    }
}

void checkSpacing(LintContext& report, Span line, const QString& words)
{
    static const QRegularExpression around("(?<=\\s|SBATCH)(--[a-z][a-z-]*+)(\\s++=\\s*+|=\\s++)(?=[^\\s-])\\S+");
    static const QRegularExpression afterLetter("(?<=\\s|SBATCH)(-[A-Za-z])(\\s*+=\\s*+)(?=[^\\s-])\\S+");
    for (const auto& match : around.globalMatch(words)) {
        report.addCause(capturedSpan(match, line.begin), Warning, "space-at-equals", capturedSpan(match, line.begin),
                        Tr::tr("There must be no space beside the = of %1.").arg(shown(match.captured(1).toLatin1())),
                        {{Tr::tr("Remove the space"), {{capturedSpan(match, line.begin, 2), "="}}}});
    }
    for (const auto& match : afterLetter.globalMatch(words)) {
        report.addCause(
            capturedSpan(match, line.begin), Warning, "equals-after-letter", capturedSpan(match, line.begin),
            Tr::tr("After a short option such as %1, the = becomes part of the value.").arg(match.captured(1)),
            {{Tr::tr("Use a space"), {{capturedSpan(match, line.begin, 2), " "}}}});
    }
}

void checkDashes(LintContext& report, Span line, const QString& words)
{
    static const QRegularExpression dashes(
        "(?<=\\s|SBATCH)(-|-{3,})([a-z][a-z-]{2,}+)(?:=\\S*|\\s+[^\\s-]\\S*|(?=\\s|\\z))");
    for (const auto& match : dashes.globalMatch(words)) {
        const QByteArray name = match.captured(2).toLatin1();
        if (!findOption(name))
            continue;
        const bool single = match.capturedLength(1) == 1;
        const Span word{line.begin + match.capturedStart(), line.begin + match.capturedEnd(2)};
        report.addCause(capturedSpan(match, line.begin), single ? Warning : Error, "dashes", word,
                        single ? Tr::tr("--%1 needs two dashes. With one, sbatch reads it as -%2 followed by “%3”.")
                                     .arg(shown(name), shown(name.first(1)),
                                          shown(report.script.text({word.begin + 2, line.end}).split(' ').first()))
                               : Tr::tr("--%1 needs exactly two dashes.").arg(shown(name)),
                        {replaceWith(word, "--" + name)});
    }
}

void checkLookAlikes(LintContext& report, Span line, const QString& words)
{
    // These patterns match UTF-8 bytes: dashes before or inside an option's name, spaces, invisible marks, and curly
    // quotes.
    static const QString dash = "(?:\\xE2\\x80[\\x90-\\x95]|\\xE2\\x88\\x92|\\xEF\\xB9[\\x98\\xA3]|\\xEF\\xBC\\x8D)";
    static const QRegularExpression odd(
        "((?:-?" + dash
        + ")++-?)|(\\xC2\\xA0|\\xE2\\x80[\\x80-\\x8A\\xAF]|\\xE2\\x81\\x9F|\\xE3\\x80\\x80)"
          "|(\\xE2\\x80[\\x8B-\\x8F]|\\xE2\\x81\\xA0|\\xEF\\xBB\\xBF|\\xC2\\xAD)|\\xE2\\x80[\\x98\\x9C\\x9D]|(?<=\\S)"
          "\\xE2\\x80\\x99(?!\\w)");
    static const QRegularExpression beforeName("(?:[\\s\\xA0]|SBATCH)\\z");
    static const QRegularExpression inName("[\\s\\xA0]--[a-z-]*\\z");
    static const QRegularExpression afterDigit("\\d\\z");
    static const QRegularExpression longName("\\A[a-z][a-z-]{2}");
    Edits edits;
    bool breaksName = false;
    for (const auto& match : odd.globalMatch(words)) {
        constexpr qsizetype longestName = 40;
        const QString before = words.mid(match.capturedStart() - longestName, longestName);
        QByteArray plain = match.hasCaptured(1) ? "-" : match.hasCaptured(2) ? " " : match.hasCaptured(3) ? "" : "\"";
        if (match.hasCaptured(1) && before.contains(beforeName))
            plain = words.mid(match.capturedEnd(), 3).contains(longName)
                            && !(findShortOption(words[match.capturedEnd()].toLatin1())
                                 && matchOption(words.mid(match.capturedEnd(), 3).toLatin1()).isEmpty())
                        ? "--"
                        : "-";
        else if (match.hasCaptured(1) && !before.contains(inName) && !before.contains(afterDigit))
            continue;
        breaksName = breaksName || before.contains(inName);
        edits.append({capturedSpan(match, line.begin), plain});
    }
    if (edits.isEmpty())
        return;
    const Edit& first = edits.first();
    // Qt would drop a byte order mark that came first.
    const QString character = QString::fromUtf8('-' + report.script.text(first.span)).remove(u'-');
    const QString code = QString::asprintf("U+%04X", unsigned(character.front().unicode()));
    report.addCause(line, breaksName ? Error : Warning, "unicode", first.span,
                    first.text.startsWith('-')
                        ? Tr::tr("This dash is typographic (%1), and not the plain one that sbatch reads.").arg(code)
                    : first.text == "\""
                        ? Tr::tr("This quote is typographic (%1), so sbatch takes it for a letter.").arg(code)
                        : Tr::tr("An invisible character (%1) is here, which sbatch takes for a letter.").arg(code),
                    {{Tr::tr("Use plain characters"), edits}});
}

} // namespace

void checkTypos(LintContext& report)
{
    for (const Directive& directive : report.script.header().directives) {
        checkUnexpanded(report, directive);
        checkSwallowedOption(report, directive);
    }
    for (const Span line : report.script.header().lines) {
        const QString words = unquotedPart(report.script.text(line));
        checkPlaceholders(report, line, words);
        checkSpacing(report, line, words);
        checkDashes(report, line, words);
        checkLookAlikes(report, line, words);
    }
}

} // namespace outrigger::script
