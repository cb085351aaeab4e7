#pragma once

#include "ssh/worker/shell.h"

namespace outrigger::ssh {

/// Runs commands in a shell for each lane, replaces shells that got stuck, and shares out the session channels.
/// Where the server allows too few, idle shells give theirs up and work waits its turn.
class ShellPool : public QObject
{
public:
    ShellPool(std::shared_ptr<Carrier> link, ShellSetup setup);
    ~ShellPool() override;

    Task<Result<Output>> run(Command command);
    Task<Result<Output>> setupOutput();

    /// Opens a session channel for other uses, such as SFTP.
    Task<Result<std::shared_ptr<Channel>>> acquireChannel(std::stop_token stop);
    /// See `Shell::join()`.
    Task<Result<ChannelPtr>> join(QByteArray script, std::stop_token stop);
    bool areChannelsScarce() const { return m_areChannelsScarce; }
    void renew() { m_quick.isOutdated = m_slow.isOutdated = true; }

private:
    struct Slot
    {
        std::unique_ptr<Shell> shell;
        std::list<const Command*> queue; ///< The first command in the queue is running.
        bool isOutdated = false;
    };

    Task<Result<Output>> runInSlot(Slot* slot, Command command);
    void yieldIdleShells();

    std::shared_ptr<Carrier> m_link;
    ShellSetup m_setup;
    Output m_setupOutput;
    Slot m_quick;
    Slot m_slow;
    bool m_areChannelsScarce = false;
    int m_waitingForChannel = 0;
    Wakeup m_changed;
};

} // namespace outrigger::ssh
