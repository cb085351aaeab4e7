#pragma once

#include "cli/command.h"
#include "tunnels/tunnel.h"

/// What the commands that hold a tunnel open share.
namespace outrigger::cli {

/// Accepts a number from 1 to 65535.
std::optional<quint16> parsePort(const QString& text);
QCommandLineOption localPortOption();
/// Returns 0 if the option is not given, and nothing if its value is not a port.
std::optional<quint16> localPortOf(const Invocation& invocation);

/// Prints the result of a command that goes on running, on one line: `plain`, or `json` with --json.
void printFirstLine(const Invocation& invocation, const QString& plain, const QJsonObject& json);

/// Keeps a tunnel's cluster logged in and its queue fresh, and prints each new message once.
class TunnelWatcher : public QObject
{
public:
    explicit TunnelWatcher(tunnels::Tunnel& tunnel);

    void wake() { m_changed.notify(); }
    /// Waits until something may have changed. Fails if the login is lost for good.
    Task<Result<>> wait();
    void tell(const QString& news);

private:
    cluster::ClusterPtr m_cluster;
    Wakeup m_changed;
    QString m_told;
};

/// Returns a sentence such as "Job 12 is waiting: Behind higher-priority jobs."
QString waitingInWords(const slurm::Job& job);

} // namespace outrigger::cli
