#pragma once

#include "cli/command.h"
#include "tunnels/tunnel.h"

/// What the commands that hold a tunnel open share.
namespace outrigger::cli {

/// 1 to 65535.
std::optional<quint16> parsePort(const QString& text);
QCommandLineOption localPortOption();
/// 0 if the option is not given; nothing if its value is no port.
std::optional<quint16> localPortOf(const Invocation& invocation);

/// The result of a command that goes on running: `plain`, or with --json an object, on one line.
void printFirstLine(const Invocation& invocation, const QString& plain, const QJsonObject& json);

/// Keeps a tunnel's cluster logged in and its queue fresh, and tells the user each news once.
class TunnelWatcher : public QObject
{
public:
    explicit TunnelWatcher(tunnels::Tunnel& tunnel);

    void wake() { m_changed.notify(); }
    /// Until something may have changed. An error if the login is lost for good.
    Task<Result<>> wait();
    void tell(const QString& news);

private:
    cluster::ClusterPtr m_cluster;
    Wakeup m_changed;
    QString m_told;
};

/// "Job 12 is waiting: Behind higher-priority jobs."
QString waitingInWords(const slurm::Job& job);

} // namespace outrigger::cli
