#include "script/setup.h"
#include "script/statements.h"

namespace outrigger::script {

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

} // namespace outrigger::script
