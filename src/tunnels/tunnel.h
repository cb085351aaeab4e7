#pragma once

#include "cluster/cluster.h"
#include "tunnels/listener.h"

namespace outrigger::tunnels {

/// Finds a service in a running job. `Refused` is final for this run of the job; after any other error it is
/// asked again. An error without a cause means "not yet".
using Locator = std::function<Task<Result<ssh::Destination>>(slurm::Job job)>;

struct Route
{
    QString job; ///< Empty for a tunnel that belongs to no job.
    Locator locate;
    /// The tunnel's clients send a token, so it must never lead to another process that takes over the port.
    bool carriesSecret = false;
};

/// A local port that leads to a service on a cluster, across reconnects and requeues, until its job ends.
///
/// No data passes until the job has been seen running and the service has been located. Both must be confirmed again
/// after a new login, a new run of the job, or a refused connection. Clients that connect meanwhile wait.
class Tunnel : public QObject
{
    Q_OBJECT

public:
    enum class State {
        Waiting, ///< The job is not running yet, or its service has not been found.
        Open,
        Reconnecting,
        Failed,
        Closed, ///< Its job has ended.
    };

    Tunnel(cluster::ClusterPtr cluster, Route route, QObject* parent = nullptr);
    ~Tunnel() override;

    /// Starts the tunnel, or moves it to another port. 0 picks a free one. A taken port is retried until it is free.
    Result<> listen(quint16 localPort);
    quint16 localPort() const { return m_listener.port(); }
    bool lacksLocalPort() const { return m_state == State::Failed && !m_listener.isListening(); }

    State state() const { return m_state; }
    /// Why it is not open, or why the latest connection failed.
    std::optional<Error> problem() const;
    /// Returns where the tunnel leads, or last led.
    const std::optional<ssh::Destination>& destination() const { return m_destination; }
    const ssh::Traffic& traffic() const { return *m_traffic; }

    const cluster::ClusterPtr& cluster() const { return m_cluster; }
    const QString& jobId() const { return m_route.job; }
    /// Returns the job as the queue last showed it. Empty once a later job has reused its id.
    std::optional<slurm::Job> job() const;
    /// Distinguishes the tunnel's job from others with the same id. It is 0 until the job has been seen waiting or
    /// running.
    qint64 firstSubmitTime() const { return m_firstSubmitTime; }
    /// Sets the time for a tunnel that is restored after a restart. 0 changes nothing.
    void restoreFirstSubmitTime(qint64 time) { m_firstSubmitTime = time != 0 ? time : m_firstSubmitTime; }

signals:
    /// A slot that is directly connected to this signal must not destroy the tunnel.
    void changed();

private:
    void accept(std::shared_ptr<ssh::LocalSocket> socket);
    Task<> carry(std::shared_ptr<ssh::LocalSocket> socket);
    void onLoginChanged();
    void requireConfirmation(const QDateTime& since);
    void cutConnections();

    Task<> review();
    Task<> advance();
    bool isQueueFresh() const;
    void noticeJob();
    void noticeNewRun();
    Task<> confirm();
    Task<Result<ssh::Destination>> locate();
    void enter(State state, std::optional<Error> problem = {});

    cluster::ClusterPtr m_cluster;
    Route m_route;
    qint64 m_firstSubmitTime = 0;
    Listener m_listener;
    std::shared_ptr<ssh::Traffic> m_traffic = std::make_shared<ssh::Traffic>();
    std::stop_source m_connections;
    std::list<std::shared_ptr<ssh::LocalSocket>> m_held;

    State m_state = State::Waiting;
    std::optional<Error> m_problem;
    std::optional<Error> m_finalRefusal;
    std::optional<Error> m_refusal; ///< The error of the latest connection that failed.
    qint64 m_receivedAtRefusal = 0;

    std::optional<ssh::Destination> m_destination;
    /// When the destination was last confirmed; invalid while it is in doubt. This is wall-clock time, which advances
    /// while the computer sleeps.
    QDateTime m_confirmedAt;
    QDateTime m_doubtedSince; ///< Only a reading of the queue after this time can confirm the job.
    int m_doubts = 0;
    QString m_run; ///< The job's state, node and restart count. Empty once it has ended.
    bool m_isQueryOwed = true;
    bool m_isForwardingAllowed = false;

    bool m_isStarted = false;
    bool m_isReviewing = false;
    bool m_isReviewDue = false;
    QTimer m_retry;
    std::chrono::milliseconds m_pause;
};

/// Fails with `Refused` if the cluster's SSH server forbids forwarding. It connects to nothing.
Task<Result<>> checkForwardingAllowed(cluster::ClusterPtr cluster);

} // namespace outrigger::tunnels
