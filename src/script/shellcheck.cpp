#include "script/shellcheck.h"

#include "core/process.h"
#include "core/text.h"
#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace outrigger::script {
namespace {

/// ShellCheck's warnings are mostly about style, and some of its errors only about odd file names.
Severity severityOf(const QString& level, int code)
{
    static const QSet<int> onlyForOddNames{2045, 2068, 2145, 2199};
    static const QSet<int> misbehave{1007, 1011, 1078, 1110, 1111, 1112, 2050, 2078, 2088, 2115, 2157, 2172, 2173};
    return (level == u"error" && !onlyForOddNames.contains(code)) || misbehave.contains(code) ? Severity::Warning
                                                                                              : Severity::Hint;
}

/// ShellCheck counts columns in characters, from 1.
qsizetype offsetOf(const Script& script, int line, int column)
{
    const Span span = script.line(line);
    qsizetype at = span.begin;
    for (; at < span.end; ++at) {
        const bool startsCharacter = (uchar(script.text()[at]) & 0xC0) != 0x80;
        if (startsCharacter && --column <= 0)
            break;
    }
    return at;
}

Span rangeOf(const Script& script, const QJsonValue& range)
{
    const qsizetype begin = offsetOf(script, range[u"line"].toInt(), range[u"column"].toInt());
    return {begin, std::max(begin, offsetOf(script, range[u"endLine"].toInt(), range[u"endColumn"].toInt()))};
}

QList<LintFinding> readComments(const Script& script, const QByteArray& json)
{
    QList<LintFinding> findings;
    for (const QJsonValue comment : QJsonDocument::fromJson(json)[u"comments"].toArray()) {
        const QString level = comment[u"level"].toString();
        const QString message = comment[u"message"].toString();
        const int code = comment[u"code"].toInt();
        const Span span = rangeOf(script, comment);
        const bool matters = level == u"error" || level == u"warning";
        if (!matters || span.begin < script.header().end)
            continue;
        Fix fix{Tr::tr("Apply ShellCheck's fix"), {}, false};
        for (const QJsonValue replacement : comment[u"fix"][u"replacements"].toArray())
            fix.edits.append({rangeOf(script, replacement), replacement[u"replacement"].toString().toUtf8()});
        findings.append({severityOf(level, code), u"SC%1"_s.arg(code), span, script.lineAt(span.begin), message,
                         fix.edits.isEmpty() ? QList<Fix>() : QList{fix}});
    }
    return findings;
}

} // namespace

Task<Result<QList<LintFinding>>> runShellCheck(QByteArray text)
{
    if (text.size() > largestForShellCheck)
        co_return Error(Tr::tr("ShellCheck was not run, because the script is larger than %1.")
                            .arg(formatSize(largestForShellCheck)));
    const Script script(text);
    const QByteArray shell = script.interpreter();
    if (!script.isShell() || shell == "zsh" || script.body().commands.isEmpty())
        co_return QList<LintFinding>();

    // The header, unset variables and continuations have rules of their own, and on most clusters sh is bash. Sourced
    // files are on the cluster.
    const QStringList arguments{"--norc", "--format=json1", "--exclude=SC1090,SC1091,SC1101,SC1143,SC2154,SC2215",
                                shell == "ksh" ? u"--shell=ksh"_s : u"--shell=bash"_s, "-"};
    const QByteArray input = QByteArray(script.lineAt(script.header().end) - 1, '\n')
                             + text.sliced(script.header().end).replace("\r\n", "\n");
    const Result<Output> output = co_await runLocal("shellcheck", arguments, input, 60s);
    if (!output)
        co_return output.error();
    if (output->exitCode > 1)
        co_return Error(Tr::tr("ShellCheck failed."), {}, output->complaint());
    co_return readComments(script, output->out);
}

} // namespace outrigger::script
