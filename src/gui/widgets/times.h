#pragma once

#include <QString>

#include <optional>

namespace outrigger::gui {

/// A moment in the user's time zone, as short as is clear: "18:40", "Tue 18:40", or a date.
QString formatMoment(qint64 secondsSinceEpoch);
/// Date and time, or "Unknown".
QString formatFullMoment(std::optional<qint64> secondsSinceEpoch);
/// "12 s ago", "4 min ago".
QString formatAge(qint64 seconds);

} // namespace outrigger::gui
