#include "ssh/worker/native.h"

#include <cerrno>

#include <sys/socket.h>
#include <sys/stat.h>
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

QStringList shellCommand(const QString& line)
{
    return {"/bin/sh", "-c", "exec " + line};
}

} // namespace outrigger::ssh::native
