#pragma once

#include "core/process.h"
#include "diagnosis/rules.h"

namespace outrigger::diagnosis {

/// A run of a log's bytes. It may begin and end in the middle of a line.
struct Excerpt
{
    qint64 offset = 0;
    qint64 line = 1; ///< The number of the line that holds the first byte.
    QByteArray bytes;
};

/// The parts of one log that can explain a failure, in order.
struct Scan
{
    /// Makes a scan of text that is already in memory, such as sbatch's answer.
    static Scan ofText(const QByteArray& text);

    QByteArray path;
    QList<Excerpt> excerpts;
    qint64 modified = 0; ///< Seconds since 1970.
};

inline constexpr QLatin1StringView scanScript("diagnosis/scan.sh");
inline constexpr std::chrono::minutes scanDeadline(10);

inline constexpr int logIsMissing = 44;
inline constexpr int logIsUnreadable = 45;
inline constexpr int logIsTooLarge = 46;

/// If `largest` is not 0 and the log is larger, the script exits with `logIsTooLarge`.
QByteArrayList scanArguments(const QByteArray& path, const RuleSet& rules, qint64 largest = 0);
/// Reads what the script printed. A log that does not exist is `NotFound`.
Result<Scan> readScan(const QByteArray& path, const Output& output);

/// Scans a file on this computer: on Linux with the script that clusters run, which is quicker.
Task<Result<Scan>> scanFile(QString path, RuleSet rules);

} // namespace outrigger::diagnosis
