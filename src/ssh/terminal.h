#pragma once

#include "ssh/command.h"

#include <QSize>

namespace outrigger::ssh {

/// The app's end of a terminal on the cluster: see `Session::runTerminal()`.
class Terminal
{
public:
    /// What the app has asked of the terminal since the session's thread last checked.
    struct Requests
    {
        QByteArray input;
        std::optional<QSize> size;
        bool hasHungUp = false;
    };

    /// `script` is Bash that runs after the cluster's set-up; an empty one gives the user's own shell. `size` is in
    /// cells. `onOutput` runs on this thread, and gets nothing more until it has returned.
    Terminal(QByteArray script, QSize size, std::function<void(const QByteArray&)> onOutput);

    void write(const QByteArray& input);
    void resize(QSize size);
    void hangUp();

    /// The session's thread calls the following functions.
    const QByteArray& script() const { return m_script; }
    void setListener(std::function<void()> listener);
    Requests takeRequests();
    Task<> deliver(QByteArray output);

private:
    void request(const std::function<void(Requests&)>& change);

    const QByteArray m_script;
    const std::function<void(const QByteArray&)> m_onOutput;
    const std::shared_ptr<Mailbox> m_home = Mailbox::ofThisThread();

    QMutex m_mutex;
    Requests m_requests;
    std::function<void()> m_listener;
};

} // namespace outrigger::ssh
