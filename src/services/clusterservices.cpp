#include "services/clusterservices.h"

#include "core/text.h"
#include "core/tr.h"
#include "projects/starting.h"

namespace outrigger::services {

ClusterServices::ClusterServices(cluster::ClusterPtr cluster, const QString& configFolder, QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
    , m_history(std::make_shared<history::JobHistory>(m_cluster))
    , m_diagnoses(m_history, configFolder)
    , m_failures(*m_history, m_diagnoses)
    , m_samplers(*m_cluster)
    , m_faults(*m_cluster)
    , m_nodes(m_cluster)
    , m_checks(m_cluster, m_faults)
    , m_environments(m_cluster)
    , m_environmentState(m_cluster, m_environments)
    , m_forwards(m_cluster)
    , m_notebooks(m_cluster)
    , m_runs(std::make_shared<projects::RunList>(m_cluster))
    , m_arguments(m_history)
{
    connect(&m_arguments, &history::JobArguments::changed, this, &ClusterServices::jobNotesChanged);
    connect(m_history.get(), &history::JobHistory::changed, this, &ClusterServices::jobNotesChanged);
    connect(&m_diagnoses, &diagnosis::DiagnosisStore::examined, this, &ClusterServices::jobNotesChanged);
    connect(&m_faults, &health::FaultWatch::changed, this, &ClusterServices::jobNotesChanged);
    connect(&m_diagnoses, &diagnosis::DiagnosisStore::warned, this, &ClusterServices::alertToFinding);
    connect(&m_samplers, &gpuuse::Samplers::wentIdle, this, &ClusterServices::alertToIdleGpus);
    connect(&m_cluster->jobs(), &cluster::JobTracker::storeFailed, this, &ClusterServices::storeFailed);
    connect(&m_samplers, &gpuuse::Samplers::saveFailed, this, &ClusterServices::storeFailed);
    connect(&m_forwards, &tunnels::ForwardList::storeFailed, this, &ClusterServices::storeFailed);
    connect(&m_notebooks, &notebooks::NotebookList::storeFailed, this, &ClusterServices::storeFailed);
}

Task<Result<>> ClusterServices::logIn()
{
    const Result<> loggedIn =
        co_await guard(this, m_cluster->connection().logIn(cluster::Connection::Prompts::Allowed));
    if (!loggedIn)
        co_return loggedIn;
    m_cluster->connection().setReconnects(true);
    co_await guard(this, m_cluster->submitter().recover());
    co_return success();
}

void ClusterServices::watch()
{
    m_faults.follow();
    m_arguments.follow();
    m_cluster->watch();
    if (!m_cluster->connection().isConnected())
        m_cluster->connection().logIn(cluster::Connection::Prompts::Never);
}

void ClusterServices::resumeWork()
{
    // A check from the command line may have found the fault.
    connect(&m_faults, &health::FaultWatch::found, &m_checks, [this] { m_checks.resume(); });
    m_checks.resume();
    m_notebooks.load();
    m_forwards.load();
    m_environmentState.resume();
    m_failures.start();
    connect(m_runs.get(), &projects::RunList::environmentNeeded, this, [this] { m_environmentState.refreshChanges(); });
    m_runs->follow();
}

Task<Result<slurm::GroupId>> ClusterServices::resubmit(cluster::Submission submission)
{
    const std::optional<projects::Run> earlier = m_runs->inFolder(submission.workDir);
    if (!earlier || submission.purpose != earlier->purpose())
        co_return co_await m_cluster->submitter().submit(submission);
    submission.options.removeAll("--chdir=" + earlier->folder);
    const projects::RunRequest request{.projectFolder = earlier->localFolder,
                                       .scriptText = submission.script,
                                       .arguments = submission.arguments,
                                       .options = submission.options,
                                       .stopsAtLintErrors = false,
                                       .ignoresAvoided = submission.ignoresAvoided};
    const Result<projects::StartedRun> started = co_await projects::repeatRun(m_runs, m_runs, earlier->id, request);
    if (!started)
        co_return started.error();
    co_return started->run.job.value();
}

void ClusterServices::alertToFinding(const slurm::Job& job, const diagnosis::JobFinding& finding)
{
    emit alerted(Tr::tr("%1: %2").arg(displayText(job.name), finding.title),
                 Tr::tr("Job %1 on %2 is still running.").arg(job.id, m_cluster->name()));
}

void ClusterServices::alertToIdleGpus(const QString& id, const gpuuse::Idleness& idleness)
{
    const cluster::SnapshotPtr queue = m_cluster->jobs().snapshot();
    const slurm::Job* job = queue->find(id);
    if (!job)
        return;
    QString where = Tr::tr("Job %1 on %2").arg(id, m_cluster->name());
    if (m_samplers.forJob(id).summary().isReplayed)
        where = Tr::tr("%1 (replayed)").arg(where);
    emit alerted(Tr::tr("%1 has idle GPUs").arg(displayText(job->name)), where + u'\n' + idleness.inWords());
}

} // namespace outrigger::services
