#include "cluster/querybudget.h"

namespace outrigger::cluster {

using namespace std::chrono_literals;

QueryBudget::QueryBudget(int perMinute)
    : m_perMinute(perMinute)
{
}

std::chrono::milliseconds QueryBudget::timeToNext(Clock::time_point now) const
{
    // The extra second covers queries that reach the controller closer together than they left here.
    constexpr auto window = 61s;
    if (m_recent.size() < m_perMinute)
        return 0ms;
    return std::max(std::chrono::ceil<std::chrono::milliseconds>(m_recent.first() + window - now), 0ms);
}

bool QueryBudget::take(Clock::time_point now)
{
    if (timeToNext(now) > 0ms)
        return false;
    m_recent.append(now);
    if (m_recent.size() > m_perMinute)
        m_recent.removeFirst();
    return true;
}

} // namespace outrigger::cluster
