#pragma once

#include <QCommandLineOption>

namespace outrigger {

void setUpApplication();

/// Installs the translations for a language such as "de", or for the system's if `name` is empty.
void useLanguage(const QString& name);

/// Returns --ssh-config, --data-dir and --verbose, which both programs take.
QList<QCommandLineOption> sharedOptions();

} // namespace outrigger
