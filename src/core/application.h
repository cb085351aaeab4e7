#pragma once

#include <QCommandLineOption>

namespace outrigger {

void setUpApplication();

/// Installs the translations for a language such as "de", or for the system's if `name` is empty.
void useLanguage(const QString& name);

/// Returns --ssh-config and --data-dir, which both programs take.
QList<QCommandLineOption> locationOptions();

} // namespace outrigger
