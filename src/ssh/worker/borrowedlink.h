#pragma once

#include "ssh/worker/sharedwire.h"

namespace outrigger::ssh {

/// The login of the user's own ControlMaster. Each channel has a connection to it, as each ssh command has. The proxy
/// mode of `MasterLink` will not do: a master exits when a client of that mode leaves after a channel was refused.
class BorrowedLink : public Carrier, public std::enable_shared_from_this<BorrowedLink>
{
public:
    /// Null if no master answers there.
    static Task<std::shared_ptr<BorrowedLink>> attach(QString controlPath, QString hostName);

    Task<Result<ChannelPtr>> openSession() override;
    Task<Result<ChannelPtr>> openForward(QString host, quint16 port) override;
    void close() final { fail(closedByUs()); }

private:
    friend class BorrowedChannel;

    BorrowedLink(QString controlPath, QString hostName);

    /// Gives a connection on which the request was granted, and what followed the reply's kind and number.
    Task<Result<std::pair<std::shared_ptr<SocketChannel>, QByteArray>>> ask(quint32 kind, QByteArray fields,
                                                                            QList<int> streams);
    Task<> checkMaster();
    bool probe() override;
    void abandonCalls() final {}

    QString m_controlPath;
    quint32 m_process = 0;
};

} // namespace outrigger::ssh
