#pragma once

#include "ssh/command.h"
#include "ssh/worker/channel.h"

namespace outrigger::ssh {

/// Our end of resources/remote/ssh/shell.sh: a login shell that runs one command after another.
class Shell
{
public:
    explicit Shell(std::shared_ptr<Channel> channel);

    /// Gives what the set-up commands printed and returned.
    Task<Result<Output>> start(ShellSetup setup);

    /// After an error the shell is unusable. Destroying it ends the command on the cluster.
    Task<Result<Output>> run(Command command);

    /// Gives the channel over to a script, as its standard input and output.
    Task<Result<ChannelPtr>> join(QByteArray script);

    bool isUsable() const { return !m_isBroken && !m_channel->hasEnded(); }

private:
    Task<Result<>> awaitGreeting(QByteArray greeting, QDeadlineTimer deadline);
    Task<Result<Output>> collect(QByteArray marker, Command command);

    std::shared_ptr<Channel> m_channel;
    bool m_isBroken = false;
};

} // namespace outrigger::ssh
