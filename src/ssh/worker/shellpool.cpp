#include "ssh/worker/shellpool.h"

#include "core/logging.h"
#include "core/tr.h"

#include <QScopeGuard>

namespace outrigger::ssh {
namespace {

constexpr auto longestWaitForChannel = 1min;
/// sshd counts a channel as open for a moment after it has confirmed the close.
constexpr auto graceAfterClose = 100ms;
constexpr int triesWithNoneOpen = 5;

} // namespace

ShellPool::ShellPool(std::shared_ptr<Carrier> link, ShellSetup setup)
    : m_link(std::move(link))
    , m_setup(std::move(setup))
{
    connect(m_link.get(), &Carrier::sessionChannelFreed, this, [this] { m_changed.notify(); });
    connect(m_link.get(), &Carrier::failed, this, [this] { m_changed.notify(); });
}

ShellPool::~ShellPool()
{
    // Destroying the shells frees their channels, which would otherwise signal members that are already destroyed.
    m_link->disconnect(this);
}

Task<Result<Output>> ShellPool::run(Command command)
{
    if (command.input.size() > largestCommandInput)
        co_return Error(Error::Kind::Refused,
                        Tr::tr("More than %1 cannot be sent to a command.").arg(formatSize(largestCommandInput)));
    if (command.text.contains('\0'))
        co_return Error(Error::Kind::Refused, Tr::tr("A name or argument holds a NUL character."),
                        Tr::tr("Remove it."));

    Slot own;
    Slot* slot = &m_quick;
    if (command.lane == Command::Lane::Own)
        slot = &own;
    else if (command.lane == Command::Lane::Slow && !m_areChannelsScarce && !m_setup.isShared)
        slot = &m_slow;

    const auto place = slot->queue.insert(slot->queue.end(), &command);
    const auto leave = qScopeGuard([&] {
        slot->queue.erase(place);
        if (m_waitingForChannel > 0)
            yieldIdleShells();
        m_changed.notify();
    });
    while (place != slot->queue.begin() && !command.stop.stop_requested())
        co_await m_changed.wait(QDeadlineTimer::Forever, command.stop);
    if (command.stop.stop_requested())
        co_return Error(Error::Kind::Cancelled, Tr::tr("Cancelled."));
    co_return co_await runInSlot(slot, command);
}

Task<Result<Output>> ShellPool::runInSlot(Slot* slot, Command command)
{
    if (std::exchange(slot->isOutdated, false) || !slot->shell || !slot->shell->isUsable()) {
        slot->shell.reset();
        const auto channel = co_await acquireChannel(command.stop);
        if (!channel)
            co_return channel.error();
        auto shell = std::make_unique<Shell>(*channel);
        qCDebug(sshLog) << "Starting a shell, with the login profile";
        const Result<Output> started = co_await shell->start(m_setup);
        if (!started)
            co_return started;
        qCDebug(sshLog) << "The shell is ready";
        m_setupOutput = *started;
        slot->shell = std::move(shell);
    }
    const Result<Output> output = co_await slot->shell->run(command);
    if (!output)
        slot->shell.reset();
    co_return output;
}

Task<Result<Output>> ShellPool::setupOutput()
{
    const Result<Output> output = co_await run(Command());
    if (!output)
        co_return output;
    co_return std::as_const(m_setupOutput);
}

Task<Result<std::shared_ptr<Channel>>> ShellPool::acquireChannel(std::stop_token stop)
{
    const QDeadlineTimer deadline(longestWaitForChannel);
    for (int tries = 0;;) {
        const auto channel = co_await m_link->openSession();
        if (channel || channel.error().kind != Error::Kind::Refused || deadline.hasExpired() || stop.stop_requested())
            co_return channel;
        if (m_link->sessionChannelCount() == 0) {
            if (++tries == triesWithNoneOpen)
                co_return channel;
            co_await delay(graceAfterClose);
            continue;
        }

        qCDebug(sshLog) << "Waiting for a channel. The server allows" << m_link->sessionChannelCount();
        m_areChannelsScarce = true;
        ++m_waitingForChannel;
        const int openBefore = m_link->sessionChannelCount();
        yieldIdleShells();
        while (m_link->sessionChannelCount() >= openBefore && !m_link->error() && !deadline.hasExpired()
               && !stop.stop_requested())
            co_await m_changed.wait(deadline, stop);
        --m_waitingForChannel;
    }
}

Task<Result<ChannelPtr>> ShellPool::join(QByteArray script, std::stop_token stop)
{
    const Result<ChannelPtr> channel = co_await acquireChannel(stop);
    if (!channel)
        co_return channel;
    Shell shell(*channel);
    const Result<Output> started = co_await shell.start(m_setup);
    if (!started)
        co_return started.error();
    co_return co_await shell.join(script);
}

void ShellPool::yieldIdleShells()
{
    for (Slot* slot : {&m_slow, &m_quick}) {
        if (slot->queue.empty())
            slot->shell.reset();
    }
}

} // namespace outrigger::ssh
