#pragma once

#include "core/system.h"
#include "ssh/forwarding.h"

#include <QFile>
#include <QSize>

#include <libssh2.h>

/// The few operations for which Qt has no portable call.
namespace outrigger::ssh::native {

/// libssh2 talks to the agent through the session's callbacks too, but on a real socket.
ssize_t send(libssh2_socket_t socket, const void* data, size_t size, int flags);
ssize_t receive(libssh2_socket_t socket, void* data, size_t size, int flags);

/// OpenSSH for Windows can neither share a connection nor be given our askpass script.
inline bool canDriveOpenSsh()
{
    return outrigger::native::thisSystem() != outrigger::native::System::Windows;
}

/// Returns the words of a command that runs `words`, and ends it when its standard input closes. That is how it ends
/// with this program, even after a crash.
QStringList endingWithInput(const QStringList& words);

/// Makes a named pipe at the file's path, and opens both of its ends.
bool openPipe(QFile& file);
/// Returns what has arrived. QFile would wait for more.
QByteArray readPipe(const QFile& file);

/// One end is ours, and the other is for an OpenSSH master. Both are null if it could not be made.
struct Stream
{
    std::shared_ptr<LocalSocket> ours;
    std::shared_ptr<LocalSocket> theirs;
};
Stream socketStream();
/// A master takes a terminal's size and modes from its input, which must therefore be a terminal too.
Stream terminalStream(QSize size);
void makeRaw(const LocalSocket& theirs);
qint64 writeTerminalStream(const LocalSocket& ours, QByteArrayView bytes);
void resizeTerminalStream(const LocalSocket& ours, QSize size, quint32 master);
bool sendWithStreams(const LocalSocket& socket, const QByteArray& message, const QList<int>& streams);

/// The program and arguments that run a ProxyCommand.
QStringList shellCommand(const QString& line);

} // namespace outrigger::ssh::native
