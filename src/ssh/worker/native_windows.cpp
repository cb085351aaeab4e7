#include "ssh/worker/native.h"

#include <QFileInfo>
#include <QProcess>

#include <cerrno>

namespace outrigger::ssh::native {
namespace {

/// libssh2 expects the negative of an errno, which Winsock does not set.
ssize_t countOrErrno(int count)
{
    return count >= 0 ? count : WSAGetLastError() == WSAEWOULDBLOCK ? -EAGAIN : -ECONNRESET;
}

} // namespace

ssize_t send(libssh2_socket_t socket, const void* data, size_t size, int flags)
{
    return countOrErrno(::send(socket, static_cast<const char*>(data), int(size), flags));
}

ssize_t receive(libssh2_socket_t socket, void* data, size_t size, int flags)
{
    const ssize_t received = countOrErrno(::recv(socket, static_cast<char*>(data), int(size), flags));
    return received == 0 ? -ECONNRESET : received;
}

// All but the last of these are only for driving OpenSSH, which `canDriveOpenSsh()` rules out.
QStringList endingWithInput(const QStringList& words)
{
    return words;
}

bool openPipe(QFile&)
{
    return false;
}

QByteArray readPipe(const QFile&)
{
    return {};
}

Stream socketStream()
{
    return {};
}

Stream terminalStream(QSize)
{
    return {};
}

void makeRaw(const LocalSocket&) {}

qint64 writeTerminalStream(const LocalSocket&, QByteArrayView)
{
    return LocalSocket::broken;
}

void resizeTerminalStream(const LocalSocket&, QSize, quint32) {}

bool sendWithStreams(const LocalSocket&, const QByteArray&, const QList<int>&)
{
    return false;
}

QStringList shellCommand(const QString& line)
{
    // OpenSSH for Windows uses no shell either. An ssh that could ask nobody would send empty passwords.
    QStringList words = QProcess::splitCommand(line);
    if (QFileInfo(words.value(0)).completeBaseName().toLower() == u"ssh")
        words.insert(1, "-oBatchMode=yes");
    return words.isEmpty() ? QStringList(line) : words;
}

} // namespace outrigger::ssh::native
