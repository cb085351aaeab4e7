// These rules report words on an #SBATCH line that do not make an option.

#include "script/rules/lintcontext.h"

namespace outrigger::script {
namespace {

using enum Severity;

QStringList optionNames()
{
    QStringList names;
    for (const Option& option : allOptions())
        names.append(QString::fromLatin1(option.name));
    return names;
}

/// Joins an option's value and the stray words after it, if that gives a valid value.
std::optional<Fix> joinStrayWords(const LintContext& report, const Directive& before, Span stray)
{
    const Option& option = *before.option;
    const QByteArray words = report.script.text(stray);
    const QByteArray value = before.value.value_or(QByteArray());
    const QByteArray closed = QByteArray(value + words).replace(' ', "");
    QByteArray joined;
    if (option.optional && !before.value && !words.contains(' '))
        joined = words;
    else if (value.endsWith(',') || words.startsWith(',') || option.type == Option::Type::Size)
        joined = isValidValue(option, closed) ? closed : repairValue(option, closed);
    else if (option.type == Option::Type::Time)
        joined = repairValue(option, value + ' ' + words);
    else if (option.type == Option::Type::Words || option.type == Option::Type::Path
             || option.type == Option::Type::Log)
        joined = value + ' ' + words;
    if (joined.isEmpty() || !isValidValue(option, joined) || words.startsWith('('))
        return std::nullopt;
    Edit edit = setValue(report.script, before, joined);
    edit.span.end = stray.end;
    return Fix{Tr::tr("Use %1").arg(shown(quoteValue(joined))), {edit}};
}

void reportStrayWords(LintContext& report, const SyntaxError& syntaxError, const Directive* before)
{
    const Script& script = report.script;
    const QByteArray words = script.text(syntaxError.span);
    const QByteArray name = words.split(' ').first().split('=').first();
    const Span line = script.line(script.lineAt(syntaxError.span.begin));
    const bool opensLine =
        QByteArrayList{"#SBATCH", "#SLURM"}.contains(script.text({line.begin, syntaxError.span.begin}).trimmed());
    QList<Fix> fixes;
    Span reach = syntaxError.span;
    if (words.startsWith("- ") || words.startsWith("-- ")) {
        fixes.append({Tr::tr("Remove the space"),
                      {{{syntaxError.span.begin + name.size(), syntaxError.span.begin + name.size() + 1}, {}}}});
    } else if (opensLine && words.startsWith(':')) {
        fixes.append({Tr::tr("Remove the colon"), {{{syntaxError.span.begin, syntaxError.span.begin + 1}, {}}}});
    } else if (findOption(name) && (opensLine ? words.count(' ') <= 1 : words.contains('='))) {
        fixes.append(replaceWith(syntaxError.span, "--" + words));
    } else if (const auto joined =
                   before && before->option ? joinStrayWords(report, *before, syntaxError.span) : std::nullopt) {
        fixes.append(*joined);
        reach.begin = before->span.begin;
    }
    const bool isProse = words.contains(' ') && !words.contains('=') && syntaxError.span.end + 1 >= line.end;
    const qsizetype at = opensLine ? line.begin : syntaxError.span.begin;
    fixes.append({Tr::tr("Make it a comment"), {{{at, at}, opensLine ? "#" : "# "}}, isProse || words.startsWith('(')});
    report.addCause(
        reach, Error, "stray-word", syntaxError.span,
        Tr::tr("“%1” is neither an option nor an option's value, so sbatch refuses the script.").arg(shown(words)),
        fixes);
}

void reportUnknownOption(LintContext& report, const Directive& directive)
{
    static const QStringList names = optionNames();
    static const QMap<QString, QString> otherNames{
        {"workdir", "chdir"}, {"walltime", "time"},    {"memory", "mem"},      {"queue", "partition"},
        {"name", "job-name"}, {"jobname", "job-name"}, {"email", "mail-user"}, {"share", "oversubscribe"}};
    static const QStringList ofSrun{"pty",        "mpi",   "cpu-bind", "label",
                                    "unbuffered", "exact", "overlap",  "kill-on-bad-exit"};
    const QString name = QString::fromUtf8(directive.spelling.sliced(2));
    if (ofSrun.contains(name)) {
        return report.add(Warning, "unknown-option", directive.span,
                          Tr::tr("%1 is an option of srun, not of sbatch.").arg(shown(directive)),
                          {report.remove(directive, false)});
    }
    const QString plain = name.toLower().replace(u'_', u'-');
    const QString meant = otherNames.value(plain, closestTo(plain, names));
    QList<Fix> fixes;
    if (!meant.isEmpty() && report.script.text(directive.word).startsWith(directive.spelling)) {
        fixes.append(replaceWith({directive.word.begin, directive.word.begin + directive.spelling.size()},
                                 "--" + meant.toLatin1(), meant == plain));
    }
    report.add(Warning, "unknown-option", directive.word,
               Tr::tr("sbatch has no option %1, and refuses it unless this site has added it.").arg(shown(directive)),
               fixes);
}

void reportAmbiguous(LintContext& report, const Directive& directive)
{
    QStringList names;
    QList<Fix> fixes;
    for (const Option* option : matchOption(directive.spelling.sliced(2)).mid(0, 6)) {
        names.append(QString::fromLatin1("--" + option->name));
        const Fix fix = replaceWith({directive.word.begin, directive.word.begin + directive.spelling.size()},
                                    "--" + option->name, "--" + option->name == directive.spelling + 's');
        if (report.script.text(directive.word).startsWith(directive.spelling))
            fixes.insert(fix.certain ? 0 : fixes.size(), fix);
    }
    report.add(Error, "ambiguous-option", directive.word,
               Tr::tr("%1 could mean several options: %2.").arg(shown(directive), names.join(", ")), fixes);
}

void reportUnclosedQuote(LintContext& report, Span word)
{
    const QByteArray text = report.script.text(word).trimmed();
    const char quote = *std::ranges::find_if(text, [](char c) { return c == '"' || c == '\''; });
    const qsizetype open = word.begin + text.indexOf(quote);
    const qsizetype end = word.begin + text.size();
    const bool opensValue = open == word.begin || report.script.text()[open - 1] == '=';
    const bool onlyOne = text.count('"') + text.count('\'') == 1 && !text.contains('\\');
    const Fix fix = opensValue        ? Fix{Tr::tr("Close the quote"),
                                            {{{end, end}, QByteArray(1, quote)}},
                                     onlyOne && !text.contains(" -") && !text.contains(" #")}
                    : open + 1 == end ? Fix{Tr::tr("Remove the quote"), {{{open, end}, {}}}, onlyOne}
                                      : Fix{Tr::tr("Keep it as a character"), {{{open, open}, "\\"}}, onlyOne};
    report.addCause(word, Error, "unclosed-quote", word, Tr::tr("This quote is never closed."), {fix});
}

void reportCutByHash(LintContext& report, Span rest)
{
    const auto& directives = report.script.header().directives;
    const auto cut =
        std::ranges::lower_bound(directives, rest.begin, {}, [](const Directive& each) { return each.span.end; });
    if (cut == directives.end() || cut->span.end != rest.begin || !cut->value || !cut->option)
        return;
    // After a number or a closing quote, the rest is a comment, as its author meant.
    using enum Option::Type;
    const char last = report.script.text()[rest.begin - 1];
    if (!QList{Text, Words, Path, Log}.contains(cut->option->type) || last == '"' || last == '\'')
        return;
    Edit edit = setValue(report.script, *cut, *cut->value + report.script.text(rest));
    edit.span.end = rest.end;
    const bool endsLine = report.script.text({rest.end, report.script.wholeLines(rest).end}).trimmed().isEmpty();
    report.add(Warning, "hash-in-value", rest,
               Tr::tr("# starts a comment even inside a word, so the value is only “%1”.").arg(shown(*cut->value)),
               {{Tr::tr("Quote the value"), {edit}, endsLine && cut->option->type != Text}});
}

void reportSyntaxError(LintContext& report, const SyntaxError& syntaxError)
{
    const Script& script = report.script;
    const Directive* directive =
        syntaxError.directive < 0 ? nullptr : &script.header().directives[syntaxError.directive];
    switch (syntaxError.kind) {
    case SyntaxError::Kind::StrayWords:
        return reportStrayWords(report, syntaxError, directive);
    case SyntaxError::Kind::UnknownOption:
        return reportUnknownOption(report, *directive);
    case SyntaxError::Kind::Ambiguous:
        return reportAmbiguous(report, *directive);
    case SyntaxError::Kind::CutByHash:
        return reportCutByHash(report, syntaxError.span);
    case SyntaxError::Kind::UnknownLetter:
        return report.add(Error, "unknown-letter", directive->span,
                          Tr::tr("sbatch has no option %1.").arg(shown(*directive)));
    case SyntaxError::Kind::MissingValue:
        return report.add(Error, "missing-value", syntaxError.span, Tr::tr("%1 needs a value.").arg(shown(*directive)),
                          {report.remove(*directive, false)});
    case SyntaxError::Kind::UnwantedValue:
        if (checkLaterValue(report, *directive))
            return;
        return report.add(Error, "unwanted-value", syntaxError.span,
                          Tr::tr("%1 takes no value.").arg(shown(*directive)),
                          {replaceWith(syntaxError.span, "--" + directive->option->name,
                                       QByteArrayList{"", "1", "yes", "true"}.contains(directive->value->toLower()))});
    case SyntaxError::Kind::IgnoredRest:
        return report.add(
            Warning, "ignored-words", syntaxError.span,
            Tr::tr("sbatch ignores the rest of a line after hetjob or an empty word. Give it a line of its own."));
    case SyntaxError::Kind::Continuation:
        return report.add(Warning, "continuation", syntaxError.span,
                          Tr::tr("A directive cannot continue on the next line. Start each line with #SBATCH."));
    case SyntaxError::Kind::EscapedSpace:
        if (!report.target.facts || report.target.facts->version < QVersionNumber(24, 5)) {
            report.add(
                Warning, "escaped-space", syntaxError.span,
                Tr::tr("Before Slurm 24.05, a backslash does not keep a space in a value."),
                {{Tr::tr("Use quotes"), {{syntaxError.span, script.text(syntaxError.span).replace("\\ ", "\" \"")}}}});
        }
        return;
    case SyntaxError::Kind::LeadingColon:
    case SyntaxError::Kind::UnclosedQuote:
        return;
    }
}

/// sbatch splits the lines of other schedulers into words too, wherever they stand.
void checkForeignDirectives(LintContext& report)
{
    const Script& script = report.script;
    if (script.find("ignore-pbs"))
        return;
    constexpr QByteArrayView own = "#SBATCH";
    for (const QByteArrayView marker : {QByteArrayView("\n#BSUB"), QByteArrayView("\n#PBS")}) {
        for (qsizetype at = script.text().indexOf(marker); at >= 0; at = script.text().indexOf(marker, at + 1)) {
            const Span words{at + marker.size(), script.line(script.lineAt(at + 1)).end};
            for (const SyntaxError& error : Header::read(own.toByteArray() + script.text(words)).syntaxErrors) {
                const qsizetype shift = words.begin - own.size();
                if (error.kind == SyntaxError::Kind::UnclosedQuote)
                    reportUnclosedQuote(report, {error.span.begin + shift, error.span.end + shift});
            }
        }
    }
}

} // namespace

void checkUnreadableWords(LintContext& report)
{
    checkForeignDirectives(report);
    const QList<SyntaxError>& syntaxErrors = report.script.header().syntaxErrors;
    QSet<qsizetype> strays;
    for (const SyntaxError& syntaxError : syntaxErrors) {
        reportSyntaxError(report, syntaxError);
        if (syntaxError.kind == SyntaxError::Kind::StrayWords)
            strays.insert(syntaxError.span.begin);
    }
    for (const SyntaxError& syntaxError : syntaxErrors) {
        if (syntaxError.kind == SyntaxError::Kind::UnclosedQuote)
            reportUnclosedQuote(report, syntaxError.span);
        if (syntaxError.kind == SyntaxError::Kind::LeadingColon && !strays.contains(syntaxError.span.begin))
            report.add(Error, "stray-word", syntaxError.span,
                       Tr::tr("sbatch refuses a word that starts with a colon."));
    }
}

} // namespace outrigger::script
