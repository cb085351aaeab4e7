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

} // namespace outrigger::test

#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto& checked = (result);                                                                                \
        QVERIFY2(checked.ok(), checked.ok() ? "" : qPrintable(checked.error().text()));                                \
    } while (false)

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, outrigger::test::patience)
#define EVENTUALLY_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, outrigger::test::patience)
