#pragma once

#include <QCommandLineOption>

namespace outrigger {

/// Names the application and loads the translation for the user's language. Both programs call it first.
void setUpApplication();

/// --ssh-config and --data-dir, which both programs take.
QList<QCommandLineOption> locationOptions();

} // namespace outrigger
