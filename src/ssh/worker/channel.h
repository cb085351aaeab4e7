#pragma once

#include "ssh/worker/link.h"

#include <QSize>

#include <deque>

namespace outrigger::ssh {

/// One SSH channel as a buffered device. It stops taking data while much is unread, which slows the sender.
/// Dropping the last reference closes it.
class Channel : public QIODevice
{
    Q_OBJECT

public:
    Task<Result<>> execute(QByteArray command);
    Task<Result<>> startSubsystem(QByteArray name);
    Task<Result<>> startShell();
    /// Call this before a program is started. `size` is in cells.
    Task<Result<>> openTerminal(QSize size);
    Task<> resizeTerminal(QSize size);

    /// Works like write(), but shares the bytes instead of copying them.
    void enqueue(const QByteArray& bytes);
    QByteArray readErrorStream() { return std::exchange(m_errors, {}); }
    /// Sends end-of-file after what has been written.
    void closeWriting();
    /// True once nothing more will arrive; unread data may remain.
    bool hasEnded() const { return m_hasEnded; }
    /// Notified when data arrives or the channel ends.
    Wakeup& activity() { return m_activity; }
    const Link& link() const { return *m_link; }

    /// Returns true once the server has also stopped accepting data.
    bool isClosedByServer() const { return m_isClosedByServer; }

    /// These allow reading without a copy: look at what has arrived, then drop what was used.
    QByteArrayView unread() const { return QByteArrayView(m_incoming).sliced(m_readOffset); }
    void discard(qint64 count);
    /// Lets the server send more than libssh2's 2 MiB ahead of what has been read, as far as the round trip calls for.
    void widenWindow();

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_incoming.size() - m_readOffset; }
    qint64 bytesToWrite() const override { return m_unsent; }

signals:
    void closedByServer();

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* data, qint64 size) override;

private:
    friend class Link;
    static std::shared_ptr<Channel> adopt(const std::shared_ptr<Link>& link, LIBSSH2_CHANNEL* channel, bool isSession);
    Channel(std::shared_ptr<Link> link, LIBSSH2_CHANNEL* channel);

    Task<Result<>> start(QByteArray request, QByteArray argument);
    /// Transfers what it can in both directions, and returns true if any data moved.
    bool pump();
    bool pumpIn();
    bool pumpOut();
    void topUpWindow();
    void noticeClosing();
    void end();

    std::shared_ptr<Link> m_link;
    LIBSSH2_CHANNEL* m_channel;
    Wakeup m_activity;

    QByteArray m_incoming;
    qsizetype m_readOffset = 0;
    QByteArray m_errors;
    bool m_hasEnded = false;
    bool m_isClosedByServer = false;
    qint64 m_window = 0;

    std::deque<QByteArray> m_outgoing;
    qsizetype m_sentOfFirst = 0;
    qint64 m_unsent = 0;
    bool m_owesEndOfFile = false;
};

} // namespace outrigger::ssh
