#pragma once

#include "core/duration.h"

#include <QList>

namespace outrigger::notebooks {

enum class Reminder { EndsSoon, LongIdle };

inline constexpr Seconds firstWarningBeforeEnd = std::chrono::minutes(15);
inline constexpr Seconds lastWarningBeforeEnd = std::chrono::minutes(5);
inline constexpr Seconds longIdleTime = std::chrono::minutes(30);

/// Decides when to remind the user about a notebook: once at each time threshold, and again only if that threshold is
/// crossed again.
class Reminders
{
public:
    QList<Reminder> due(std::optional<Seconds> timeLeft, std::optional<Seconds> idleTime);

private:
    int m_marksPassed = 0;
    bool m_wasIdle = false;
};

} // namespace outrigger::notebooks
