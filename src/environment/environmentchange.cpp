#include "environment/environmentchange.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"

namespace outrigger::environment {

ChangeScript& ChangeScript::set(const QByteArray& name, const QByteArray& value)
{
    m_text += name + '=' + shellQuote(value) + '\n';
    return *this;
}

ChangeScript& ChangeScript::setList(const QByteArray& name, const QByteArrayList& values)
{
    m_text += name + "=(" + shellJoin(values) + ")\n";
    return *this;
}

ChangeScript& ChangeScript::define(const QByteArray& name, const QByteArrayList& commands)
{
    m_text += name + "() {\n    " + (commands.isEmpty() ? "true" : commands.join("\n    ")) + "\n}\n";
    return *this;
}

ChangeScript& ChangeScript::loadModules(const PythonSetup& choice, const sites::Profile& profile)
{
    QByteArrayList loads = choice.loadCommands(profile);
    // Module systems are not written for `set -e`.
    for (QByteArray& load : loads)
        load += " || exit";
    return define("load_modules", loads);
}

ChangeScript& ChangeScript::enter(const PythonSetup& choice, const sites::Profile& profile)
{
    return set("environment", choice.folder)
        .set("image", choice.image)
        .loadModules(choice, profile)
        .define("inside", {(shellJoin(choice.containerWords(profile)) + " \"$@\"").trimmed()})
        .define("python", {"inside " + shellQuote(choice.python()) + " \"$@\""});
}

ChangeScript& ChangeScript::check(const ImportCheck& imports)
{
    m_checksImports = true;
    return set("import_depth", imports.runsImports ? "import" : "find")
        .setList("dispensable", imports.dispensable)
        .setList("needed_modules", imports.needed)
        .set("added_lines", imports.addedLines);
}

QByteArray ChangeScript::with(QStringList files) const
{
    QByteArray text = m_text;
    files.append("common.sh");
    if (m_checksImports)
        files.append("imports.sh");
    for (const QString& file : std::as_const(files)) {
        const QByteArray part = resource("remote/environment/changes/" + file);
        // Each part's first line is only for ShellCheck, so it is dropped.
        text += '\n' + part.mid(part.indexOf('\n')).trimmed() + '\n';
    }
    if (m_checksImports)
        text += "\nimports_program=" + shellQuote(resource("remote/environment/imports.py")) + '\n';
    return text;
}

EnvironmentChange appendingChange(const QString& title, const QByteArray& file, const QByteArray& lines,
                                  ChangeScript script)
{
    return {.title = title,
            .script = script.set("file", file).set("lines", lines).with({"append.sh", "keep.sh"}),
            .undoing = Tr::tr("The added lines are taken out of %1.").arg(displayText(file)),
            .changesLogins = true};
}

} // namespace outrigger::environment
