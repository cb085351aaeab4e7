#include "ssh/worker/asker.h"

#include "core/tr.h"

#include <QSemaphore>

namespace outrigger::ssh {
namespace {

struct Handover
{
    QSemaphore ready;
    QMutex mutex;
    Answers answers;
};

Task<> askAndHandOver(std::shared_ptr<Prompter> prompter, Prompt prompt, std::stop_token withdrawn,
                      std::shared_ptr<Handover> handover)
{
    const Answers answers = co_await prompter->ask(prompt, withdrawn);
    const QMutexLocker lock(&handover->mutex);
    handover->answers = answers;
    handover->ready.release();
}

Task<> showUntilWithdrawn(std::shared_ptr<Prompter> prompter, Prompt notice, std::stop_token withdrawn)
{
    const std::stop_source here;
    const std::function<void()> pass = [home = Mailbox::ofThisThread(), here] {
        home->post([stop = here]() mutable { stop.request_stop(); });
    };
    const std::stop_callback onWithdrawal(withdrawn, pass);
    co_await prompter->ask(notice, here.get_token());
}

QString needOf(const Prompt& prompt)
{
    switch (prompt.kind) {
    case Prompt::Kind::HostKey:
        return Tr::tr("The host key of %1 is not known yet.").arg(prompt.host);
    case Prompt::Kind::Passphrase:
        return Tr::tr("Your key for %1 needs its passphrase.").arg(prompt.host);
    case Prompt::Kind::Password:
    case Prompt::Kind::Interactive:
    case Prompt::Kind::Notice:
        break;
    }
    return Tr::tr("%1 asks for a password or code.").arg(prompt.host);
}

} // namespace

Asker::Asker(std::shared_ptr<Prompter> prompter, std::shared_ptr<Mailbox> home, std::stop_token closing)
    : m_prompter(std::move(prompter))
    , m_home(std::move(home))
    , m_closing(std::move(closing))
{
}

void Asker::tell(const Prompt& notice, const std::stop_token& withdrawn) const
{
    // A prompter expects to be stopped on its own thread.
    const auto show = [prompter = m_prompter, notice, withdrawn] { showUntilWithdrawn(prompter, notice, withdrawn); };
    if (m_prompter)
        m_home->post(show);
}

Result<Reply> Asker::ask(const Prompt& prompt) const
{
    if (!m_prompter)
        return Error(Error::Kind::NeedsUser, needOf(prompt), Tr::tr("Log in to answer."));

    const auto handover = std::make_shared<Handover>();
    const std::stop_callback onClose(m_closing, [handover] { handover->ready.release(); });
    const auto question = [prompter = m_prompter, prompt, closing = m_closing, handover] {
        askAndHandOver(prompter, prompt, closing, handover);
    };
    if (m_home->post(question))
        handover->ready.acquire();

    const QMutexLocker lock(&handover->mutex);
    if (!handover->answers || handover->answers->texts.size() != prompt.fields.size())
        return Error(Error::Kind::Cancelled, Tr::tr("The login to %1 was cancelled.").arg(prompt.host), {},
                     needOf(prompt));
    return *handover->answers;
}

} // namespace outrigger::ssh
