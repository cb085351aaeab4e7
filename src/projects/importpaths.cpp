#include "projects/importpaths.h"

#include "core/nativefile.h"
#include "projects/config.h"
#include "script/script.h"

#include <QDir>
#include <QRegularExpression>

namespace outrigger::projects {
namespace {

constexpr int deepestPackage = 3;

bool hasPythonBelow(const Manifest& files, const QByteArray& prefix)
{
    for (auto entry = files.lowerBound(prefix); entry != files.cend() && entry.key().startsWith(prefix); ++entry) {
        if (entry.key().endsWith(".py"))
            return true;
    }
    return false;
}

QByteArrayList foldersNamedIn(const QByteArray& name, const QByteArray& text)
{
    if (name == "pyproject.toml")
        return packageFoldersIn(text);
    // As in setup.py's package_dir={"": "lib"}, and setup.cfg's package_dir = =lib.
    static const QRegularExpression named(R"(package_dir\s*=\s*(?:\{\s*(?:""|'')\s*:\s*["']|=\s*)([\w./-]+))");
    const QString folder = named.match(QString::fromUtf8(text)).captured(1);
    return folder.isEmpty() ? QByteArrayList() : QByteArrayList{folder.toUtf8()};
}

} // namespace

QByteArrayList importPathsOf(const QByteArray& folder, const Manifest& files)
{
    QMap<QByteArray, QByteArrayList> packages;
    bool hasPackageAtTop = false;
    for (auto path = files.keyBegin(); path != files.keyEnd(); ++path) {
        hasPackageAtTop |= path->endsWith("/__init__.py") && path->count('/') == 1;
        const QByteArray name = path->mid(path->lastIndexOf('/') + 1);
        if (path->count('/') <= deepestPackage
            && (name == "pyproject.toml" || name == "setup.py" || name == "setup.cfg")
            && !files.contains(path->chopped(name.size()) + "__init__.py"))
            packages[path->chopped(name.size())] +=
                foldersNamedIn(name, native::readStart(joinPath(folder, *path), MiB).valueOr({}));
    }
    const auto hasSourceLayout = [&](const QByteArray& prefix) {
        return hasPythonBelow(files, prefix + "src/") && !files.contains(prefix + "src/__init__.py");
    };
    if (hasPackageAtTop || hasSourceLayout({}))
        packages[{}];

    QByteArrayList paths;
    for (const auto& [prefix, named] : packages.asKeyValueRange()) {
        const QByteArrayList usual{hasSourceLayout(prefix) ? "src" : "."};
        for (const QByteArray& inner : named.isEmpty() ? usual : named) {
            const QByteArray path = QDir::cleanPath(QString::fromLatin1(prefix + inner)).toLatin1();
            if (!paths.contains(path) && !path.contains(':')
                && (path == "." ? hasPythonBelow(files, {}) : isInnerPath(path) && hasPythonBelow(files, path + '/')))
                paths.append(path);
        }
    }
    if (hasPackageAtTop && !paths.contains("."))
        paths.append(".");
    return paths;
}

QByteArray withImportPathKept(const QByteArray& text)
{
    const script::Script script(text);
    if (!script.isShell())
        return text;
    const QByteArray assignment = "PYTHONPATH=";
    script::Edits edits;
    const auto insert = [&](qsizetype at, const QByteArray& added) { edits.append({{at, at}, added}); };
    for (const script::Command& command : script.body().commands) {
        const QByteArray program = command.program();
        for (qsizetype at = 0; at < command.words.size(); ++at) {
            const script::Word& word = command.words[at];
            const bool mayAssign =
                at < command.programIndex() || program == "export" || program == "env" || program == "declare";
            if (mayAssign && script.text(word.span).startsWith(assignment))
                insert(word.span.begin + assignment.size(),
                       word.text == assignment ? "\"$OUTRIGGER_IMPORT_PATH\"" : "\"$OUTRIGGER_IMPORT_PATH\":");
            else if (program == "unset" && word.text == "PYTHONPATH")
                insert(command.span().end, " && export PYTHONPATH=\"$OUTRIGGER_IMPORT_PATH\"");
        }
    }
    return script::applyEdits(text, edits);
}

} // namespace outrigger::projects
