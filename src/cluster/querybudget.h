#pragma once

#include <QList>

#include <chrono>

namespace outrigger::cluster {

/// Limits the number of queries in any one minute.
class QueryBudget
{
public:
    using Clock = std::chrono::steady_clock;

    explicit QueryBudget(int perMinute);

    /// Returns zero if a query may be made now.
    std::chrono::milliseconds timeToNext(Clock::time_point now = Clock::now()) const;
    /// If a query may be made now, counts it and returns true.
    bool take(Clock::time_point now = Clock::now());

private:
    int m_perMinute;
    QList<Clock::time_point> m_recent;
};

} // namespace outrigger::cluster
