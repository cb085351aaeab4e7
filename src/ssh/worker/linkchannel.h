#pragma once

#include "ssh/worker/channel.h"
#include "ssh/worker/link.h"

namespace outrigger::ssh {

/// A channel of libssh2.
class LinkChannel : public Channel
{
public:
    static ChannelPtr adopt(const std::shared_ptr<Link>& link, LIBSSH2_CHANNEL* channel, bool isSession);

    Task<> resizeTerminal(QSize size) override;
    /// Transfers what it can in both directions, and returns true if any data moved.
    bool pump();

private:
    LinkChannel(const std::shared_ptr<Link>& link, LIBSSH2_CHANNEL* channel);

    Task<Result<>> request(QByteArray kind, QByteArray argument) override;
    Task<Result<>> requestTerminal(QSize size) override;
    void schedulePump() override { m_link.schedulePump(); }
    bool pumpIn();
    bool pumpOut();
    void topUpWindow();
    void noticeClosing();

    Link& m_link;
    LIBSSH2_CHANNEL* m_channel;
};

} // namespace outrigger::ssh
