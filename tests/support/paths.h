#pragma once

#include "core/system.h"

namespace outrigger::test {

QString sourcePath(const QString& relative);

/// A program that this build made, such as "outrigger-cli".
QString programPath(const QString& name);

/// A file in the folder of third-party samples beside the checkout; empty if it is not there.
QString sharedPath(const QString& relative);

QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& content);

} // namespace outrigger::test

#define SKIP_UNLESS_LINUX(reason)                                                                                      \
    if (outrigger::native::thisSystem() != outrigger::native::System::Linux)                                           \
    QSKIP(reason)

#define SKIP_WITHOUT_SHARED(relative)                                                                                  \
    if (outrigger::test::sharedPath(relative).isEmpty())                                                               \
    QSKIP("../shared is not beside the checkout")
