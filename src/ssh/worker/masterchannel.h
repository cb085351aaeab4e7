#pragma once

#include "ssh/worker/masterlink.h"

namespace outrigger::ssh {

/// A channel through OpenSSH's master. It keeps both windows of RFC 4254.
class MasterChannel : public Channel
{
public:
    enum Message : quint8 {
        Open = 90,
        Opened,
        NotOpened,
        WindowAdjust,
        Data,
        ExtendedData,
        EndOfFile,
        Close,
        Request,
        Success,
        Failure
    };

    static constexpr quint32 firstWindow = 2 * MiB;
    static constexpr quint32 largestPacket = 32 * KiB;

    static std::shared_ptr<MasterChannel> make(const std::shared_ptr<MasterLink>& link, quint32 id);

    Task<> resizeTerminal(QSize size) override;
    /// `rest` is what follows the channel's number in the message.
    void take(quint8 type, QByteArrayView rest);
    /// Sends one packet at most, and returns true if it did.
    bool pump();

private:
    MasterChannel(const std::shared_ptr<MasterLink>& link, quint32 id);

    Task<Result<>> request(QByteArray kind, QByteArray argument) override;
    Task<Result<>> requestTerminal(QSize size) override;
    void schedulePump() override { m_link.schedulePump(); }
    void topUpWindow();

    MasterLink& m_link;
    quint32 m_id;
    qint64 m_ownWindow = firstWindow;
    qint64 m_remoteWindow = 0;
    qint64 m_remotePacket = 0;
};

} // namespace outrigger::ssh
