#pragma once

#include "core/task.h"

#include <QEventLoop>
#include <QTest>

namespace outrigger::test {

/// How long a test waits for Slurm on a busy machine, in milliseconds.
inline constexpr int patience = 90'000;

namespace detail {
template <typename T>
Task<> finishInto(Task<T> task, std::optional<T>* result, QEventLoop* loop)
{
    result->emplace(co_await task);
    loop->quit();
}
} // namespace detail

/// Runs the event loop until the task has finished.
template <typename T>
T await(Task<T> task)
{
    std::optional<T> result;
    QEventLoop loop;
    detail::finishInto(std::move(task), &result, &loop);
    if (!result)
        loop.exec();
    return std::move(result.value());
}

inline bool eventually(const std::function<bool()>& condition)
{
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired(); QTest::qWait(50)) {
        if (condition())
            return true;
    }
    return false;
}

/// Runs the steps of one test in order, until one fails.
template <typename Test>
void runSteps(Test* test, std::initializer_list<void (Test::*)()> steps)
{
    for (const auto step : steps) {
        if (!QTest::currentTestFailed())
            (test->*step)();
    }
}

} // namespace outrigger::test

#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto& checked = (result);                                                                                \
        QVERIFY2(checked.ok(), checked.ok() ? "" : qPrintable(checked.error().text()));                                \
    } while (false)

// Not QTRY_VERIFY, which goes on for twice as long again after it has failed.
#define EVENTUALLY(condition) QVERIFY2(outrigger::test::eventually([&] { return bool(condition); }), #condition)
#define EVENTUALLY_EQUAL(actual, expected)                                                                             \
    do {                                                                                                               \
        if (!outrigger::test::eventually([&] { return (actual) == (expected); }))                                      \
            QCOMPARE(actual, expected);                                                                                \
    } while (false)
