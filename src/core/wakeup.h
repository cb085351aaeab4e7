#pragma once

#include "core/task.h"

#include <QDeadlineTimer>

#include <list>
#include <stop_token>

namespace outrigger {

/// A condition variable for the coroutines of one thread: wait in a loop, and test the condition each time.
class Wakeup
{
public:
    void notify();

    /// Returns after the next notify(), at the deadline, or when asked to stop.
    Task<> wait(QDeadlineTimer deadline = QDeadlineTimer::Forever, std::stop_token stop = {});

private:
    std::shared_ptr<std::list<Pending<bool>>> m_waiting = std::make_shared<std::list<Pending<bool>>>();
};

/// A mutex for the coroutines of one thread.
class AsyncMutex
{
public:
    /// The mutex is released when the last copy of the turn is destroyed.
    using Turn = std::shared_ptr<void>;

    Task<Turn> enter();

private:
    struct State
    {
        bool isTaken = false;
        Wakeup freed;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace outrigger
