#include "script/shellcheck.h"

#include "core/process.h"
#include "core/text.h"
#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace outrigger::script {
namespace {

/// Returns a last line that assigns the variables which Slurm gives a job. At the end it shifts no line numbers, and
/// ShellCheck ignores the order.
QByteArray knownVariables(const Script& script)
{
    static const QRegularExpression name("\\A[A-Za-z_]\\w*\\z");
    QByteArray line = "\n\nexport";
    for (const QByteArray& variable : resource("sbatch/variables.txt").simplified().split(' '))
        line += ' ' + variable + "=1";
    for (const QByteArray& item : script.value("export").split(',')) {
        if (const QByteArray variable = item.split('=').first(); QString::fromLatin1(variable).contains(name))
            line += ' ' + variable + "=1";
    }
    return line + '\n';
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
    constexpr int misspeltVariable = 2153;
    QList<LintFinding> findings;
    for (const QJsonValue comment : QJsonDocument::fromJson(json)[u"comments"].toArray()) {
        const QString level = comment[u"level"].toString();
        const QString message = comment[u"message"].toString();
        const int code = comment[u"code"].toInt();
        const Span span = rangeOf(script, comment);
        const bool matters =
            level == u"error" || level == u"warning" || (code == misspeltVariable && message.contains(u"SLURM_"));
        if (!matters || span.begin < script.header().end)
            continue;
        Fix fix{Tr::tr("Apply ShellCheck's fix"), {}, false};
        for (const QJsonValue replacement : comment[u"fix"][u"replacements"].toArray())
            fix.edits.append({rangeOf(script, replacement), replacement[u"replacement"].toString().toUtf8()});
        findings.append({Severity::Warning, u"SC%1"_s.arg(code), span, script.lineAt(span.begin), message,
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

    // The header has rules of its own, and on most clusters sh is bash. Sourced files are on the cluster.
    const QStringList arguments{"--norc", "--format=json1", "--exclude=SC1090,SC1091",
                                shell == "ksh" ? u"--shell=ksh"_s : u"--shell=bash"_s, "-"};
    const QByteArray input = QByteArray(script.lineAt(script.header().end) - 1, '\n')
                             + text.sliced(script.header().end).replace("\r\n", "\n") + knownVariables(script);
    const Result<Output> output = co_await runLocal("shellcheck", arguments, input, 60s);
    if (!output)
        co_return output.error();
    if (output->exitCode > 1)
        co_return Error(Tr::tr("ShellCheck failed."), {}, output->complaint());
    co_return readComments(script, output->out);
}

} // namespace outrigger::script
