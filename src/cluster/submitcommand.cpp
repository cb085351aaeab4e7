#include "cluster/submitcommand.h"

#include "core/shellwords.h"
#include "script/edits.h"

namespace outrigger::cluster {
namespace {

/// A terminal acts on control characters, tabs included, and a shell in the C locale garbles all but ASCII.
bool survivesPasting(char c)
{
    return c >= ' ' && c <= '~';
}

/// `octalPrefix` is what comes before a byte's three octal digits.
QByteArray withEscapes(const QByteArray& bytes, const char* octalPrefix, QByteArrayView alsoEscaped = {})
{
    QByteArray escaped;
    for (const char c : bytes) {
        if (c == '\\' || c == '\t')
            escaped += c == '\t' ? "\\t" : "\\\\";
        else if (survivesPasting(c) && !alsoEscaped.contains(c))
            escaped += c;
        else
            escaped += octalPrefix + QByteArray::number(uchar(c), 8).rightJustified(3, '0');
    }
    return escaped;
}

QByteArray pasteableWord(const QByteArray& word)
{
    if (!std::ranges::all_of(word, survivesPasting))
        return "$'" + withEscapes(word, "\\", "'!") + '\'';
    // zsh expands a leading "=", and tcsh a "!" even between quotes.
    const QByteArray quoted = shellQuote(word).replace('!', "'\\!'");
    return quoted.startsWith('=') ? '\\' + quoted : quoted;
}

/// A here-document could hold neither a tab nor a last line without its end, and tcsh ends one differently.
QByteArray pipedInto(const QByteArray& text, const QByteArray& command)
{
    QByteArrayList lines;
    for (const QByteArray& line : text.split('\n'))
        lines.append(withEscapes(line, "\\0"));
    if (text.endsWith('\n'))
        lines.removeLast();
    else
        lines.last() += "\\c";
    QByteArray whole = "printf '%b\\n'";
    for (const QByteArray& line : std::as_const(lines))
        whole += " \\\n  " + pasteableWord(line);
    return whole + " \\\n  | " + command;
}

using Quote = QByteArray (*)(const QByteArray&);

QByteArray changeToWorkDir(const Submission& submission, Quote quote)
{
    const QByteArray& folder = submission.workDir;
    if (folder.startsWith('/'))
        return "cd " + quote(folder);
    const QByteArray inHome = folder == "~" || folder.startsWith("~/") ? folder.mid(2) : folder;
    return inHome.isEmpty() ? "cd ~" : "cd ~/" + quote(inHome);
}

QByteArray sbatchFromInput(const Submission& submission, Quote quote)
{
    QByteArrayList words{"sbatch"};
    // sbatch names a job after its file. A name among the options comes later, and wins.
    const script::Script whole(
        script::withCommandLine(submission.script, submission.options).value_or(submission.script));
    if (!whole.find("job-name"))
        words.append("--job-name=" + submission.fileName);
    words += submission.options + QByteArrayList{"/dev/stdin"} + submission.arguments;
    std::ranges::transform(words, words.begin(), quote);
    return words.join(' ');
}

} // namespace

QByteArray commandLineOf(const Submission& submission, const ssh::ShellSetup& setup)
{
    QByteArray submit =
        changeToWorkDir(submission, pasteableWord) + " && " + sbatchFromInput(submission, pasteableWord);
    // Either way in a shell of its own, so that the user's stays as it is.
    if (const QByteArray commands = setup.commands.trimmed(); commands.isEmpty())
        submit = '(' + submit + ')';
    else
        submit = (setup.wrapper.isEmpty() ? "bash -lc " : "bash -c ")
                 + pasteableWord("eval " + shellQuote(commands) + " </dev/null; " + submit);
    const QByteArray command = pipedInto(submission.script, submit);
    return setup.wrapper.isEmpty() ? command : pipedInto(command + '\n', setup.wrapper);
}

QByteArray commandOutlineOf(const Submission& submission)
{
    return changeToWorkDir(submission, shellQuote) + " && … | " + sbatchFromInput(submission, shellQuote);
}

} // namespace outrigger::cluster
