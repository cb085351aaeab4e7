#pragma once

#include "health/guardfiles.h"

#include <QDeadlineTimer>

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
    /// Collects the checks that have ended unseen and the guard's results, if it is connected, and then loads. It
    /// submits nothing.
    Task<Result<>> refresh() { return collect(ssh::Command::Lane::Quick); }
    /// Refreshes, and asks Slurm which GPUs the user's running jobs hold on the faulty nodes.
    Task<Result<>> refreshWithJobs();
    /// From now on does that with each reading of the queue, as far as the limit on queries allows.
    void follow();

    /// Checks the GPUs of a running job from inside it, and loads the result.
    Task<Result<>> checkRunningJob(slurm::Job job);

    GuardFiles& guardFiles() { return m_guardFiles; }
    const KnownFaults& known() const { return m_faults; }

signals:
    void changed();
    /// Since this was made, a check has proved a fault that now keeps jobs off its node.
    void found(const outrigger::health::GpuFault& fault);
    /// Since this was made, the guard has left results. `stopped` are those that kept a script from starting.
    void guarded(const QList<outrigger::health::GuardResult>& stopped);

private:
    /// Without a lane, the guard's results are left out.
    Task<Result<>> collect(std::optional<ssh::Command::Lane> lane);
    bool mayHaveGuardResults();
    Task<> keepUp();
    std::optional<cluster::JobGroup> groupWorthAsking() const;
    Task<Result<>> askForGpus(cluster::JobGroup group);

    cluster::Cluster& m_cluster;
    CheckLedger m_ledger;
    GuardFiles m_guardFiles;
    KnownFaults m_faults;
    AsyncMutex m_loading;
    size_t m_queueDigest = 0;
    QDeadlineTimer m_guardResultsDue;
    qint64 m_madeAt = QDateTime::currentSecsSinceEpoch();
    bool m_isAsking = false;
    bool m_isRefreshing = false;
};

} // namespace outrigger::health
