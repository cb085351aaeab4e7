#include "support/peers.h"

#include "core/size.h"

#include <QEventLoop>

#include <list>
#include <mutex>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <set>
#include <sys/socket.h>
#include <unistd.h>

namespace outrigger::test {
namespace {

sockaddr_in loopbackAddress(quint16 port)
{
    return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
}

} // namespace

Peer Peer::to(quint16 port)
{
    const int descriptor = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in address = loopbackAddress(port);
    if (::connect(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0)
        return Peer(descriptor);
    ::close(descriptor);
    return Peer(-1);
}

Peer::Peer(int descriptor)
    : m_descriptor(descriptor)
{
    const int on = 1;
    // A broken tunnel must fail a test, not hang it.
    const timeval patience{90, 0};
    ::setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    ::setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    ::setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
}

Peer::~Peer()
{
    if (isConnected())
        ::close(m_descriptor);
}

bool Peer::write(QByteArrayView data) const
{
    while (!data.isEmpty()) {
        const ssize_t count = ::send(m_descriptor, data.data(), data.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        data = data.sliced(std::max<ssize_t>(count, 0));
    }
    return true;
}

QByteArrayView Peer::receive(qint64 most)
{
    m_buffer.resize(128 * KiB);
    ssize_t count = 0;
    do {
        count = ::recv(m_descriptor, m_buffer.data(), std::min<qint64>(most, m_buffer.size()), 0);
    } while (count < 0 && errno == EINTR);
    m_wasCut = m_wasCut || count < 0;
    return QByteArrayView(m_buffer).first(std::max<ssize_t>(count, 0));
}

QByteArrayView Peer::readSome()
{
    return receive(GiB);
}

QByteArray Peer::read(qint64 size)
{
    QByteArray all;
    for (QByteArrayView part; all.size() < size && !(part = receive(size - all.size())).isEmpty();)
        all += part;
    return all;
}

void Peer::closeWriting() const
{
    ::shutdown(m_descriptor, SHUT_WR);
}

PeerServer::PeerServer(std::function<void(Peer&)> serve, quint16 port)
    : m_descriptor(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    const int on = 1;
    ::setsockopt(m_descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    sockaddr_in address = loopbackAddress(port);
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (::bind(m_descriptor, generic, size) != 0 || ::listen(m_descriptor, 512) != 0
        || ::getsockname(m_descriptor, generic, &size) != 0)
        qFatal("Could not listen on port %d", port);
    m_port = ntohs(address.sin_port);

    m_accepting = std::jthread([this, serve = std::move(serve)] {
        std::mutex mutex;
        std::set<int> open;
        std::list<std::jthread> serving;
        for (int client = 0;
             (client = ::accept4(m_descriptor, nullptr, nullptr, SOCK_CLOEXEC)) >= 0 || errno == EINTR;) {
            if (client < 0)
                continue;
            ++m_accepted;
            const std::scoped_lock lock(mutex);
            open.insert(client);
            serving.emplace_back([&, client] {
                Peer peer(client);
                serve(peer);
                const std::scoped_lock leaving(mutex);
                open.erase(client);
            });
        }
        const std::scoped_lock lock(mutex);
        for (const int client : open)
            ::shutdown(client, SHUT_RDWR);
    });
}

PeerServer::~PeerServer()
{
    ::shutdown(m_descriptor, SHUT_RDWR);
    m_accepting.join();
    ::close(m_descriptor);
}

void echo(Peer& peer)
{
    for (QByteArrayView part; !(part = peer.readSome()).isEmpty() && peer.write(part);) {
    }
}

void runBeside(const std::function<void()>& work)
{
    QEventLoop loop;
    const std::jthread thread([&] {
        work();
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    });
    loop.exec();
}

} // namespace outrigger::test
