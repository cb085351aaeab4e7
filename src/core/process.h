#pragma once

#include "core/task.h"

#include <QStringList>

namespace outrigger {

/// What a local or remote command left behind.
struct Output
{
    /// Standard error, or else standard output, as text for an error's detail.
    QString complaint() const;

    int exitCode = 0;
    QByteArray out;
    QByteArray err;
};

/// Runs a program on this computer. An exit code other than 0 is no error; a missing program is `NotFound`.
Task<Result<Output>> runLocal(QString program, QStringList arguments, QByteArray input = {},
                              std::chrono::milliseconds deadline = 30s);

} // namespace outrigger
