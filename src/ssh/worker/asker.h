#pragma once

#include "ssh/prompter.h"

namespace outrigger::ssh {

/// Puts a question to the prompter on its own thread, and blocks the session's thread for the answer:
/// libssh2's prompt callback cannot be suspended.
class Asker
{
public:
    Asker(std::shared_ptr<Prompter> prompter, std::shared_ptr<Mailbox> home, std::stop_token closing);

    /// Fails with `NeedsUser` if there is nobody to ask, and with `Cancelled` if the user declined.
    Result<Reply> ask(const Prompt& prompt) const;
    /// Shows a notice, and does not wait.
    void tell(const Prompt& notice, const std::stop_token& withdrawn) const;

    bool canAsk() const { return m_prompter != nullptr; }
    std::stop_token closing() const { return m_closing; }

private:
    std::shared_ptr<Prompter> m_prompter;
    std::shared_ptr<Mailbox> m_home;
    std::stop_token m_closing;
};

} // namespace outrigger::ssh
