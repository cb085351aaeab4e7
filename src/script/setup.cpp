#include "script/setup.h"

#include "core/shellwords.h"
#include "script/edits.h"
#include "script/statements.h"

namespace outrigger::script {
namespace {

constexpr QByteArrayView activateScript = "/bin/activate";
constexpr QByteArrayView condaHook = "eval \"$(conda shell.bash hook)\"";

bool standsAlone(const Command& command)
{
    return command.statement == command.span();
}

PythonEnvironment activatedBy(const Command& command)
{
    using enum PythonEnvironment::Kind;
    const bool sources = isOneOf(command.word(0), {"source", "."});
    if (isOneOf(command.word(0), {"conda", "mamba", "micromamba"}) && command.word(1) == "activate")
        return {Conda, command.words.size() > 2 ? command.word(2) : "base"};
    if (sources && command.words.size() == 3 && command.word(1).endsWith("activate"))
        return {Conda, command.word(2)};
    if (sources && command.word(1).endsWith(activateScript))
        return {Venv, command.word(1).chopped(activateScript.size())};
    return {};
}

/// A job that continued after failing to activate its environment would run on the system's Python.
constexpr QByteArrayView orExit = " || exit";

QByteArray venvOrCondaLine(const QByteArray& name)
{
    return "if test -f " + quotePath(name + "/pyvenv.cfg") + "; then source "
           + quotePath(name + activateScript.toByteArray()) + "; else " + condaHook.toByteArray()
           + " && conda activate " + quotePath(name) + "; fi" + orExit.toByteArray();
}

struct Activation
{
    bool holds(const Command& other) const { return span.overlaps(other.span()); }

    PythonEnvironment environment;
    const Command* command = nullptr;
    Span span; ///< The command, or the whole statement if it has the form that Outrigger writes.
};

Activation activation(const Script& script)
{
    Activation last;
    for (const Command& command : script.body().commands) {
        const PythonEnvironment environment = activatedBy(command);
        if (environment.kind == PythonEnvironment::Kind::None)
            continue;
        const QByteArray statement = script.text(command.statement);
        const Span line = script.line(script.lineAt(command.span().begin));
        if (script.text(line) == venvOrCondaLine(environment.name))
            last = {{PythonEnvironment::Kind::VenvOrConda, environment.name}, &command, line};
        else if (!command.nested)
            last = {environment, &command,
                    statement == script.text(command.span()) + orExit.toByteArray() ? command.statement
                                                                                    : command.span()};
    }
    return last;
}

bool prepares(const Command& command)
{
    return isOneOf(command.program(),
                   {"", "module", "ml", "vpkg_require", "source", ".", "export", "unset", "set", "shopt", "umask",
                    "ulimit", "cd", "mkdir", "install", "eval", "trap", "declare", "readonly"})
           || activatedBy(command).kind != PythonEnvironment::Kind::None;
}

bool reportsOrTidies(const Command& command)
{
    return isOneOf(command.program(), {"echo", "printf", "date", "exit", "wait", "deactivate", "rm", "seff", "sacct"})
           || (command.program() == "conda" && command.word(1) == "deactivate");
}

} // namespace

bool isOneOf(const QByteArray& word, std::initializer_list<QByteArrayView> words)
{
    return std::ranges::find(words, QByteArrayView(word)) != words.end();
}

const Command* mainCommand(const Script& script)
{
    const Command* work = nullptr;
    const Command* other = nullptr;
    const Activation python = activation(script);
    for (const Command& command : script.body().commands) {
        if (command.nested || prepares(command) || python.holds(command)
            || (work && work->statement == command.statement))
            continue;
        (reportsOrTidies(command) ? other : work) = &command;
    }
    return work ? work : other;
}

qsizetype startOfFirst(const Script& script, const std::function<bool(const Command&)>& comesLater)
{
    qsizetype afterLast = script.header().end;
    bool inBlock = false;
    for (const Command& command : script.body().commands) {
        inBlock = command.nested && command.span().begin >= afterLast ? true : inBlock;
        if (!comesLater(command)) {
            if (!command.nested) {
                afterLast = script.wholeLines(command.statement).end;
                inBlock = false;
            }
            continue;
        }
        if (command.nested && !inBlock)
            continue;
        qsizetype start = command.nested ? afterLast : script.wholeLines(command.statement).begin;
        // A comment stays with the line that it explains, also where it is the last thing in the header.
        const QList<Directive>& directives = script.header().directives;
        const qsizetype least = afterLast > script.header().end ? afterLast
                                : directives.isEmpty()          ? script.wholeLines(script.line(1)).end
                                                                : script.wholeLines(directives.last().span).end;
        while (start > least && script.text(script.line(script.lineAt(start - 1))).trimmed().startsWith('#'))
            start = script.line(script.lineAt(start - 1)).begin;
        return start;
    }
    return script.text().size();
}

QByteArray withLinesAt(const Script& script, qsizetype offset, QByteArrayList lines)
{
    if (!script.isShell())
        return script.text();
    if (script.text().isEmpty())
        lines = QByteArrayList{"#!/bin/bash", {}} + lines;
    else if (script.body().commands.isEmpty() && !script.text().endsWith(script.lineEnd() + script.lineEnd()))
        lines.prepend(QByteArray());
    return applyEdits(script.text(), {insertLines(script, offset, lines)});
}

Edit removeCommand(const Script& script, const Command& command)
{
    return standsAlone(command) ? Edit{script.wholeLines(command.span()), {}} : Edit{command.span(), "true"};
}

qsizetype skipOptions(const Command& command, qsizetype index, const std::function<bool(const QByteArray&)>& takesValue)
{
    for (++index; command.word(index).startsWith('-'); ++index)
        index += takesValue(command.word(index));
    return std::min(index, command.words.size());
}

const Word* assignmentOf(const Script& script, const QByteArray& name)
{
    const Word* last = nullptr;
    for (const Command& command : script.body().commands) {
        for (const Word& word : command.words) {
            if (!command.nested && command.word(0) == "export" && word.text.startsWith(QByteArray(name + '=')))
                last = &word;
        }
    }
    return last;
}

QByteArray quotePath(const QByteArray& path)
{
    static const QRegularExpression harmless("\\A(?:[\\w./+:@%,=-]|~(?=/|\\z))+\\z");
    static const QRegularExpression special("[\"`\\\\]|\\$(?![A-Za-z_]|\\{\\w+\\})");
    QString text = QString::fromLatin1(path);
    if (text.contains(harmless))
        return path;
    if (text.startsWith(u"~/"))
        text.replace(0, 1, "$HOME");
    for (qsizetype at = 0; (at = text.indexOf(special, at)) >= 0; at += 2)
        text.insert(at, u'\\');
    return '"' + text.toLatin1() + '"';
}

PythonEnvironment pythonEnvironmentOf(const Script& script)
{
    return activation(script).environment;
}

QByteArray withPythonEnvironment(const QByteArray& text, const PythonEnvironment& environment)
{
    using enum PythonEnvironment::Kind;
    const Script script(text);
    const Activation old = activation(script);
    if (old.environment == environment)
        return text;
    // The script may have its own command to activate conda, which is kept if the new environment is given by name.
    const bool isForConda = environment.kind == Conda
                            || (environment.kind == VenvOrConda && old.command && old.command->word(0) != "conda"
                                && !environment.name.contains('/'));
    if (isForConda && old.environment.kind == Conda && old.command->words.size() > 2)
        return applyEdits(text, {{old.command->words[2].span, quotePath(environment.name)}});

    const bool isWholeStatement =
        !old.command || old.environment.kind == VenvOrConda || old.span == old.command->statement;
    QByteArrayList lines;
    if (environment.kind == Venv)
        lines = {"source " + quotePath(environment.name + activateScript.toByteArray())};
    // A batch shell has not run `conda init`.
    if (environment.kind == Conda)
        lines = {condaHook.toByteArray(), "conda activate " + quotePath(environment.name)
                                              + (isWholeStatement ? orExit.toByteArray() : QByteArray())};
    if (environment.kind == VenvOrConda)
        lines = {venvOrCondaLine(environment.name)};
    if (!old.command)
        return withSetupLines(text, lines);

    Edits edits{{old.span, lines.isEmpty() ? "true"_ba : lines.join(script.lineEnd())}};
    if (lines.isEmpty() && isWholeStatement)
        edits = {{script.wholeLines(old.span), {}}};
    // The new lines go above the statement, since the form cannot read them once they are joined to another command.
    if (environment.kind == VenvOrConda && !isWholeStatement)
        edits = {insertLines(script, script.wholeLines(old.command->statement).begin, lines), {old.span, "true"}};
    const Span above = script.line(std::max(script.lineAt(old.span.begin) - 1, 1));
    if (script.text(above) == condaHook)
        edits.append({script.wholeLines(above), {}});
    return applyEdits(text, edits);
}

QByteArray withSetupLines(const QByteArray& text, const QByteArrayList& lines)
{
    const Script script(text);
    if (lines.isEmpty() || text.contains(QByteArray('\n' + lines.join(script.lineEnd()) + script.lineEnd())))
        return text;
    const auto& commands = script.body().commands;
    const Command* main = mainCommand(script);
    const Activation python = activation(script);
    qsizetype setupEnd = !main || python.span.end < main->statement.begin ? python.span.end : 0;
    for (const Command& command : commands) {
        const bool loads = isOneOf(command.program(), {"module", "ml", "vpkg_require", "source", "."})
                           || activatedBy(command).kind != PythonEnvironment::Kind::None;
        if (loads && !command.nested && (!main || command.statement.end < main->statement.begin))
            setupEnd = std::max(setupEnd, command.statement.end);
    }
    const auto works = [&](const Command& command) {
        const bool onlyLooks = isOneOf(command.program(), {"nvidia-smi", "rocm-smi", "hostname", "pwd", "env"})
                               || reportsOrTidies(command);
        const bool startsConda = command.word(0) == "conda" && command.word(1) == "shell.bash";
        return !prepares(command) && !python.holds(command) && !startsConda
               && !(onlyLooks && command.span().begin < setupEnd);
    };
    return withLinesAt(script, startOfFirst(script, works), lines);
}

QByteArray withVariable(const QByteArray& text, const QByteArray& name, const QByteArray& value)
{
    const Script script(text);
    if (const Word* assignment = assignmentOf(script, name))
        return applyEdits(text, {{assignment->span, name + '=' + value}});
    return withSetupLines(text, {"export " + name + '=' + value});
}

} // namespace outrigger::script
