#include "ssh/worker/terminalrun.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"

namespace outrigger::ssh {
namespace {

/// Small enough that the window stays responsive, and Ctrl+C takes effect soon, under a flood of output.
constexpr qint64 largestDelivery = 16 * KiB;

/// Sends scripts through the terminal itself, since set-up commands may hold tokens and a command line is public.
class TerminalStarter
{
public:
    TerminalStarter(const ShellSetup& setup, const QByteArray& script)
    {
        if (!setup.wrapper.isEmpty())
            m_scripts.append(setup.wrapper + " <<<" + shellQuote(launcher("-c")));
        if (!(setup.wrapper + setup.commands + script).trimmed().isEmpty())
            m_scripts.append("builtin eval " + shellQuote(setup.commands)
                             + "\nset +eu; [[ -z $SLURM_CONF ]] || export SLURM_CONF\n"
                             + (script.isEmpty() ? "exec \"${SHELL:-bash}\" -i"_ba : script));
    }

    bool isNeeded() const { return !m_scripts.isEmpty(); }

    /// Every login shell reads this command the same way. Its greeting is an escape sequence that terminals ignore, and
    /// its first read drops whatever was typed ahead.
    QByteArray launcher(const QByteArray& bashFlags) const
    {
        return "exec bash " + bashFlags
               + R"( 'exec <&1; outrigger_tty=$(command stty -g); command stty -icanon -echo; builtin printf "\033]777;)"
               + m_word
               + R"(\007"; builtin read -r -d "" outrigger_boot; IFS= builtin read -r -d "" outrigger_boot; )"
                 R"(command stty "$outrigger_tty"; builtin eval "$outrigger_boot"')";
    }

    /// What to send after this output.
    QByteArray answer(const QByteArray& output)
    {
        if (m_scripts.isEmpty())
            return {};
        const QByteArray greeting = "\033]777;" + m_word;
        m_recent = m_recent.right(greeting.size()) + output;
        if (!m_recent.contains(greeting))
            return {};
        m_recent.clear();
        return '\0' + m_scripts.takeFirst() + '\0';
    }

private:
    QByteArray m_word = randomWord(20);
    QByteArrayList m_scripts;
    QByteArray m_recent;
};

} // namespace

Task<Result<>> carryTerminal(std::shared_ptr<Channel> channel, std::shared_ptr<Terminal> terminal, ShellSetup setup)
{
    terminal->setListener([thread = Mailbox::ofThisThread(), weak = std::weak_ptr(channel)] {
        thread->post([weak] {
            if (const auto alive = weak.lock())
                alive->activity().notify();
        });
    });
    Terminal::Requests requests = terminal->takeRequests();
    if (requests.hasHungUp)
        co_return success();
    TerminalStarter starter(setup, terminal->script());
    Result<> started = co_await channel->openTerminal(*std::exchange(requests.size, {}));
    if (started && starter.isNeeded())
        started = co_await channel->execute(starter.launcher("-lc"));
    else if (started)
        started = co_await channel->startShell();
    if (!started)
        co_return started;

    channel->write(requests.input);
    while (!(requests = terminal->takeRequests()).hasHungUp) {
        channel->write(requests.input);
        const QByteArray output = channel->readErrorStream() + channel->read(largestDelivery);
        channel->write(starter.answer(output));
        if (requests.size)
            co_await channel->resizeTerminal(*requests.size);
        if (!output.isEmpty())
            co_await terminal->deliver(output);
        else if (channel->hasEnded() && channel->bytesAvailable() == 0)
            break;
        else if (!requests.size)
            co_await channel->activity().wait();
    }
    if (channel->carrier().error())
        co_return *channel->carrier().error();
    co_return success();
}

} // namespace outrigger::ssh
