#pragma once

#include "ssh/worker/channel.h"

#include <QLocalSocket>

namespace outrigger::ssh {

class MasterChannel;
class SshProcess;

/// The login of an OpenSSH master that we started. In its proxy mode (PROTOCOL.mux, from OpenSSH 7.4) the control
/// socket carries the channel messages of RFC 4254 as they are, so one connection to it serves every channel.
class MasterLink : public Carrier, public std::enable_shared_from_this<MasterLink>
{
public:
    /// Fails with `NotFound` if no master listens there. `process` is the master, which ends with this link.
    static Task<Result<std::shared_ptr<MasterLink>>> attach(QString controlPath, QString hostName,
                                                            std::shared_ptr<SshProcess> process);
    ~MasterLink() override;

    Task<Result<ChannelPtr>> openSession() override;
    Task<Result<ChannelPtr>> openForward(QString host, quint16 port) override;
    void close() final;

private:
    friend class MasterChannel;

    struct Opening
    {
        quint32 refusal = 0; ///< The reason's code, or 0 if the channel is open.
        QString message;
    };

    /// It lasts until both sides have closed the channel.
    struct Entry
    {
        QPointer<MasterChannel> channel;
        bool isSession = false;
        std::optional<quint32> remoteId;
        bool hasSentClose = false;
        Pending<Opening> opening;
        std::deque<Pending<bool>> replies;
    };

    MasterLink(QString hostName, std::shared_ptr<SshProcess> process);

    Task<bool> greet();
    Task<std::pair<ChannelPtr, Opening>> open(QByteArray type, QByteArray details);
    /// Sends nothing on a channel that is closed. `payload` follows the fields as it is.
    void send(quint32 id, quint8 type, const QByteArray& fields = {}, QByteArrayView payload = {});
    Pending<bool> ask(quint32 id, const QByteArray& name, const QByteArray& fields);
    void write(quint8 type, const QByteArray& fields, QByteArrayView payload = {});
    void closeChannel(quint32 id);
    void readPackets();
    void take(quint8 type, quint32 id, QByteArrayView rest);
    void forget(quint32 id);
    void schedulePump();
    void pumpChannels();
    bool probe() override;
    void abandonCalls() final;

    std::shared_ptr<SshProcess> m_process;
    QLocalSocket m_socket;
    QByteArray m_received;
    std::map<quint32, Entry> m_entries;
    quint32 m_lastId = 0;
    bool m_isPumpScheduled = false;
};

} // namespace outrigger::ssh
