// These rules check well-formed options: their values, how they go together, and where the logs end up.

#include "script/rules/lintcontext.h"

#include <QDir>

namespace outrigger::script {
namespace {

using enum Severity;

QString releaseText(const QVersionNumber& release)
{
    return QString::asprintf("%d.%02d", release.majorVersion(), release.minorVersion());
}

void reportBadValue(LintContext& report, const Directive& directive, bool isRefused)
{
    const Option& option = *directive.option;
    const QString value = shown(*directive.value);
    const char* rule = "bad-value";
    QString message =
        Tr::tr("Slurm refuses “%1” for %2. A valid one is %3.").arg(value, shown(directive), shown(option.example));
    if (option.type == Option::Type::Time) {
        rule = "bad-time";
        message = Tr::tr("“%1” is not a time that sbatch reads. Write HH:MM:SS, D-HH:MM:SS, or minutes.").arg(value);
    } else if (option.type == Option::Type::Size) {
        rule = "bad-size";
        message = Tr::tr("“%1” is not a size that sbatch reads. Write a whole number with K, M, G or T.").arg(value);
    } else if (option.type == Option::Type::Count) {
        rule = "bad-count";
        message = Tr::tr("%1 needs a whole number above 0, not “%2”.").arg(shown(directive), value);
    } else if (option.type == Option::Type::Nodes) {
        rule = "bad-count";
        message = Tr::tr("%1 needs a whole number or a rising range, not “%2”.").arg(shown(directive), value);
    }
    if (!isRefused)
        message = Tr::tr("sbatch accepts “%1”, but probably not with the meaning that you want.").arg(value);
    const QByteArray repaired = repairValue(option, *directive.value);
    report.add(isRefused ? Error : Warning, rule, directive.span, message,
               repaired.isEmpty() ? QList<Fix>() : QList{report.useValue(directive, repaired, true)});
}

void checkSurprisingValue(LintContext& report, const Directive& directive)
{
    static const QRegularExpression likeHours("\\A0?(?:[1-46-9]|12|24|36|48|72):00\\z");
    const QByteArray& value = *directive.value;
    const Option& option = *directive.option;
    if (value.isEmpty()) {
        report.add(Warning, "empty-value", directive.span, Tr::tr("%1 has an empty value.").arg(shown(directive)),
                   {report.remove(directive, false)});
    } else if (option.type == Option::Type::Time && !timeValue(value)) {
        report.add(Warning, "bad-time", directive.span,
                   Tr::tr("sbatch accepts “%1”, but probably not with the meaning that you want.").arg(shown(value)));
    } else if (directive.is("time") && matchBytes(likeHours, value).hasMatch()) {
        report.add(Hint, "minutes-not-hours", directive.span,
                   Tr::tr("%1 is minutes and seconds, so the job ends after %2.")
                       .arg(shown(value), formatDuration(*timeValue(value))),
                   {report.useValue(directive, value + ":00", false)});
    } else if (option.type == Option::Type::Size && countValue(value) > 0 && countValue(value) <= 64) {
        report.add(Hint, "megabytes", directive.span, Tr::tr("With no unit, this is %1 MB.").arg(shown(value)),
                   {report.useValue(directive, value + 'G', false)});
    } else if (option.type == Option::Type::Mail) {
        QByteArrayList words = value.toUpper().split(',');
        const auto unknown = std::ranges::find_if(
            words, [&](const QByteArray& word) { return !word.isEmpty() && !option.choices.contains(word); });
        if (unknown == words.end())
            return;
        const QByteArray ignored = std::exchange(*unknown, repairValue(option, *unknown));
        report.add(Warning, "bad-value", directive.span,
                   Tr::tr("sbatch ignores “%1”, which is no mail event.").arg(shown(ignored)),
                   unknown->isEmpty() ? QList<Fix>() : QList{report.useValue(directive, words.join(','), true)});
    }
}

void checkValue(LintContext& report, const Directive& directive)
{
    const Option::Exception* exception = directive.option->exceptionFor(*directive.value, report.release);
    if (!isValidValue(*directive.option, *directive.value)) {
        reportBadValue(report, directive, !exception || exception->isRefused);
    } else if (exception && exception->isRefused) {
        report.add(Error, "slurm-version", directive.span,
                   Tr::tr("Slurm %1 refuses “%2” for %3, though other versions take it.")
                       .arg(releaseText(report.release), shown(*directive.value), shown(directive)),
                   {report.remove(directive, false)});
    } else {
        checkSurprisingValue(report, directive);
    }
}

/// Slurm 20.11 looks for the word anywhere on a directive's line, even in a value or a comment.
void checkHiddenSeparators(LintContext& report)
{
    static const QRegularExpression separator("hetjob|packjob", QRegularExpression::CaseInsensitiveOption);
    const Header& header = report.script.header();
    QSet<qsizetype> meant;
    for (const Span line : header.separators)
        meant.insert(line.begin);
    for (const Span line : header.lines) {
        const QRegularExpressionMatch match = matchBytes(separator, report.script.text(line));
        if (match.hasMatch() && !meant.contains(line.begin)) {
            report.add(Warning, "slurm-version", capturedSpan(match, line.begin),
                       Tr::tr("Slurm %1 takes this word for the start of another part of a heterogeneous job.")
                           .arg(releaseText(report.release)));
        }
    }
}

void checkVersion(LintContext& report, const Directive& directive)
{
    const Option& option = *directive.option;
    if (report.release < option.since) {
        report.add(Warning, "slurm-version", directive.word,
                   Tr::tr("%1 needs Slurm %2 or later.").arg(shown(directive), releaseText(option.since)),
                   {report.remove(directive, false)});
    } else if (!option.until.isNull() && report.release >= option.until) {
        report.add(Warning, "slurm-version", directive.word,
                   Tr::tr("%1 was removed in Slurm %2.").arg(shown(directive), releaseText(option.until)),
                   {report.remove(directive, false)});
    }
}

void checkRepeat(LintContext& report, const Directive& directive)
{
    const Directive& winner = *report.winner(directive);
    if (&winner == &directive || directive.option->type == Option::Type::Mail)
        return;
    const bool same = winner.value == directive.value;
    report.add(same ? Hint : Warning, "repeated-option", directive.span,
               Tr::tr("This has no effect, because line %1 sets %2 again.")
                   .arg(report.script.lineAt(winner.span.begin))
                   .arg(shown(directive)),
               {report.remove(directive, false)});
}

void checkConflicts(LintContext& report, const Directive& directive)
{
    for (const QByteArray& name : directive.option->conflicts) {
        const Directive* other = report.winner({.option = findOption(name), .part = directive.part});
        if (!other)
            continue;
        // --exclusive=user shares nodes among one user's jobs, and older versions let those jobs share CPUs too.
        const bool isOnceAllowed = directive.is("exclusive") && directive.value;
        if (isOnceAllowed && report.release < directive.option->conflictsFrom)
            continue;
        const auto [first, second] = std::minmax({other, &directive});
        report.add(isOnceAllowed && !report.target.facts ? Warning
                                                         : report.refusedFrom(directive.option->conflictsFrom),
                   "conflict", second->span,
                   Tr::tr("%1 cannot go with %2 on line %3.")
                       .arg(shown(*second), shown(*first))
                       .arg(report.script.lineAt(first->span.begin)),
                   {report.remove(*second, false), report.remove(*first, false)});
    }
}

void checkPart(LintContext& report, int part)
{
    const Script& script = report.script;
    const Request& request = report.requests[part];
    if (request.tasks > 0 && request.tasks < request.nodes) {
        report.add(Warning, "fewer-tasks-than-nodes", report.spanOf({"nodes"}, part),
                   Tr::tr("With fewer tasks than nodes, sbatch lowers the node count to %1.").arg(*request.tasks));
    }
    if (const Directive* user = script.find("mail-user", part); user && !script.find("mail-type", part)) {
        report.add(Hint, "no-mail", user->span, Tr::tr("No mail is sent without --mail-type."),
                   {{Tr::tr("Mail when it ends or fails"), setOption(script, "mail-type", "END,FAIL", part), false}});
    }
    if (const Directive* array = script.find("array", part); array && script.partCount() > 1)
        report.add(Error, "conflict", array->span, Tr::tr("A heterogeneous job cannot be an array."));
}

/// Empty if the log is in the working folder, or its folder cannot be known before the job exists.
QByteArray folderOfLog(const Script& script, const Directive& log)
{
    const QByteArray path = log.value.value_or(QByteArray());
    QByteArray folder = path.left(std::max<qsizetype>(path.lastIndexOf('/'), 0));
    if (const QByteArray start = script.value("chdir", log.part);
        !start.isEmpty() && !folder.isEmpty() && !folder.startsWith('/'))
        folder = start + '/' + folder;
    const bool literal = std::ranges::none_of(folder, [](char c) { return QByteArrayView("%$~<\\").contains(c); });
    return literal && folder != "." && folder != "/dev" ? folder : QByteArray();
}

void checkSharedLog(LintContext& report, const Directive& log)
{
    static const QRegularExpression perTask("%\\d*[ajJ]");
    static const QRegularExpression perArray("%\\d*A");
    const QByteArray path = log.value.value_or(QByteArray());
    if (path.isEmpty() || path == "/dev/null" || path.toLower() == "none" || matchBytes(perTask, path).hasMatch()
        || report.script.value("open-mode").toLower().startsWith('a'))
        return;
    const qsizetype dot = path.lastIndexOf('.');
    const qsizetype at = dot > path.lastIndexOf('/') + 1 ? dot : path.size();
    const QByteArray own = QByteArray(path).insert(at, matchBytes(perArray, path).hasMatch() ? "_%a" : "-%A_%a");
    report.add(Warning, "shared-log", log.span,
               Tr::tr("All tasks of the array write to this one file, and overwrite each other."),
               {report.useValue(log, own, true)});
}

/// Slurm opens the log before the script starts, and before 23.02 it makes no folder for it.
bool checkLateLogFolder(LintContext& report, const Directive& log)
{
    static const QRegularExpression ofOneJob(R"(%\d*[jJAa].*/)");
    const QByteArray folder = folderOfLog(report.script, log);
    const bool isMadeInBody =
        report.target.missingPaths.contains(folder) && std::ranges::any_of(report.trace.steps, [&](const Step& step) {
            return step.name() == "mkdir" && std::ranges::any_of(step.program, [&](const Argument& word) {
                       return (QDir::cleanPath(QString::fromLatin1(word.text)) + u'/')
                           .startsWith(QDir::cleanPath(QString::fromLatin1(folder)) + u'/');
                   });
        });
    const bool isOfOneJob = matchBytes(ofOneJob, log.value.value_or(QByteArray())).hasMatch();
    if ((report.target.facts && report.release >= QVersionNumber(23, 2))
        || !(isOfOneJob || (isMadeInBody && !report.target.facts)))
        return false;
    report.add(Warning, "log-folder", log.span,
               (isOfOneJob ? Tr::tr("A folder with the job's id in its name cannot exist before the job.")
                           : Tr::tr("Slurm opens the log before the script runs, so its mkdir comes too late."))
                   + u' ' + Tr::tr("Slurm before 23.02 then fails the job with no output."));
    return true;
}

} // namespace

bool checkLaterValue(LintContext& report, const Directive& directive)
{
    const QVersionNumber since = directive.option->laterValues.value(directive.value.value_or(QByteArray()).toLower());
    if (!since.isNull() && report.release < since) {
        report.add(
            report.target.facts ? Error : Warning, "slurm-version", directive.span,
            Tr::tr("%1 needs Slurm %2 or later.").arg(shown(report.script.text(directive.span)), releaseText(since)),
            {report.remove(directive, false)});
    }
    return !since.isNull();
}

void checkValues(LintContext& report)
{
    for (const Directive& directive : report.script.header().directives) {
        if (!directive.option)
            continue;
        checkVersion(report, directive);
        if (directive.option->commandLineOnly && directive.spelling.startsWith("--")) {
            report.add(Warning, "command-line-only", directive.span,
                       Tr::tr("%1 works on sbatch's command line only.").arg(shown(directive)),
                       {report.remove(directive, false)});
        }
        if (!directive.value || directive.option->type == Option::Type::Flag
            || (directive.option->lastOnly && !report.wins(directive)))
            continue;
        if (!checkLaterValue(report, directive))
            checkValue(report, directive);
    }
    if (report.release <= QVersionNumber(20, 11))
        checkHiddenSeparators(report);
}

void checkCombinations(LintContext& report)
{
    for (const Directive& directive : report.script.header().directives) {
        if (directive.option)
            checkRepeat(report, directive);
        if (report.wins(directive))
            checkConflicts(report, directive);
    }
    for (int part = 0; part < report.requests.size(); ++part)
        checkPart(report, part);
}

QByteArrayList logFolders(const Script& script)
{
    QByteArrayList folders;
    for (const char* name : {"output", "error"}) {
        const Directive* log = script.find(name);
        if (const QByteArray folder = log ? folderOfLog(script, *log) : QByteArray();
            !folder.isEmpty() && !folders.contains(folder))
            folders.append(folder);
    }
    return folders;
}

void checkLogs(LintContext& report)
{
    const Target& target = report.target;
    QSet<QByteArray> missing = target.missingPaths;
    for (const char* name : {"output", "error"}) {
        const Directive* log = report.script.find(name);
        if (!log)
            continue;
        if (const auto& array = report.requests.first().array; array && array->tasks > 1)
            checkSharedLog(report, *log);
        if (log->value.value_or(QByteArray()).endsWith('/')) {
            report.add(Warning, "log-is-folder", log->span,
                       Tr::tr("This names a folder, but a log must be a file. The job will fail with no output."),
                       {report.useValue(*log, *log->value + (log->is("output") ? "%x-%j.out" : "%x-%j.err"), true)});
        }
        const QByteArray folder = folderOfLog(report.script, *log);
        if (checkLateLogFolder(report, *log) || !missing.remove(folder))
            continue;
        if (!target.facts) {
            report.add(Hint, "log-folder", log->span,
                       Tr::tr("The folder %1 does not exist here. If the cluster lacks it too, Slurm before 23.02 "
                              "fails the job with no output.")
                           .arg(shown(folder)));
            continue;
        }
        const bool getsCreated = target.facts->version >= QVersionNumber(23, 2);
        report.add(
            getsCreated ? Hint : Warning, "log-folder", log->span,
            getsCreated
                ? Tr::tr("The folder %1 does not exist. Slurm will try to create it.").arg(shown(folder))
                : Tr::tr("The folder %1 does not exist, so the job will fail with no output.").arg(shown(folder)),
            {{Tr::tr("Create the folder"), {}, false, folder}});
    }
}

} // namespace outrigger::script
