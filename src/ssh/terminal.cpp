#include "ssh/terminal.h"

namespace outrigger::ssh {

Terminal::Terminal(QByteArray script, QSize size, std::function<void(const QByteArray&)> onOutput)
    : m_script(std::move(script))
    , m_onOutput(std::move(onOutput))
    , m_requests{{}, size}
{
}

void Terminal::write(const QByteArray& input)
{
    request([&](Requests& requests) { requests.input += input; });
}

void Terminal::resize(QSize size)
{
    request([&](Requests& requests) { requests.size = size; });
}

void Terminal::hangUp()
{
    request([](Requests& requests) { requests.hasHungUp = true; });
}

void Terminal::request(const std::function<void(Requests&)>& change)
{
    const QMutexLocker lock(&m_mutex);
    change(m_requests);
    if (m_listener)
        m_listener();
}

void Terminal::setListener(std::function<void()> listener)
{
    const QMutexLocker lock(&m_mutex);
    m_listener = std::move(listener);
}

Terminal::Requests Terminal::takeRequests()
{
    const QMutexLocker lock(&m_mutex);
    return std::exchange(m_requests, {});
}

Task<> Terminal::deliver(QByteArray output)
{
    const Pending<bool> shown;
    const auto show = [take = m_onOutput, output, shown] {
        take(output);
        shown.resolve(true);
    };
    if (m_home->post(show))
        co_await shown;
}

} // namespace outrigger::ssh
