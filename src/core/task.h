#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QCoroTask>
#include <QMutex>
#include <QPointer>
#include <QThreadPool>

#include <chrono>
#include <memory>

namespace outrigger {

using namespace std::chrono_literals;

/// A coroutine that starts at once, and goes on by itself if nobody awaits it.
template <typename T = void>
using Task = QCoro::Task<T>;

/// A thread's inbox. Any thread may post to it, also after its thread has ended.
class Mailbox
{
public:
    static std::shared_ptr<Mailbox> ofThisThread();

    /// Runs `work` from the thread's event loop. False if the thread has ended.
    bool post(std::function<void()> work);

private:
    QMutex m_mutex;
    QObject* m_receiver = nullptr;
};

/// A value that arrives later, from any thread. The awaiting coroutine resumes from its own thread's event loop.
/// Copies share the value, and only the first one given counts.
template <typename T>
class Pending
{
public:
    void resolve(T value) const
    {
        const QMutexLocker lock(&m_state->mutex);
        if (std::exchange(m_state->resolved, true))
            return;
        m_state->value.emplace(std::move(value));
        if (m_state->waiter)
            m_state->mailbox->post([waiter = m_state->waiter] { waiter.resume(); });
    }

    bool await_ready() const { return false; }
    bool await_suspend(std::coroutine_handle<> waiter) const
    {
        const QMutexLocker lock(&m_state->mutex);
        if (m_state->resolved)
            return false;
        m_state->waiter = waiter;
        m_state->mailbox = Mailbox::ofThisThread();
        return true;
    }
    T await_resume() const
    {
        const QMutexLocker lock(&m_state->mutex);
        return std::move(m_state->value.value());
    }

private:
    struct State
    {
        QMutex mutex;
        bool resolved = false;
        std::optional<T> value;
        std::coroutine_handle<> waiter;
        std::shared_ptr<Mailbox> mailbox;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

/// Unwinds a coroutine whose owner is gone, and those awaiting it. Nothing needs to catch it.
struct Abandoned
{
};

/// `co_await guard(this, task)` gives the task's result, or never returns if `this` was destroyed meanwhile.
template <typename T>
Task<T> guard(const QObject* owner, Task<T> task)
{
    const QPointer<const QObject> alive(owner);
    if constexpr (std::is_void_v<T>) {
        co_await task;
        if (!alive)
            throw Abandoned();
    } else {
        T result = co_await task;
        if (!alive)
            throw Abandoned();
        co_return result;
    }
}

/// Runs `work` on a pool thread.
template <typename Work>
Task<std::invoke_result_t<Work>> inBackground(Work work)
{
    const Pending<std::invoke_result_t<Work>> result;
    QThreadPool::globalInstance()->start([result, work = std::move(work)]() mutable { result.resolve(work()); });
    co_return co_await result;
}

Task<> delay(std::chrono::milliseconds duration);

} // namespace outrigger
