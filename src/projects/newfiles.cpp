#include "projects/newfiles.h"

#include "core/nativefile.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "core/wholefile.h"
#include "files/copyplan.h"
#include "projects/config.h"
#include "projects/project.h"
#include "script/templates.h"

#include <QDir>
#include <QFile>

namespace outrigger::projects {

QByteArray likelyCommandOf(const Manifest& files)
{
    QByteArrayList candidates{"train.py", "main.py", "run.py", "scripts/train.py", "src/train.py", "src/main.py"};
    candidates.removeIf([&](const QByteArray& path) { return !files.contains(path); });
    for (auto path = files.keyBegin(); path != files.keyEnd() && candidates.isEmpty(); ++path) {
        if (path->endsWith(".py") && !path->contains('/') && *path != "setup.py")
            candidates.append(*path);
    }
    return "python3 " + shellQuote(candidates.value(0, "train.py")) + " \"$@\"";
}

QByteArray firstScriptFor(const QByteArray& folder, const QByteArray& command, const script::Target& target)
{
    return script::oneGpuScript(command, target, projectNameOf(folder));
}

Result<> addFileToProject(const QByteArray& folder, const QByteArray& path, const QByteArray& content)
{
    const QByteArray file = joinPath(folder, path);
    if (!isInnerPath(path))
        return Error(Error::Kind::Refused, Tr::tr("“%1” must be a path inside the project.").arg(displayText(path)));
    if (native::statusOf(file, FileSystem::Links::Keep))
        return Error(Error::Kind::Refused, Tr::tr("The project has a file %1 already.").arg(displayText(path)),
                     Tr::tr("Choose another name."));
    QDir().mkpath(QFile::decodeName(parentFolder(file)));
    const Result<> made = native::createFile(file, content, 0666, qint64(files::secondsNow()));
    return made ? made : files::about(path, made.error());
}

Result<> addStepsToConfig(const QByteArray& folder, const QList<Step>& steps)
{
    const QByteArray path = joinPath(folder, configFileName);
    QFile file(QFile::decodeName(path));
    if (!file.exists())
        return addFileToProject(folder, configFileName, "format = 1\n" + stepsAsToml(steps));
    if (!file.open(QIODevice::ReadOnly))
        return Error(Tr::tr("Could not read %1.").arg(file.fileName()), {}, file.errorString());
    const QByteArray before = file.readAll();
    const QByteArray added = (before.endsWith('\n') ? QByteArray() : "\n"_ba) + stepsAsToml(steps);
    const QByteArray after = before + (before.contains("\r\n") ? QByteArray(added).replace("\n", "\r\n") : added);
    if (const Result<Config> checked = Config::parse(after); !checked)
        return checked.error();
    return writeWholeFile(file.fileName(), after);
}

} // namespace outrigger::projects
