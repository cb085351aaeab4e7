#include "core/wakeup.h"

#include <QTimer>

namespace outrigger {

void Wakeup::notify()
{
    for (const Pending<bool>& waiter : *m_waiting)
        waiter.resolve(true);
}

Task<> Wakeup::wait(QDeadlineTimer deadline, std::stop_token stop)
{
    const auto waiting = m_waiting;
    const Pending<bool> woken;
    const auto position = waiting->insert(waiting->end(), woken);
    const std::function<void()> wake = [woken] { woken.resolve(true); };
    const std::stop_callback onStop(stop, wake);
    QTimer timer;
    if (!deadline.isForever()) {
        timer.setTimerType(Qt::PreciseTimer);
        timer.callOnTimeout(wake);
        timer.start(std::chrono::milliseconds(deadline.remainingTime()));
    }
    co_await woken;
    waiting->erase(position);
}

Task<AsyncMutex::Turn> AsyncMutex::enter()
{
    const auto state = m_state;
    while (state->isTaken)
        co_await state->freed.wait();
    state->isTaken = true;
    const auto leave = [state](void*) {
        state->isTaken = false;
        state->freed.notify();
    };
    co_return Turn(nullptr, leave);
}

} // namespace outrigger
