#include "ssh/forwarding.h"

#include <winsock2.h>

#include <afunix.h>

namespace outrigger::ssh {
namespace {

template <typename T>
void setSocketOption(qintptr descriptor, int level, int name, T value)
{
    ::setsockopt(SOCKET(descriptor), level, name, reinterpret_cast<const char*>(&value), sizeof value);
}

qint64 countOrFailure(qint64 count)
{
    if (count >= 0)
        return count;
    return WSAGetLastError() == WSAEWOULDBLOCK ? LocalSocket::wouldBlock : LocalSocket::broken;
}

/// `attach` is connect or bind. It is called while the socket still blocks, since it would not finish at once
/// otherwise.
std::shared_ptr<LocalSocket> socketAt(const QString& path, int (*attach)(SOCKET, const sockaddr*, int))
{
    const QByteArray name = path.toUtf8();
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    if (name.isEmpty() || size_t(name.size()) >= sizeof address.sun_path)
        return nullptr;
    std::ranges::copy(name, std::begin(address.sun_path));
    const SOCKET handle = ::socket(AF_UNIX, SOCK_STREAM, 0);
    const bool isAttached = attach(handle, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    const auto socket = std::make_shared<LocalSocket>(qintptr(handle));
    return isAttached ? socket : nullptr;
}

} // namespace

LocalSocket::LocalSocket(qintptr descriptor)
    : m_descriptor(descriptor)
{
    // An accepted socket has its listener's notifications.
    ::WSAAsyncSelect(SOCKET(descriptor), nullptr, 0, 0);
    u_long isNonBlocking = 1;
    ::ioctlsocket(SOCKET(descriptor), FIONBIO, &isNonBlocking);
    ::SetHandleInformation(reinterpret_cast<HANDLE>(descriptor), HANDLE_FLAG_INHERIT, 0);
    setSocketOption(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
}

LocalSocket::~LocalSocket()
{
    ::closesocket(SOCKET(m_descriptor));
}

std::shared_ptr<LocalSocket> LocalSocket::connectTo(const QString& path)
{
    return socketAt(path, &::connect);
}

std::shared_ptr<LocalSocket> LocalSocket::listenAt(const QString& path)
{
    const std::shared_ptr<LocalSocket> socket = socketAt(path, &::bind);
    return socket && ::listen(SOCKET(socket->m_descriptor), SOMAXCONN) == 0 ? socket : nullptr;
}

std::shared_ptr<LocalSocket> LocalSocket::accept() const
{
    const SOCKET handle = ::accept(SOCKET(m_descriptor), nullptr, nullptr);
    return handle == INVALID_SOCKET ? nullptr : std::make_shared<LocalSocket>(qintptr(handle));
}

qint64 LocalSocket::receive(char* data, qint64 size) const
{
    return countOrFailure(::recv(SOCKET(m_descriptor), data, int(size), 0));
}

qint64 LocalSocket::send(QByteArrayView data) const
{
    return countOrFailure(::send(SOCKET(m_descriptor), data.data(), int(data.size()), 0));
}

void LocalSocket::closeWriting() const
{
    ::shutdown(SOCKET(m_descriptor), SD_SEND);
}

void LocalSocket::resetOnClose() const
{
    setSocketOption(m_descriptor, SOL_SOCKET, SO_LINGER, linger{1, 0});
}

} // namespace outrigger::ssh
