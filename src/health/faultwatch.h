#pragma once

#include "cluster/cluster.h"
#include "health/ledger.h"

namespace outrigger::health {

/// Keeps up with one cluster's faulty GPUs, and with which jobs hold them.
class FaultWatch : public QObject
{
    Q_OBJECT

public:
    /// While it lives, it is refreshed before each submission.
    explicit FaultWatch(cluster::Cluster& cluster);
    ~FaultWatch() override;

    /// Reads the store, and with it the avoided nodes. Needs no connection.
    Task<Result<>> load();
    /// Collects the checks that have ended unseen, if it is connected, and then loads. It submits nothing.
    Task<Result<>> refresh();
    /// Refreshes, and asks Slurm which GPUs the user's running jobs hold on the faulty nodes.
    Task<Result<>> refreshWithJobs();
    /// From now on does that with each reading of the queue, as far as the limit on queries allows.
    void follow();

    const KnownFaults& known() const { return m_faults; }

signals:
    void changed();
    /// Since this was made, a check has proved a fault that now keeps jobs off its node.
    void found(const outrigger::health::GpuFault& fault);

private:
    Task<> keepUp();
    std::optional<cluster::JobGroup> groupWorthAsking() const;
    Task<Result<>> askForGpus(cluster::JobGroup group);

    cluster::Cluster& m_cluster;
    CheckLedger m_ledger;
    KnownFaults m_faults;
    qint64 m_madeAt = QDateTime::currentSecsSinceEpoch();
    bool m_isAsking = false;
    bool m_isRefreshing = false;
};

} // namespace outrigger::health
