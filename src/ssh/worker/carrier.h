#pragma once

#include "core/task.h"

#include <QTimer>

namespace outrigger::ssh {

class Channel;
using ChannelPtr = std::shared_ptr<Channel>;

/// A login on which channels can be opened, whichever program holds it. Shells, SFTP, tunnels and terminals know only
/// this and `Channel`.
class Carrier : public QObject
{
    Q_OBJECT

public:
    /// Fails with `Refused` if the server allows no further session channel.
    virtual Task<Result<ChannelPtr>> openSession() = 0;
    /// Fails with `Refused` if the server forbids forwarding, and with `NotFound` if nothing listens there.
    virtual Task<Result<ChannelPtr>> openForward(QString host, quint16 port) = 0;
    /// Disconnects, and fails all that is pending.
    virtual void close() = 0;

    /// A server that is silent for three of these intervals counts as gone.
    void startKeepAlive(std::chrono::milliseconds interval);
    int sessionChannelCount() const { return m_sessionChannels; }
    /// How much a sender may have under way so that the round trip does not slow it.
    qint64 wideWindow() const;

    const std::optional<Error>& error() const { return m_error; }
    /// Returns the carrier's own error if it has ended, since that best explains a failed call, and otherwise
    /// `fallback`.
    Error errorOr(Error fallback) const { return m_error.value_or(std::move(fallback)); }

signals:
    void failed(const outrigger::Error& error);
    void sessionChannelFreed();

protected:
    explicit Carrier(QString hostName);

    /// Sends something that the server must answer. Returns false if there is no way to.
    virtual bool probe() = 0;
    /// Ends all that waits for the server.
    virtual void abandonCalls() = 0;
    void fail(const Error& error);

    Error closedByUs() const;
    Error closedByServer() const;
    Error channelRefused(const QString& detail) const;
    Error forwardFailed(const QString& host, quint16 port, bool isForbidden, const QString& detail) const;

    QString m_hostName;
    int m_sessionChannels = 0;
    int m_silentIntervals = 0;
    /// The shortest time that opening a channel has taken.
    std::chrono::milliseconds m_roundTrip = 1min;

private:
    void checkAlive();

    std::optional<Error> m_error;
    QTimer m_keepAlive;
};

} // namespace outrigger::ssh
