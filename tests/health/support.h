#pragma once

#include "support/await.h"
#include "support/paths.h"

#include <QCoreApplication>

namespace outrigger::test {

/// The probe as built for the CPU. It lies beside the test programs.
inline QString emulatedProbe()
{
    return QCoreApplication::applicationDirPath() + "/outrigger-probe-emulated";
}

} // namespace outrigger::test
