#include "notebooks/reminders.h"

namespace outrigger::notebooks {
namespace {

/// Each reading of the queue shifts the time left a little. A larger increase means a longer limit, or a new run.
constexpr Seconds clockJitter = std::chrono::minutes(1);

int marksPassedAt(Seconds timeLeft)
{
    return int(timeLeft <= firstWarningBeforeEnd) + int(timeLeft <= lastWarningBeforeEnd);
}

} // namespace

QList<Reminder> Reminders::due(std::optional<Seconds> timeLeft, std::optional<Seconds> idleTime)
{
    QList<Reminder> reminders;
    if (timeLeft) {
        m_marksPassed = std::min(m_marksPassed, marksPassedAt(*timeLeft - clockJitter));
        if (marksPassedAt(*timeLeft) > m_marksPassed) {
            m_marksPassed = marksPassedAt(*timeLeft);
            reminders.append(Reminder::EndsSoon);
        }
    }
    if (idleTime && !std::exchange(m_wasIdle, *idleTime >= longIdleTime) && m_wasIdle)
        reminders.append(Reminder::LongIdle);
    return reminders;
}

} // namespace outrigger::notebooks
