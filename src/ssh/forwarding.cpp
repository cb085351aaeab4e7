#include "ssh/forwarding.h"

#ifdef Q_OS_WIN
#include <winsock2.h>

#include <afunix.h>
#else
#include <cerrno>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
#endif

namespace outrigger::ssh {
namespace {

#ifdef Q_OS_WIN
using Handle = SOCKET;
constexpr int writingSide = SD_SEND;
#else
using Handle = int;
constexpr int writingSide = SHUT_WR;
#endif

#ifdef MSG_NOSIGNAL
constexpr int sendFlags = MSG_NOSIGNAL;
#else
constexpr int sendFlags = 0;
#endif

template <typename T>
void setSocketOption(qintptr descriptor, int level, int name, T value)
{
    ::setsockopt(Handle(descriptor), level, name, reinterpret_cast<const char*>(&value), sizeof value);
}

qint64 countOrFailure(qint64 count)
{
    if (count >= 0)
        return count;
#ifdef Q_OS_WIN
    const bool mayRetry = WSAGetLastError() == WSAEWOULDBLOCK;
#else
    const bool mayRetry = errno == EAGAIN || errno == EINTR;
#endif
    return mayRetry ? LocalSocket::wouldBlock : LocalSocket::broken;
}

} // namespace

LocalSocket::LocalSocket(qintptr descriptor)
    : m_descriptor(descriptor)
{
#ifdef Q_OS_WIN
    u_long isNonBlocking = 1;
    ::ioctlsocket(Handle(descriptor), FIONBIO, &isNonBlocking);
#else
    ::fcntl(Handle(descriptor), F_SETFL, O_NONBLOCK);
    ::fcntl(Handle(descriptor), F_SETFD, FD_CLOEXEC);
#endif
#ifdef SO_NOSIGPIPE
    setSocketOption(descriptor, SOL_SOCKET, SO_NOSIGPIPE, 1);
#endif
    setSocketOption(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
}

LocalSocket::~LocalSocket()
{
#ifdef Q_OS_WIN
    ::closesocket(Handle(m_descriptor));
#else
    ::close(Handle(m_descriptor));
#endif
}

std::shared_ptr<LocalSocket> LocalSocket::connectTo(const QString& path)
{
    const QByteArray name = path.toLocal8Bit();
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    if (name.isEmpty() || size_t(name.size()) >= sizeof address.sun_path)
        return nullptr;
    std::ranges::copy(name, std::begin(address.sun_path));
    const auto socket = std::make_shared<LocalSocket>(qintptr(::socket(AF_UNIX, SOCK_STREAM, 0)));
    return ::connect(Handle(socket->m_descriptor), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0
               ? socket
               : nullptr;
}

qint64 LocalSocket::receive(char* data, qint64 size) const
{
    return countOrFailure(::recv(Handle(m_descriptor), data, size, 0));
}

qint64 LocalSocket::send(QByteArrayView data) const
{
    return countOrFailure(::send(Handle(m_descriptor), data.data(), data.size(), sendFlags));
}

void LocalSocket::closeWriting() const
{
    ::shutdown(Handle(m_descriptor), writingSide);
}

void LocalSocket::resetOnClose() const
{
    setSocketOption(m_descriptor, SOL_SOCKET, SO_LINGER, linger{1, 0});
}

} // namespace outrigger::ssh
