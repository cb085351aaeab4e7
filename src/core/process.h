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

/// Splits what one of our scripts printed into fields that each end with a NUL, which no name or path can hold.
struct ScriptReply
{
    /// Splitting stops after `mostFields`, so the rest may be any bytes, such as a piece of a file.
    explicit ScriptReply(const QByteArray& output, qsizetype mostFields = std::numeric_limits<qsizetype>::max());

    /// Returns the fields from `first` on, `width` at a time. A record that was cut short is left out.
    QList<QByteArrayList> records(qsizetype width, qsizetype first = 0) const;

    QByteArrayList fields;
    QByteArray rest; ///< What follows the last field.
};

/// Runs a program on this computer. An exit code other than 0 is no error; a missing program is `NotFound`.
Task<Result<Output>> runLocal(QString program, QStringList arguments, QByteArray input = {},
                              std::chrono::milliseconds deadline = 30s);

} // namespace outrigger
