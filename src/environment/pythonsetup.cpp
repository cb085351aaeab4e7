#include "environment/pythonsetup.h"

#include "core/filesystem.h"
#include "core/shellwords.h"
#include "script/launch/trace.h"
#include "script/setup.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace outrigger::environment {

QByteArray PythonSetup::toJson() const
{
    // Latin-1 preserves arbitrary bytes.
    QJsonArray names;
    for (const QByteArray& module : modules)
        names.append(QString::fromLatin1(module));
    const QJsonObject object{
        {"folder", QString::fromLatin1(folder)}, {"modules", names}, {"image", QString::fromLatin1(image)}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

PythonSetup PythonSetup::fromJson(const QByteArray& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    PythonSetup choice{object["folder"].toString().toLatin1(), {}, object["image"].toString().toLatin1()};
    for (const auto& module : object["modules"].toArray())
        choice.modules.append(module.toString().toLatin1());
    return choice;
}

PythonSetup PythonSetup::ofScript(const script::Script& script, const QByteArray& workDir,
                                  const cluster::Environments& known, const sites::Profile& profile)
{
    QByteArray here = workDir;
    const auto resolved = [&](const QByteArray& path) {
        const QByteArray whole = path.startsWith('~')   ? known.home + path.mid(1)
                                 : path.startsWith('/') ? path
                                                        : joinPath(here, path);
        return path.isEmpty() || !script::isKnown(whole) || !whole.startsWith('/')
                   ? QByteArray()
                   : QDir::cleanPath(QString::fromLatin1(whole)).toLatin1();
    };
    PythonSetup setup{.modules = script::modulesOf(script)};
    for (const script::Step& step : script::Trace::of(script).steps) {
        const QByteArray file = step.argument(step.name().startsWith("python") ? 0 : 1);
        const bool activatesConda = file == "activate" && step.program.size() > 2;
        const auto named = std::ranges::find(known.conda, step.argument(2), &baseName);
        if (step.name() == "cd")
            here = resolved(file);
        else if (activatesConda)
            setup.folder = step.argument(2).contains('/') ? resolved(step.argument(2))
                           : named == known.conda.end()   ? QByteArray()
                                                          : *named;
        else if (file.endsWith("bin/activate") || (file.contains("/bin/python") && !file.startsWith("/usr/")))
            setup.folder = resolved(file.first(file.lastIndexOf("bin/")) + '.');
        if (step.container)
            setup.image = resolved(step.container->operands.value(0).text);
        else if (const QByteArray image = step.variables.value(profile.containerImageVariable.toUtf8()).values.value(0);
                 !image.isEmpty())
            setup.image = resolved(image);
    }
    return setup;
}

QByteArrayList PythonSetup::loadCommands(const sites::Profile& profile) const
{
    QByteArrayList commands;
    // The profile may be out of date, and its module is not needed if the program is there without it.
    for (const QString& module : image.isEmpty() ? QStringList() : profile.containerModules)
        commands.append(script::loadCommand(module.toUtf8(), profile.moduleSystem) + " || hash "
                        + shellQuote(profile.containerRuntime.toUtf8()));
    for (const QByteArray& module : modules)
        commands.append(script::loadCommand(module, profile.moduleSystem));
    return commands;
}

QByteArrayList PythonSetup::containerWords(const sites::Profile& profile, sites::Vendor vendor) const
{
    if (image.isEmpty())
        return {};
    if (vendor == sites::Vendor::Unknown)
        return {profile.containerRuntime.toUtf8(), "exec", image};
    return shellSplit(profile.containerCommand(vendor).toUtf8()).valueOr({}) << image;
}

QByteArray PythonSetup::gpuPythonCommand(const sites::Profile& profile, sites::Vendor vendor) const
{
    return (loadCommands(profile) << shellJoin(containerWords(profile, vendor) << python())).join(" && ");
}

} // namespace outrigger::environment
