#include "ssh/worker/native.h"

#include <cerrno>

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

namespace outrigger::ssh::native {

ssize_t send(libssh2_socket_t socket, const void* data, size_t size, int flags)
{
    const ssize_t sent = ::send(socket, static_cast<const char*>(data), size, flags | MSG_NOSIGNAL);
    return sent < 0 ? -errno : sent;
}

ssize_t receive(libssh2_socket_t socket, void* data, size_t size, int flags)
{
    const ssize_t received = ::recv(socket, static_cast<char*>(data), size, flags);
    // libssh2 would spin on an agent that has hung up.
    if (received == 0)
        return -ECONNRESET;
    return received < 0 ? -errno : received;
}

QStringList endingWithInput(const QStringList& words)
{
    return QStringList{"/bin/sh", "-c",
                       R"(exec 3<&0; { read -r _ <&3; kill $$; } >/dev/null 2>&1 & exec "$@" </dev/null 3<&-)", "sh"}
           + words;
}

bool openPipe(QFile& file)
{
    return mkfifo(QFile::encodeName(file.fileName()).constData(), S_IRUSR | S_IWUSR) == 0
           && file.open(QIODevice::ReadWrite | QIODevice::Unbuffered);
}

QByteArray readPipe(const QFile& file)
{
    QByteArray bytes(4096, Qt::Uninitialized);
    bytes.resize(std::max<ssize_t>(::read(file.handle(), bytes.data(), bytes.size()), 0));
    return bytes;
}

Stream socketStream()
{
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return {};
    return {std::make_shared<LocalSocket>(ends[0]), std::make_shared<LocalSocket>(ends[1])};
}

Stream terminalStream(QSize size)
{
    const auto ours = std::make_shared<LocalSocket>(posix_openpt(O_RDWR | O_NOCTTY));
    const int descriptor = int(ours->descriptor());
    std::array<char, 128> name{};
    if (grantpt(descriptor) != 0 || unlockpt(descriptor) != 0 || ptsname_r(descriptor, name.data(), name.size()) != 0)
        return {};
    const auto theirs = std::make_shared<LocalSocket>(open(name.data(), O_RDWR | O_NOCTTY));
    resizeTerminalStream(*ours, size, 0);
    return theirs->descriptor() < 0 ? Stream() : Stream{ours, theirs};
}

void makeRaw(const LocalSocket& theirs)
{
    termios modes{};
    tcgetattr(int(theirs.descriptor()), &modes);
    cfmakeraw(&modes);
    tcsetattr(int(theirs.descriptor()), TCSANOW, &modes);
}

qint64 writeTerminalStream(const LocalSocket& ours, QByteArrayView bytes)
{
    const ssize_t count = write(int(ours.descriptor()), bytes.data(), bytes.size());
    return count >= 0 ? count : errno == EAGAIN || errno == EINTR ? LocalSocket::wouldBlock : LocalSocket::broken;
}

void resizeTerminalStream(const LocalSocket& ours, QSize size, quint32 master)
{
    const winsize cells{ushort(size.height()), ushort(size.width()), 0, 0};
    ioctl(int(ours.descriptor()), TIOCSWINSZ, &cells);
    if (master != 0)
        kill(pid_t(master), SIGWINCH);
}

bool sendWithStreams(const LocalSocket& socket, const QByteArray& message, const QList<int>& streams)
{
    const auto pass = [&socket](int stream) {
        char filler = 0;
        iovec data{&filler, 1};
        alignas(cmsghdr) std::array<char, 64> space{};
        msghdr header{};
        header.msg_iov = &data;
        header.msg_iovlen = 1;
        header.msg_control = space.data();
        header.msg_controllen = CMSG_SPACE(sizeof stream);
        cmsghdr* rights = CMSG_FIRSTHDR(&header);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        rights->cmsg_len = CMSG_LEN(sizeof stream);
        std::memcpy(CMSG_DATA(rights), &stream, sizeof stream);
        return sendmsg(int(socket.descriptor()), &header, MSG_NOSIGNAL) == 1;
    };
    return socket.send(message) == message.size() && std::ranges::all_of(streams, pass);
}

QStringList shellCommand(const QString& line)
{
    return {"/bin/sh", "-c", "exec " + line};
}

} // namespace outrigger::ssh::native
