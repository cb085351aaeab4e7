#pragma once

#include <QList>

#include <chrono>

namespace outrigger::cluster {

/// Allows so many queries in any one minute.
class QueryBudget
{
public:
    using Clock = std::chrono::steady_clock;

    explicit QueryBudget(int perMinute);

    /// Zero if one may be made now.
    std::chrono::milliseconds timeToNext(Clock::time_point now = Clock::now()) const;
    /// Counts a query if one may be made now.
    bool take(Clock::time_point now = Clock::now());

private:
    int m_perMinute;
    QList<Clock::time_point> m_recent;
};

} // namespace outrigger::cluster
