#pragma once

#include <QString>

namespace outrigger::diagnosis {

/// A place in a program's source.
struct SourceLine
{
    /// The place that a line of a traceback, backtrace or error message names. Empty if it is inside a library.
    static SourceLine inOwnCode(const QString& text);

    bool exists() const { return line > 0; }

    QString file;
    int line = 0;
};

} // namespace outrigger::diagnosis
