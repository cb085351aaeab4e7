#include "cli/standardstreams.h"

#include <QFile>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace outrigger::cli {
namespace {

/// True if the call that has just failed is worth repeating now.
bool awaitReadiness(int descriptor, short event)
{
    pollfd waiting{descriptor, event, 0};
    return (errno == EAGAIN || errno == EINTR) && (poll(&waiting, 1, -1) >= 0 || errno == EINTR);
}

QByteArray readSome(int descriptor)
{
    std::array<char, 1 << 16> buffer;
    ssize_t count = 0;
    do
        count = read(descriptor, buffer.data(), buffer.size());
    while (count < 0 && awaitReadiness(descriptor, POLLIN));
    return {buffer.data(), std::max<ssize_t>(count, 0)};
}

bool writeAll(int descriptor, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && !awaitReadiness(descriptor, POLLOUT))
            return false;
        bytes = bytes.sliced(std::max<ssize_t>(count, 0));
    }
    return true;
}

} // namespace

bool isOnTerminal()
{
    return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0;
}

bool hasTerminal()
{
    return QFile("/dev/tty").open(QIODevice::ReadWrite);
}

std::optional<QString> readFromTerminal(const QString& question, bool echo)
{
    if (!echo) {
        const char* secret = getpass(qPrintable(question));
        return secret ? std::optional(QString::fromLocal8Bit(secret)) : std::nullopt;
    }
    QFile terminal("/dev/tty");
    if (!terminal.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return std::nullopt;
    terminal.write(question.toLocal8Bit());
    const QByteArray line = terminal.readLine();
    return line.endsWith('\n') ? std::optional(QString::fromLocal8Bit(line.chopped(1))) : std::nullopt;
}

void leaveTerminal()
{
    std::fflush(nullptr);
    setsid();
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        dup2(nothing, stream);
    close(nothing);
    // The folder in which it was started must be free to be unmounted.
    std::ignore = chdir("/");
}

std::pair<std::shared_ptr<ssh::LocalSocket>, std::shared_ptr<ssh::LocalSocket>> connectedSockets()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return {};
    return {std::make_shared<ssh::LocalSocket>(ends[0]), std::make_shared<ssh::LocalSocket>(ends[1])};
}

QByteArray readStandardInput()
{
    return readSome(STDIN_FILENO);
}

bool writeStandardOutput(QByteArrayView bytes)
{
    return writeAll(STDOUT_FILENO, bytes);
}

QByteArray readSocket(const ssh::LocalSocket& socket)
{
    return readSome(int(socket.descriptor()));
}

bool writeSocket(const ssh::LocalSocket& socket, QByteArrayView bytes)
{
    return writeAll(int(socket.descriptor()), bytes);
}

} // namespace outrigger::cli
