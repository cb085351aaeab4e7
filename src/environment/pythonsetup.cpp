#include "environment/pythonsetup.h"

#include "core/shellwords.h"
#include "script/setup.h"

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

QByteArrayList PythonSetup::loadCommands(const sites::Profile& profile) const
{
    QByteArrayList commands;
    for (const QString& module : image.isEmpty() ? QStringList() : profile.containerModules)
        commands.append(script::loadCommand(module.toUtf8(), profile.moduleSystem));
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
