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
    /// Its clients send a token, so it must never lead to whoever holds the port next.
    bool carriesSecret = false;
};

/// A local port that leads to a service on a cluster, across reconnects and requeues, until its job ends.
///
/// Nothing passes until the job has been seen running and the service located, both since the last reason for doubt:
/// a new login, a new run of the job, or a refused connection. Clients that come meanwhile wait.
class Tunnel : public QObject
{
    Q_OBJECT

public:
    enum class State {
        Waiting, ///< For the job to run, or for its service to be found.
        Open,
        Reconnecting,
        Failed,
        Closed, ///< Its job has ended.
    };

    Tunnel(cluster::ClusterPtr cluster, Route route, QObject* parent = nullptr);
    ~Tunnel() override;

    /// Starts the tunnel, or moves it to another port. 0 picks a free one. A taken port is tried again and again.
    Result<> listen(quint16 localPort);
    quint16 localPort() const { return m_listener.port(); }
    bool lacksLocalPort() const { return m_state == State::Failed && !m_listener.isListening(); }

    State state() const { return m_state; }
    /// Why it is not open, or why the latest connection failed.
    std::optional<Error> problem() const;
    /// Where it leads, or last led.
    const std::optional<ssh::Destination>& destination() const { return m_destination; }
    const ssh::Traffic& traffic() const { return *m_traffic; }

    const cluster::ClusterPtr& cluster() const { return m_cluster; }
    const QString& jobId() const { return m_route.job; }
    /// As the queue last showed it. Empty once its id has passed to a later job.
    std::optional<slurm::Job> job() const;
    /// Tells its job from others with that id. 0 until the job has been seen waiting or running.
    qint64 firstSubmitTime() const { return m_firstSubmitTime; }
    /// For a tunnel that comes back after a restart. 0 changes nothing.
    void restoreFirstSubmitTime(qint64 time) { m_firstSubmitTime = time != 0 ? time : m_firstSubmitTime; }

signals:
    /// Do not destroy the tunnel from a direct connection to this.
    void changed();

private:
    void accept(std::shared_ptr<ssh::LocalSocket> socket);
    Task<> carry(std::shared_ptr<ssh::LocalSocket> socket);
    void onLoginChanged();
    void doubt(const QDateTime& since);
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
    std::optional<Error> m_refusal; ///< Of the latest connection that failed.
    qint64 m_receivedAtRefusal = 0;

    std::optional<ssh::Destination> m_destination;
    QDateTime m_confirmedAt;  ///< Invalid while in doubt. By the wall clock, which goes on during a sleep.
    QDateTime m_doubtedSince; ///< A reading of the queue counts only if it is later.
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

/// `Refused` if the cluster's SSH server forbids forwarding. It connects to nothing.
Task<Result<>> checkForwardingAllowed(cluster::ClusterPtr cluster);

} // namespace outrigger::tunnels
