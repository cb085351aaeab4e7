#pragma once

#include "core/size.h"
#include "ssh/forwarding.h"
#include "ssh/worker/channel.h"
#include "ssh/worker/tlsclient.h"

#include <QSocketNotifier>

namespace outrigger::ssh {

/// Copies one connection's bytes both ways between a local socket and a channel. Each direction ends separately, and is
/// not read while its destination is not taking data.
class Relay : public QObject
{
public:
    /// `spareWideWindows` is shared by a session's relays, since a stalled reader keeps a whole window in memory.
    /// With a `certificate` the channel's side is TLS, and the socket is not read until the server has matched it.
    Relay(const LocalSocket& socket, std::shared_ptr<Channel> channel, const QByteArray& certificate, Traffic& traffic,
          int& spareWideWindows);
    ~Relay() override;
    Q_DISABLE_COPY_MOVE(Relay)

    /// Runs until both directions have ended, one has broken, or `stop` is requested. It fails, with only a detail, if
    /// TLS was never established.
    Task<Result<>> run(std::stop_token stop);

private:
    void upload();
    void download();
    void decrypt();
    QByteArrayView deliverable() const;
    bool isSecuring() const { return m_tls && !m_isSecured; }
    void settle();
    void finish(bool isWhole);

    const LocalSocket& m_socket;
    std::shared_ptr<Channel> m_channel;
    Traffic& m_traffic;
    int& m_spareWideWindows;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;

    std::optional<TlsClient> m_tls;
    bool m_isSecured = false;
    Error m_tlsFailure;
    QByteArray m_decrypted;

    qint64 m_downloaded = 0;
    bool m_hasWideWindow = false;
    bool m_hasUploadEnded = false;
    bool m_hasDownloadEnded = false;
    bool m_isFinished = false;
    Pending<bool> m_wasWhole;
};

} // namespace outrigger::ssh
