#pragma once

#include "core/size.h"
#include "ssh/forwarding.h"
#include "ssh/worker/channel.h"

#include <QSocketNotifier>

namespace outrigger::ssh {

/// Copies one connection's bytes both ways between a local socket and a channel. Each way ends by itself, and
/// stops being read while its other end is not taking data.
class Relay : public QObject
{
public:
    /// `spareWideWindows` is shared by a session's relays, since a stalled reader keeps a whole window in memory.
    Relay(const LocalSocket& socket, std::shared_ptr<Channel> channel, Traffic& traffic, int& spareWideWindows);
    ~Relay() override;
    Q_DISABLE_COPY_MOVE(Relay)

    /// Until both ways have ended, one has broken, or `stop`.
    Task<> run(std::stop_token stop);

private:
    void upload();
    void download();
    void settle();
    void finish(bool isWhole);

    const LocalSocket& m_socket;
    std::shared_ptr<Channel> m_channel;
    Traffic& m_traffic;
    int& m_spareWideWindows;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;

    qint64 m_downloaded = 0;
    bool m_hasWideWindow = false;
    bool m_hasUploadEnded = false;
    bool m_hasDownloadEnded = false;
    bool m_isFinished = false;
    Pending<bool> m_wasWhole;
};

} // namespace outrigger::ssh
