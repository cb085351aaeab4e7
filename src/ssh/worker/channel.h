#pragma once

#include "core/size.h"
#include "core/wakeup.h"
#include "ssh/worker/carrier.h"

#include <QIODevice>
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
    virtual Task<> resizeTerminal(QSize size) = 0;

    /// Works like write(), but shares the bytes instead of copying them.
    void enqueue(const QByteArray& bytes);
    QByteArray readErrorStream() { return std::exchange(m_errors, {}); }
    /// Sends end-of-file after what has been written.
    void closeWriting();
    /// True once nothing more will arrive; unread data may remain.
    bool hasEnded() const { return m_hasEnded; }
    /// Notified when data arrives or the channel ends.
    Wakeup& activity() { return m_activity; }
    const Carrier& carrier() const { return *m_carrier; }

    /// Returns true once the server has also stopped accepting data.
    bool isClosedByServer() const { return m_isClosedByServer; }

    /// These allow reading without a copy: look at what has arrived, then drop what was used.
    QByteArrayView unread() const { return QByteArrayView(m_incoming).sliced(m_readOffset); }
    void discard(qint64 count);
    /// Lets the server send more than the usual 2 MiB ahead of what has been read, as far as the round trip calls for.
    void widenWindow() { m_window = m_carrier->wideWindow(); }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_incoming.size() - m_readOffset; }
    qint64 bytesToWrite() const override { return m_unsent; }

signals:
    void closedByServer();

protected:
    static constexpr qint64 mostUnread = 1 * MiB;
    static constexpr QByteArrayView terminalType = "xterm-256color";

    explicit Channel(std::shared_ptr<Carrier> carrier);

    /// An error of these two needs only a detail.
    virtual Task<Result<>> request(QByteArray kind, QByteArray argument) = 0;
    virtual Task<Result<>> requestTerminal(QSize size) = 0;
    /// There is more to send, or room for more to arrive.
    virtual void schedulePump() = 0;

    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* data, qint64 size) override;

    QByteArrayView nextToSend() const { return QByteArrayView(m_outgoing.front()).sliced(m_sentOfFirst); }
    void markSent(qint64 count);
    void dropUnsent();
    void addErrors(QByteArrayView bytes);
    void announceData();
    void end();

    QByteArray m_incoming;
    qsizetype m_readOffset = 0;
    bool m_isClosedByServer = false;
    bool m_owesEndOfFile = false;
    qint64 m_window = 0;

private:
    Task<Result<>> start(QByteArray kind, QByteArray argument);

    std::shared_ptr<Carrier> m_carrier;
    Wakeup m_activity;
    QByteArray m_errors;
    bool m_hasEnded = false;
    std::deque<QByteArray> m_outgoing;
    qsizetype m_sentOfFirst = 0;
    qint64 m_unsent = 0;
};

} // namespace outrigger::ssh
