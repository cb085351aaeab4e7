#pragma once

#include "script/lint.h"

namespace outrigger::script {

struct Template
{
    QString id; ///< For the user's own template, this is its file.
    QString name;
    QString description;
    QByteArray text;
    bool isOwn = false;
};

/// The built-in templates that suit the target's GPUs, each made to fit it.
QList<Template> builtInTemplates(const Target& target);

/// A script that runs `command` on one GPU, in the site's usual place. Without a command it only names its GPU. Without
/// a name, the job is named after the command.
QByteArray oneGpuScript(const QByteArray& command, const Target& target, const QByteArray& name = {});
/// Returns the user's templates from `configFolder`/templates, unchanged.
QList<Template> ownTemplates(const QString& configFolder);
QString ownTemplatePath(const QString& configFolder, const QString& name);
Result<> saveTemplate(const QString& configFolder, const QString& name, const QByteArray& text);

} // namespace outrigger::script
