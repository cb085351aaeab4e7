#pragma once

#include <QObject>

#include <memory>

namespace outrigger {

/// Discards replies that nobody wants any more. `co_await guard(m_replies.get(), task)` never returns once the scope
/// has been renewed or destroyed, and a connection to `get()` ends then too.
class ReplyScope
{
public:
    void renew() { m_object = std::make_unique<QObject>(); }
    const QObject* get() const { return m_object.get(); }

private:
    std::unique_ptr<QObject> m_object = std::make_unique<QObject>();
};

} // namespace outrigger
