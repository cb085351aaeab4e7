#pragma once

#include <QString>

#include <optional>

namespace outrigger::gui {

/// Formats a moment in the user's time zone, as briefly as is clear: "18:40", "Tue 18:40", or a date.
QString formatMoment(qint64 secondsSinceEpoch);
/// Returns the date and time, or "Unknown".
QString formatFullMoment(std::optional<qint64> secondsSinceEpoch);
/// Returns text such as "12 s ago" or "4 min ago".
QString formatAge(qint64 seconds);

} // namespace outrigger::gui
