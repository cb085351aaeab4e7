#include "ssh/worker/native.h"

#include <cerrno>

#ifndef Q_OS_WIN
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace outrigger::ssh::native {

ssize_t send(libssh2_socket_t socket, const void* data, size_t size, int flags)
{
#ifdef MSG_NOSIGNAL
    flags |= MSG_NOSIGNAL;
#endif
    const ssize_t sent = ::send(socket, static_cast<const char*>(data), size, flags);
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

QStringList shellCommand(const QString& line)
{
#ifdef Q_OS_WIN
    return {"cmd", "/c", line};
#else
    return {"/bin/sh", "-c", "exec " + line};
#endif
}

} // namespace outrigger::ssh::native
