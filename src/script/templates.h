#pragma once

#include "script/lint.h"

namespace outrigger::script {

struct Template
{
    QString id; ///< For the user's own, its file.
    QString name;
    QString description;
    QByteArray text;
    bool isOwn = false;
};

/// The built-in templates that suit the target's GPUs, each made to fit it.
QList<Template> builtInTemplates(const Target& target);

/// The user's own, from `configFolder`/templates, as they were saved.
QList<Template> ownTemplates(const QString& configFolder);
QString ownTemplatePath(const QString& configFolder, const QString& name);
Result<> saveTemplate(const QString& configFolder, const QString& name, const QByteArray& text);

} // namespace outrigger::script
