#pragma once

#include "cluster/cluster.h"
#include "health/ledger.h"

namespace outrigger::health {

/// The guard's files in one cluster's state folder: the guard itself, and the results that jobs leave.
class GuardFiles : public QObject
{
    Q_OBJECT

public:
    enum class Build { Later, Now };

    /// While it lives, jobs of the cluster can be guarded.
    explicit GuardFiles(cluster::Cluster& cluster);
    ~GuardFiles() override;

    QByteArray path() const;
    /// Sends the guard and builds its program on the login node. With `Now`, a build that fails is an error.
    Task<Result<>> install(Build build);
    /// Moves new results to the ledger. Jobs stop keeping off the nodes whose faults are cleared or overridden.
    Task<Result<>> collect(KnownFaults known, ssh::Command::Lane lane);
    /// Checks the GPUs of a running job from inside it. That leaves a result to collect.
    Task<Result<>> checkRunningJob(slurm::Job job);

private:
    Task<QByteArray> installForJob();
    QByteArray version() const;

    cluster::Cluster& m_cluster;
    CheckLedger m_ledger;
    QByteArray m_installed; ///< The version that the cluster was last seen to have.
};

} // namespace outrigger::health
