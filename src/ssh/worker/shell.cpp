#include "ssh/worker/shell.h"

#include "core/duration.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "ssh/worker/frame.h"

namespace outrigger::ssh {
namespace {

constexpr auto profileTime = 2min;
constexpr int markerLength = 20;

/// Every login shell, including tcsh and fish, reads this command the same way, and it calls none of the user's
/// functions or aliases. It drops what was sent before its greeting, since a login profile may have consumed part of
/// that.
QByteArray launcher(const QByteArray& bashFlags, const QByteArray& greeting)
{
    return "/usr/bin/env bash " + bashFlags + R"( '"unset" -f builtin; "builtin" echo )" + greeting.first(1) + "\"\""
           + greeting.sliced(1)
           + R"(; "builtin" read -r -d "" outrigger_boot; IFS= "builtin" read -r -d "" outrigger_boot; "builtin" eval "$outrigger_boot"')";
}

} // namespace

Shell::Shell(std::shared_ptr<Channel> channel)
    : m_channel(std::move(channel))
{
}

Task<Result<Output>> Shell::start(ShellSetup setup)
{
    const QDeadlineTimer deadline(profileTime);
    m_channel->widenWindow();
    QByteArray greeting = randomWord(markerLength);
    Result<> ready = co_await m_channel->execute(launcher("-lc", greeting));
    // A profile that ends in `exec zsh -l` never runs that command. The new shell reads this line instead.
    if (ready) {
        m_channel->write("exec " + launcher("-c", greeting) + '\n');
        ready = co_await awaitGreeting(greeting, deadline);
    }
    if (ready && !setup.wrapper.isEmpty()) {
        greeting = randomWord(markerLength);
        m_channel->write('\0' + setup.wrapper + '\0' + launcher("-c", greeting) + '\n');
        ready = co_await awaitGreeting(greeting, deadline);
    }
    if (!ready)
        co_return ready.error();

    const QByteArray marker = randomWord(markerLength);
    m_channel->write('\0' + "outrigger_marker="_ba + marker
                     + " outrigger_options=$BASHOPTS outrigger_setup=" + shellQuote(setup.commands) + '\n'
                     + resource("remote/ssh/plain.sh") + resource("remote/ssh/shell.sh") + '\0');
    Command limits;
    limits.deadline = profileTime;
    const Result<Output> output = co_await collect(marker, limits);
    if (!output && !m_channel->carrier().error())
        co_return Error(Error::Kind::Refused, Tr::tr("The set-up commands ended the shell or did not finish."),
                        Tr::tr("Edit the cluster, and take out any that exit or wait."), output.error().detail);
    co_return output;
}

Task<Result<>> Shell::awaitGreeting(QByteArray greeting, QDeadlineTimer deadline)
{
    Output said;
    while (true) {
        said.out = said.out.right(8 * KiB) + m_channel->readAll();
        said.err = said.err.right(8 * KiB) + m_channel->readErrorStream();
        if (said.out.contains(greeting))
            co_return success();
        if (m_channel->hasEnded())
            co_return m_channel->carrier().errorOr(
                Error(Error::Kind::Refused, Tr::tr("Your login shell ended before it ran a command."),
                      Tr::tr("Check that plain ssh gives you a shell with bash there, and that the cluster's site "
                             "profile and set-up commands suit it."),
                      said.complaint()));
        if (deadline.hasExpired())
            co_return Error(
                Error::Kind::TimedOut, Tr::tr("Your login profile did not finish."),
                Tr::tr("A file system may be down, or ~/.bash_profile asks a question or starts another shell."),
                said.complaint());
        co_await m_channel->activity().wait(deadline);
    }
}

Task<Result<Output>> Shell::run(Command command)
{
    const QByteArray marker = randomWord(markerLength);
    const QByteArray input = command.streamsInput ? command.input : command.input.toBase64();
    const QByteArray text = command.text + '\n';
    m_channel->write(marker + ' ' + QByteArray::number(text.size()) + ' ' + QByteArray::number(input.size())
                     + (command.streamsInput ? " streamed\n" : "\n") + text + input);
    return collect(marker, command);
}

Task<Result<ChannelPtr>> Shell::join(QByteArray script)
{
    const QByteArray marker = randomWord(markerLength);
    const QByteArray begin = '\036' + marker + '<';
    m_channel->write(marker + ' ' + QByteArray::number(script.size()) + " 0 joined\n" + script);
    m_isBroken = true;
    for (const QDeadlineTimer deadline(profileTime); !m_channel->unread().contains(begin);) {
        if (m_channel->hasEnded() || deadline.hasExpired())
            co_return m_channel->carrier().errorOr(
                Error(Error::Kind::Disconnected, Tr::tr("The shell on the cluster ended in the middle of a command."),
                      Tr::tr("Try again.")));
        co_await m_channel->activity().wait(deadline);
    }
    m_channel->discard(m_channel->unread().indexOf(begin) + begin.size());
    co_return std::as_const(m_channel);
}

Task<Result<Output>> Shell::collect(QByteArray marker, Command command)
{
    const QDeadlineTimer deadline =
        command.deadline ? QDeadlineTimer(*command.deadline) : QDeadlineTimer(QDeadlineTimer::Forever);
    Frame out(marker);
    Frame err(marker);
    m_isBroken = true;
    while (true) {
        out.feed(m_channel->readAll());
        err.feed(m_channel->readErrorStream());
        if (const QByteArray fresh = command.onOutput ? out.takeContent() : QByteArray(); !fresh.isEmpty())
            command.onOutput(fresh);
        if (out.size() + err.size() > command.outputCap)
            co_return Error(Tr::tr("A command on the cluster printed more than %1.").arg(formatSize(command.outputCap)),
                            Tr::tr("Ask for less at once."));
        if (out.isComplete() && err.isComplete())
            break;
        if (m_channel->hasEnded())
            co_return m_channel->carrier().errorOr(
                Error(Error::Kind::Disconnected, Tr::tr("The shell on the cluster ended in the middle of a command."),
                      Tr::tr("Try again."), Output{0, out.takeContent(), err.takeContent()}.complaint()));
        if (command.stop.stop_requested())
            co_return Error(Error::Kind::Cancelled, Tr::tr("Cancelled."));
        if (deadline.hasExpired())
            co_return Error(Error::Kind::TimedOut,
                            Tr::tr("The cluster did not finish a command within %1.")
                                .arg(formatDuration(std::chrono::ceil<Seconds>(*command.deadline))),
                            Tr::tr("Slurm or a file system may be overloaded. Try again in a while."),
                            Output{0, {}, err.takeContent()}.complaint());
        co_await m_channel->activity().wait(deadline, command.stop);
    }
    m_isBroken = false;
    co_return Output{out.exitCode(), out.takeContent(), err.takeContent()};
}

} // namespace outrigger::ssh
