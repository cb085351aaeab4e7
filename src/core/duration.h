#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace outrigger {

using Seconds = std::chrono::seconds;

inline constexpr Seconds unlimitedTime = Seconds::max();

/// Reads M, M:S, H:M:S, D-H, D-H:M, D-H:M:S, UNLIMITED and INFINITE. Anything else is unknown.
std::optional<Seconds> parseSlurmDuration(QByteArrayView text);

/// Formats a duration for Slurm: "1-02:00:00", "00:30:00", "UNLIMITED".
QByteArray toSlurmDuration(Seconds duration);

/// Formats a duration for display: "41 s", "12 min", "7 h 26", "2 d 4 h".
QString formatDuration(Seconds duration);

/// Formats a time for people, in this computer's time zone: "2026-03-01 14:05".
QString localMoment(qint64 secondsSinceEpoch);

/// Formats a time for JSON and reports: "2026-03-01T13:05:00Z".
QString isoMoment(qint64 secondsSinceEpoch);

} // namespace outrigger
