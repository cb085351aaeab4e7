#pragma once

#include "cluster/clusterlist.h"
#include "diagnosis/failuremonitor.h"
#include "environment/environmentstate.h"
#include "experiments/metricskeeper.h"
#include "gpuuse/samplers.h"
#include "health/checkrunner.h"
#include "health/faultwatch.h"
#include "health/nodereader.h"
#include "history/jobarguments.h"
#include "jobhosts/jobhosts.h"
#include "notebooks/notebooklist.h"
#include "projects/runlist.h"
#include "tunnels/forwardlist.h"

namespace outrigger::services {

/// Owns everything that works on one cluster, for the window and the command line alike. Making it starts nothing.
class ClusterServices : public QObject
{
    Q_OBJECT

public:
    ClusterServices(cluster::ClusterPtr cluster, const cluster::ClusterList& list, QObject* parent = nullptr);

    /// For a command: logs in, and settles the submissions that an earlier process left open.
    Task<Result<>> logIn();
    /// For the window: keeps the cluster connected and its queue fresh from now on.
    void watch();
    /// For the window, once it is shown: takes up the checks, notebooks, ports and changes that are under way, and
    /// examines failures unasked.
    void resumeWork();

    const cluster::ClusterPtr& cluster() const { return m_cluster; }
    const history::JobHistoryPtr& history() const { return m_history; }
    diagnosis::DiagnosisStore& diagnoses() { return m_diagnoses; }
    diagnosis::FailureMonitor& failures() { return m_failures; }
    gpuuse::Samplers& samplers() { return m_samplers; }
    health::FaultWatch& faults() { return m_faults; }
    health::NodeWatcher& nodes() { return m_nodes; }
    health::CheckRunner& checks() { return m_checks; }
    cluster::EnvironmentList& environments() { return m_environments; }
    environment::EnvironmentState& environmentState() { return m_environmentState; }
    tunnels::ForwardList& forwards() { return m_forwards; }
    notebooks::NotebookList& notebooks() { return m_notebooks; }
    jobhosts::JobHosts& hosts() { return m_hosts; }
    const projects::RunListPtr& runs() const { return m_runs; }
    experiments::MetricsKeeper& metrics() { return m_metrics; }
    history::JobArguments& arguments() { return m_arguments; }

    /// Submits a job again. One that was a run becomes a new run of the same code, and leaves the old folder alone.
    /// A sweep's tasks stay part of it, and a pipeline goes on from the job's step.
    Task<Result<slurm::GroupId>> resubmit(cluster::Submission submission);

signals:
    /// A diagnosis, a job's usage or arguments, or a GPU fault has become known.
    void jobNotesChanged();
    /// A running job has begun to go wrong, or its GPUs have gone idle.
    void alerted(const QString& title, const QString& text);
    void storeFailed(const outrigger::Error& error);

private:
    void alertToFinding(const slurm::Job& job, const diagnosis::JobFinding& finding);
    void alertToIdleGpus(const QString& id, const gpuuse::Idleness& idleness);

    // Each may refer to those above it.
    cluster::ClusterPtr m_cluster;
    history::JobHistoryPtr m_history;
    diagnosis::DiagnosisStore m_diagnoses;
    diagnosis::FailureMonitor m_failures;
    gpuuse::Samplers m_samplers;
    health::FaultWatch m_faults;
    health::NodeWatcher m_nodes;
    health::CheckRunner m_checks;
    cluster::EnvironmentList m_environments;
    environment::EnvironmentState m_environmentState;
    tunnels::ForwardList m_forwards;
    notebooks::NotebookList m_notebooks;
    jobhosts::JobHosts m_hosts;
    projects::RunListPtr m_runs;
    experiments::MetricsKeeper m_metrics{m_runs};
    history::JobArguments m_arguments;
};

} // namespace outrigger::services
