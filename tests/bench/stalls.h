#pragma once

#include "bench/contest.h"

#include <QTimer>

namespace outrigger::test {

/// Finds the longest that this thread's event loop was kept from running.
class StallMeter
{
public:
    StallMeter()
    {
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        m_heartbeat.callOnTimeout(
            [this] { m_longest = std::max(m_longest, 1000 * secondsSince(std::exchange(m_lastTick, Clock::now()))); });
        m_heartbeat.start(2);
    }

    double longest() const { return m_longest; }
    bool report(const char* during) const
    {
        return meets(QByteArray("longest stall while ") + during, m_longest, "ms", 50);
    }

private:
    QTimer m_heartbeat;
    Clock::time_point m_lastTick = Clock::now();
    double m_longest = 0;
};

} // namespace outrigger::test
