#pragma once

#include "notebooks/jupyterapi.h"
#include "notebooks/reminders.h"
#include "notebooks/server.h"
#include "tunnels/savedtunnels.h"
#include "tunnels/tunnel.h"

namespace outrigger::notebooks {

/// The Jupyter in one job, ours or started by hand, with its tunnel. Nothing happens until the tunnel listens.
class Notebook : public QObject
{
    Q_OBJECT

public:
    enum class Stage {
        Waiting,
        Starting,
        Ready, ///< Jupyter has answered a request with the token, through the tunnel.
        Reconnecting,
        Blocked, ///< Jupyter may be running, but cannot be reached until the user acts.
        Stopping,
        Failed,
        Ended,
    };

    Notebook(const cluster::ClusterPtr& cluster, const QString& job, QObject* parent = nullptr);

    tunnels::Tunnel& tunnel() { return m_tunnel; }
    const tunnels::Tunnel& tunnel() const { return m_tunnel; }
    tunnels::SavedTunnel saved() const
    {
        return {m_tunnel.jobId(), 0, false, m_tunnel.localPort(), m_tunnel.firstSubmitTime()};
    }

    Stage stage() const;
    bool isOver() const { return m_tunnel.state() == tunnels::Tunnel::State::Closed; }
    /// Explains why the notebook is not ready, if more is known than the stage.
    std::optional<Error> problem() const;
    /// Warns about a notebook that is ready but may surprise the user, such as one that is not encrypted.
    std::optional<Error> warning() const;

    /// Whether its token and cells are encrypted between the login node and its node. Known once it is ready.
    bool isEncrypted() const { return !m_server.certificate.isEmpty() || m_server.isOnLoopback; }
    /// The URL contains the token, so treat it as a secret.
    QUrl url() const;
    std::optional<Seconds> timeLeft() const;
    std::optional<Seconds> idleTime() const { return stage() == Stage::Ready ? m_idleTime : std::nullopt; }
    QString reminderInWords(Reminder reminder) const;

    /// Cancels the job.
    Task<Result<>> stop();
    /// The last lines of the job's log, with any token left out.
    Task<Result<QString>> readLogTail();
    /// Removes the token and runtime files of a job that has ended.
    Task<> clearRemoteFiles();

signals:
    /// A slot that is directly connected to these signals must not destroy the notebook.
    void changed();
    void reminded(outrigger::notebooks::Reminder reminder);

private:
    Task<Result<ssh::Destination>> locate(slurm::Job job);
    std::optional<Error> setupWarning() const;
    void onTunnelChanged();
    Task<> visit();
    Task<Result<QDateTime>> greet();
    Task<> measureIdleTime(QDateTime started);
    QUrl localUrl(const QString& page) const;
    void remind();

    tunnels::Tunnel m_tunnel;
    JupyterApi m_api;
    Server m_server;

    bool m_isAnswering = false;
    bool m_isVisiting = false;
    bool m_isUnprotected = false;
    bool m_hasJupyterEnded = false;
    bool m_isStopping = false;
    std::optional<Error> m_silence;
    QTimer m_nextVisit;
    std::chrono::milliseconds m_pause{};

    QDateTime m_lastActivity; ///< This time is by the server's clock.
    std::optional<Seconds> m_idleTime;
    Reminders m_reminders;
    QTimer m_clock;
};

} // namespace outrigger::notebooks
