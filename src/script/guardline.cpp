#include "script/guardline.h"

#include "core/shellwords.h"

namespace outrigger::script {
namespace {

// The full path tells our own command from the user's line. With -p, no start-up file can print into what is run.
const QByteArray guardOpening = "eval \"$(/bin/bash -p ";
const QByteArray guardClosing = ")\"; ";
const QByteArray wrappedOpening = "outrigger_text=";
const QByteArray wrappedClosing = "\noutrigger_file=$(mktemp -d)/slurm_script && ";

/// Only a shell can run the guard's commands, so bash goes first and then becomes the script's own interpreter.
QByteArray commandsToBecome(const Script& script)
{
    const QByteArray interpreter = shellJoin(script.interpreterCommand());
    return wrappedOpening + shellQuote(script.text()) + wrappedClosing
           + "printf %s \"$outrigger_text\" >\"$outrigger_file\" && exec " + interpreter
           + " \"$outrigger_file\" \"$@\"\nexec " + interpreter + " <(printf %s \"$outrigger_text\") \"$@\"\n";
}

} // namespace

QByteArray guardLine(const QByteArray& path)
{
    return "eval \"$(bash -p " + shellQuote(path) + ")\"";
}

bool hasGuardLine(const Script& script)
{
    return std::ranges::any_of(script.body().commands, [&](const Command& command) {
        return command.program() == "eval" && script.text(command.span()).contains("/guard/guard.sh");
    });
}

QByteArray withGuard(const QByteArray& text, const QByteArray& path, bool ignoresAvoided)
{
    const Script script(text);
    // sbatch must still refuse what it would have refused.
    if (!text.startsWith("#!") || text.contains("\r\n") || script.header().end >= text.size())
        return text;
    const QByteArray command =
        guardOpening + shellQuote(path) + (ignoresAvoided ? " --ignore-avoided" : "") + guardClosing;
    const QByteArray guarded = script.isShell() ? QByteArray(text).insert(script.header().end, command)
                                                : script.withBashBody(command + commandsToBecome(script));
    return guarded.size() > largestScript ? text : guarded;
}

QByteArray withoutGuard(const QByteArray& text)
{
    const qsizetype start = Header::read(text).end;
    const qsizetype path = text.indexOf("/guard/guard.sh", start);
    const qsizetype closing = path < 0 ? -1 : text.indexOf(guardClosing, path);
    if (!text.sliced(start).startsWith(guardOpening) || closing < 0 || text.mid(start, closing - start).contains('\n'))
        return text;
    const QByteArray rest = text.sliced(closing + guardClosing.size());
    const qsizetype wrappedEnd = rest.lastIndexOf(wrappedClosing);
    if (!rest.startsWith(wrappedOpening) || wrappedEnd < 0)
        return text.first(start) + rest;
    return shellSplit(rest.first(wrappedEnd).sliced(wrappedOpening.size())).valueOr({}).value(0, text);
}

} // namespace outrigger::script
