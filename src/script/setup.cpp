#include "script/setup.h"

#include "core/shellwords.h"
#include "script/edits.h"

namespace outrigger::script {
namespace {

constexpr QByteArrayView activateScript = "/bin/activate";
constexpr QByteArrayView condaHook = "eval \"$(conda shell.bash hook)\"";

bool isOneOf(const QByteArray& word, std::initializer_list<QByteArrayView> words)
{
    return std::ranges::find(words, QByteArrayView(word)) != words.end();
}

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

/// Adds the line or takes it out.
QByteArray withSetupLine(const QByteArray& text, const QByteArray& line, bool isWanted)
{
    return isWanted ? withSetupLines(text, {line})
                    : QByteArray(text).replace(QByteArray('\n' + line + Script(text).lineEnd()), "\n");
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

/// Where a line can go that must precede the first command for which `comesLater` holds.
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
        // A comment stays with the line that it explains.
        while (start > afterLast && script.text(script.line(script.lineAt(start - 1))).trimmed().startsWith('#'))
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

/// The first word after `index` that is not an option of the program at `index`.
qsizetype skipOptions(const Command& command, qsizetype index, const std::function<bool(const QByteArray&)>& takesValue)
{
    for (++index; command.word(index).startsWith('-'); ++index)
        index += takesValue(command.word(index));
    return std::min(index, command.words.size());
}

bool srunTakesValue(const QByteArray& word)
{
    const Option* option = word.size() == 2 ? findShortOption(word[1]) : findOption(word.mid(2));
    return (option && option->needsValue()) || isOneOf(word, {"--mpi", "--cpu-bind", "--het-group"});
}

bool runtimeTakesValue(const QByteArray& word)
{
    return isOneOf(word, {"-B", "--bind", "--env", "--env-file", "-H", "--home", "--pwd", "--cwd", "-o", "--overlay",
                          "-W", "--workdir", "--mount", "-S", "--scratch"});
}

/// How the main command is put in a container.
struct Launch
{
    const Command* command = nullptr;
    Span prefix;                 ///< `apptainer exec --rocm IMAGE `, or the empty place for it.
    const Word* image = nullptr; ///< Null if the prefix has none.
    bool underSrun = false;
};

Launch launchOf(const Script& script, const sites::Profile& profile)
{
    Launch launch{mainCommand(script)};
    if (!launch.command)
        return launch;
    const Command& command = *launch.command;
    launch.underSrun = command.program() == "srun";
    const qsizetype first =
        launch.underSrun ? skipOptions(command, command.programIndex(), srunTakesValue) : command.programIndex();
    const QByteArrayList wrapper = profile.containerWrapper.toUtf8().split(' ');
    qsizetype after = first;
    qsizetype image = -1;
    if (isOneOf(command.word(first), {"apptainer", "singularity"})
        && isOneOf(command.word(first + 1), {"exec", "run"})) {
        image = skipOptions(command, first + 1, runtimeTakesValue);
    } else if (!profile.containerWrapper.isEmpty() && command.word(first) == wrapper.first()) {
        after = first + wrapper.size();
        image = profile.containerImageVariable.isEmpty() ? after : -1;
    }
    if (image >= 0 && image < command.words.size()) {
        launch.image = &command.words[image];
        after = image + 1;
    }
    const auto startOf = [&](qsizetype index) {
        return index < command.words.size() ? command.words[index].span.begin : command.span().end;
    };
    launch.prefix = {startOf(first), startOf(after)};
    return launch;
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

QByteArray withLaunchPrefix(const QByteArray& text, const QByteArray& prefix, const sites::Profile& profile)
{
    const Script script(text);
    const Launch launch = launchOf(script, profile);
    if (!launch.command)
        return prefix.isEmpty() ? text : withLinesAt(script, text.size(), {prefix.trimmed()});
    if (prefix.isEmpty() && launch.prefix == launch.command->statement)
        return applyEdits(text, {removeCommand(script, *launch.command)});
    if (profile.containerWrapperIsSrun && launch.underSrun && prefix.startsWith(profile.containerWrapper.toUtf8()))
        return applyEdits(text, {{launch.command->words[launch.command->programIndex()].span, prefix.trimmed()}});
    const bool needsSpace = !prefix.isEmpty() && launch.prefix.begin == launch.command->span().end;
    return applyEdits(text, {{launch.prefix, needsSpace ? ' ' + prefix.trimmed() : prefix}});
}

} // namespace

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

QList<LoadedModule> loadedModules(const Script& script)
{
    QList<LoadedModule> modules;
    for (const Command& command : script.body().commands) {
        const QByteArray program = command.word(0);
        if (!isOneOf(program, {"module", "ml", "vpkg_require"}))
            continue;
        qsizetype first = program == "module" ? skipOptions(command, 0, [](const QByteArray&) { return false; }) : 1;
        if (isOneOf(command.word(first), {"load", "add"}))
            ++first;
        else if (program == "module"
                 || isOneOf(command.word(first), {"purge", "list", "av", "avail", "spider", "unload", "rm", "use",
                                                  "swap", "reset", "restore", "save", "show", "--force"}))
            continue;
        for (const Word& word : command.words.mid(first)) {
            if (word.text.contains('>'))
                break;
            if (!word.text.startsWith('-'))
                modules.append({word, &command});
        }
    }
    return modules;
}

QByteArrayList modulesOf(const Script& script)
{
    QByteArrayList names;
    for (const LoadedModule& module : loadedModules(script)) {
        if (!module.command->nested)
            names.append(module.name.text);
    }
    return names;
}

QByteArray loadCommand(const QByteArray& module, sites::ModuleSystem system)
{
    return (system == sites::ModuleSystem::Valet ? "vpkg_require " : "module load ") + quotePath(module);
}

QByteArray withModules(const QByteArray& text, const QByteArrayList& modules, sites::ModuleSystem system)
{
    const Script script(text);
    QList<LoadedModule> old = loadedModules(script);
    old.removeIf([](const LoadedModule& module) { return module.command->nested; });
    const auto loadLines = [&](const QByteArrayList& names) {
        QByteArrayList lines;
        for (const QByteArray& name : names)
            lines.append(loadCommand(name, system));
        return lines;
    };
    if (old.isEmpty() && modules.isEmpty())
        return text;
    if (old.isEmpty()) {
        const auto needsModules = [](const Command& command) {
            return !isOneOf(command.program(), {"set", "shopt", "umask", "ulimit", "module", "ml"});
        };
        return withLinesAt(script, startOfFirst(script, needsModules), loadLines(modules));
    }

    // Names that stay at either end keep their place, and those between are replaced one for one.
    qsizetype head = 0;
    qsizetype tail = 0;
    const qsizetype shared = std::min(old.size(), modules.size());
    while (head < shared && old[head].name.text == modules[head])
        ++head;
    while (head + tail < shared && old[old.size() - 1 - tail].name.text == modules[modules.size() - 1 - tail])
        ++tail;
    Edits edits;
    const qsizetype next = shared - tail;
    for (qsizetype i = head; i < next; ++i)
        edits.append({old[i].name.span, quotePath(modules[i])});
    const QList<LoadedModule> dropped = old.mid(next, old.size() - shared);
    for (const LoadedModule& module : dropped) {
        const auto onItsLine = [&](const QList<LoadedModule>& list) {
            return std::ranges::count(list, module.command, &LoadedModule::command);
        };
        edits.append(onItsLine(dropped) == onItsLine(old)
                         ? removeCommand(script, *module.command)
                         : Edit{{module.name.span.begin - 1, module.name.span.end}, {}});
    }
    const QByteArrayList added = modules.mid(next, modules.size() - shared);
    if (!added.isEmpty() && next > 0 && next < old.size() && old[next - 1].command == old[next].command) {
        for (const QByteArray& name : added)
            edits.append({{old[next].name.span.begin, old[next].name.span.begin}, quotePath(name) + ' '});
    } else if (!added.isEmpty()) {
        const Span lines = script.wholeLines(old[std::max<qsizetype>(next - 1, 0)].command->statement);
        edits.append(insertLines(script, next > 0 ? lines.end : lines.begin, loadLines(added)));
    }
    return applyEdits(text, edits);
}

QByteArray withModule(const QByteArray& text, const QByteArray& module, sites::ModuleSystem system)
{
    const QByteArrayList modules = modulesOf(Script(text));
    return modules.contains(module) ? text : withModules(text, modules + QByteArrayList{module}, system);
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

QByteArray containerOf(const Script& script, const sites::Profile& profile)
{
    if (const Word* image = launchOf(script, profile).image)
        return image->text;
    const QByteArray variable = profile.containerImageVariable.toUtf8();
    const Word* assignment = variable.isEmpty() ? nullptr : assignmentOf(script, variable);
    return assignment ? assignment->text.sliced(variable.size() + 1) : QByteArray();
}

QByteArray withContainer(const QByteArray& text, const QByteArray& image, const sites::Profile& profile,
                         sites::Vendor vendor)
{
    const Script script(text);
    const QByteArray variable = profile.containerImageVariable.toUtf8();
    const Launch launch = launchOf(script, profile);
    if (!script.isShell() || containerOf(script, profile) == image)
        return text;
    if (image.isEmpty()) {
        const Word* assignment = variable.isEmpty() ? nullptr : assignmentOf(script, variable);
        const bool ownLine =
            assignment
            && script.text(script.wholeLines(assignment->span)).trimmed() == "export " + script.text(assignment->span);
        const QByteArray without = ownLine ? applyEdits(text, {{script.wholeLines(assignment->span), {}}}) : text;
        return withUserPackagesOutOfContainer(withLaunchPrefix(without, {}, profile), profile);
    }
    if (launch.image)
        return withUserPackagesOutOfContainer(applyEdits(text, {{launch.image->span, quotePath(image)}}), profile);

    QByteArray result = text;
    for (const QString& module : profile.containerModules)
        result = withModule(result, module.toUtf8(), profile.moduleSystem);
    QByteArray prefix = profile.containerWrapper.toUtf8();
    if (prefix.isEmpty()) {
        prefix = profile.containerRuntime.toUtf8() + " exec";
        if (vendor != sites::Vendor::Unknown)
            prefix += vendor == sites::Vendor::Amd ? " --rocm" : " --nv";
    }
    if (profile.containerWrapper.isEmpty() || variable.isEmpty())
        prefix += ' ' + quotePath(image);
    else
        result = withVariable(result, variable, quotePath(image));
    return withUserPackagesOutOfContainer(withLaunchPrefix(result, prefix + ' ', profile), profile);
}

QByteArray withUserPackagesOutOfContainer(const QByteArray& text, const sites::Profile& profile)
{
    // With these prefixes it also passes a wrapper's --cleanenv.
    return withSetupLine(text, "export APPTAINERENV_PYTHONNOUSERSITE=1 SINGULARITYENV_PYTHONNOUSERSITE=1",
                         !containerOf(Script(text), profile).isEmpty());
}

QByteArray withVenvReachingContainer(const QByteArray& text, const sites::Profile& profile)
{
    using enum PythonEnvironment::Kind;
    const auto line = [](const QByteArray& folder) -> QByteArray {
        return "export APPTAINERENV_PREPEND_PATH=\"" + folder + "\" SINGULARITYENV_PREPEND_PATH=\"" + folder + '"';
    };
    const QByteArray forVenv = line("$VIRTUAL_ENV/bin");
    const QByteArray forEither = line("${VIRTUAL_ENV:-$CONDA_PREFIX}/bin");
    const Script script(text);
    const QByteArray without = withSetupLine(withSetupLine(text, forVenv, false), forEither, false);
    const PythonEnvironment::Kind kind = pythonEnvironmentOf(script).kind;
    const bool hasBoth = (kind == Venv || kind == VenvOrConda) && !containerOf(script, profile).isEmpty();
    return hasBoth ? withSetupLines(without, {kind == Venv ? forVenv : forEither}) : without;
}

QByteArray commandOf(const Script& script, const sites::Profile& profile)
{
    const Launch launch = launchOf(script, profile);
    if (!launch.command || !script.isShell())
        return {};
    const Span statement = launch.command->statement;
    return (script.text({statement.begin, launch.prefix.begin}) + script.text({launch.prefix.end, statement.end}))
        .trimmed();
}

QByteArray withCommand(const QByteArray& text, const QByteArray& command, const sites::Profile& profile)
{
    const Script script(text);
    const Launch launch = launchOf(script, profile);
    if (!script.isShell() || commandOf(script, profile) == command)
        return text;
    if (!launch.command)
        return withLinesAt(script, text.size(), {command});
    const QByteArray prefix = script.text(launch.prefix).trimmed();
    const Span statement = launch.command->statement;
    if (command.isEmpty())
        return applyEdits(text, {prefix.isEmpty() ? Edit{script.wholeLines(statement), {}} : Edit{statement, prefix}});
    if (prefix.isEmpty())
        return applyEdits(text, {{statement, command}});
    const bool doesWork = mainCommand(Script(command)) != nullptr;
    return applyEdits(
        text, {{statement, doesWork ? withLaunchPrefix(command, prefix + ' ', profile) : prefix + ' ' + command}});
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
