#pragma once

#include "core/process.h"
#include "ssh/command.h"
#include "ssh/forwarding.h"
#include "ssh/worker/channel.h"

#include <QDataStream>
#include <QSocketNotifier>

// What passes between a program that offers its login and one that uses it. Each request has a connection of its own.

namespace outrigger::ssh {

/// A connection to the other program, as a channel.
class SocketChannel : public Channel
{
public:
    SocketChannel(std::shared_ptr<Carrier> carrier, std::shared_ptr<LocalSocket> socket);

    /// Sends the fields as one message.
    template <typename... Fields>
    void post(const Fields&... fields)
    {
        QByteArray message;
        QDataStream stream(&message, QIODevice::WriteOnly);
        (stream << ... << fields);
        postMessage(message);
    }
    /// Empty at the end.
    Task<QByteArray> nextMessage();
    /// Waits for `Open`, or for the error instead.
    Task<Result<>> granted();
    Task<> untilSent();
    /// Takes in what has arrived.
    void receive();
    /// Leaves the socket to another reader.
    std::shared_ptr<LocalSocket> release();

    Task<> resizeTerminal(QSize size) override;

    /// It runs when the other side has closed, before the channel's users hear of that.
    std::function<void()> beforeEnd;

protected:
    Task<Result<>> request(QByteArray kind, QByteArray argument) override;
    Task<Result<>> requestTerminal(QSize size) override;
    void schedulePump() override;

private:
    void postMessage(const QByteArray& message);
    void transmit();

    std::shared_ptr<LocalSocket> m_socket;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
};

/// A request is this, a text and a port. `Run` has a command after them, and whether its output is streamed.
enum class SharedRequest : quint8 { Stay, Run, Sftp, Join, Forward, RenewShells, End };
/// A reply is this and then a piece of output, an error, or the end of a command. After `Open` come the stream's bytes.
enum class SharedReply : quint8 { Failed, Open, Piece, Finished };

QDataStream& operator<<(QDataStream& stream, const Command& command);
QDataStream& operator>>(QDataStream& stream, Command& command);

void postError(SocketChannel& channel, const Error& error);
Error readError(QDataStream& stream);

} // namespace outrigger::ssh
