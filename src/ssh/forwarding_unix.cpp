#include "ssh/forwarding.h"

#include <cerrno>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace outrigger::ssh {
namespace {

template <typename T>
void setSocketOption(qintptr descriptor, int level, int name, T value)
{
    ::setsockopt(int(descriptor), level, name, &value, sizeof value);
}

qint64 countOrFailure(qint64 count)
{
    if (count >= 0)
        return count;
    return errno == EAGAIN || errno == EINTR ? LocalSocket::wouldBlock : LocalSocket::broken;
}

/// `attach` is connect or bind.
std::shared_ptr<LocalSocket> socketAt(const QString& path, int (*attach)(int, const sockaddr*, socklen_t))
{
    const QByteArray name = path.toLocal8Bit();
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    if (name.isEmpty() || size_t(name.size()) >= sizeof address.sun_path)
        return nullptr;
    std::ranges::copy(name, std::begin(address.sun_path));
    const auto socket = std::make_shared<LocalSocket>(::socket(AF_UNIX, SOCK_STREAM, 0));
    return attach(int(socket->descriptor()), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0
               ? socket
               : nullptr;
}

} // namespace

LocalSocket::LocalSocket(qintptr descriptor)
    : m_descriptor(descriptor)
{
    ::fcntl(int(descriptor), F_SETFL, O_NONBLOCK);
    ::fcntl(int(descriptor), F_SETFD, FD_CLOEXEC);
    setSocketOption(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
}

LocalSocket::~LocalSocket()
{
    ::close(int(m_descriptor));
}

std::shared_ptr<LocalSocket> LocalSocket::connectTo(const QString& path)
{
    return socketAt(path, &::connect);
}

std::shared_ptr<LocalSocket> LocalSocket::listenAt(const QString& path)
{
    const std::shared_ptr<LocalSocket> socket = socketAt(path, &::bind);
    return socket && ::chmod(path.toLocal8Bit().constData(), S_IRWXU) == 0
                   && ::listen(int(socket->m_descriptor), SOMAXCONN) == 0
               ? socket
               : nullptr;
}

std::shared_ptr<LocalSocket> LocalSocket::accept() const
{
    const int descriptor = ::accept(int(m_descriptor), nullptr, nullptr);
    return descriptor < 0 ? nullptr : std::make_shared<LocalSocket>(descriptor);
}

qint64 LocalSocket::receive(char* data, qint64 size) const
{
    return countOrFailure(::recv(int(m_descriptor), data, size, 0));
}

qint64 LocalSocket::send(QByteArrayView data) const
{
    return countOrFailure(::send(int(m_descriptor), data.data(), data.size(), MSG_NOSIGNAL));
}

void LocalSocket::closeWriting() const
{
    ::shutdown(int(m_descriptor), SHUT_WR);
}

void LocalSocket::resetOnClose() const
{
    setSocketOption(m_descriptor, SOL_SOCKET, SO_LINGER, linger{1, 0});
}

} // namespace outrigger::ssh
