#pragma once

#include "ssh/worker/sharedwire.h"

namespace outrigger::ssh {

/// Another program's login. Commands run in that program's shells, which have read the login profile already. What a
/// session channel executes is joined to one of its shells too.
class SharedLink : public Carrier, public std::enable_shared_from_this<SharedLink>
{
public:
    /// Null if no program offers a login there.
    static Task<std::shared_ptr<SharedLink>> attach(QString path, QString hostName);

    Task<Result<ChannelPtr>> openSession() override;
    Task<Result<ChannelPtr>> openForward(QString host, quint16 port) override;
    void close() override;

    Task<Result<Output>> run(Command command);
    /// For the requests that have only a yes or a no.
    Task<Result<>> ask(SharedRequest request);

private:
    SharedLink(QString path, QString hostName);

    Result<std::shared_ptr<SocketChannel>> connectOnce();
    Error ended() const;
    bool probe() override { return false; }
    void abandonCalls() override;

    QString m_path;
    std::shared_ptr<SocketChannel> m_staying; ///< It ends with the login.
};

} // namespace outrigger::ssh
