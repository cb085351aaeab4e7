#include "services/clusterservices.h"

#include "core/text.h"
#include "core/tr.h"
#include "projects/rerunning.h"
#include "script/overrides.h"

namespace outrigger::services {

ClusterServices::ClusterServices(cluster::ClusterPtr cluster, const cluster::ClusterList& list, QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
    , m_history(std::make_shared<history::JobHistory>(m_cluster))
    , m_diagnoses(m_history, list.folders().config)
    , m_failures(*m_history, m_diagnoses)
    , m_samplers(*m_cluster)
    , m_faults(*m_cluster)
    , m_nodes(m_cluster)
    , m_checks(m_cluster, m_faults)
    , m_environments(m_cluster)
    , m_environmentState(m_cluster, m_environments)
    , m_forwards(m_cluster)
    , m_notebooks(m_cluster)
    , m_hosts(m_cluster, {list.folders(), list.access().sshConfig})
    , m_runs(std::make_shared<projects::RunList>(m_cluster))
    , m_arguments(m_history)
{
    const auto hasOtherCode = [this](const slurm::Job& one, const slurm::Job& other) {
        const std::optional<projects::Run> before = m_runs->inFolder(one.workDir);
        const std::optional<projects::Run> after = m_runs->inFolder(other.workDir);
        return before && after && before->snapshot != after->snapshot;
    };
    const auto gpuActivity = [this](const slurm::Job& job) {
        const gpuuse::Sampler* sampler = m_samplers.find(job.id);
        const std::optional<gpuuse::Idleness> idle = sampler ? sampler->idleness() : std::nullopt;
        return diagnosis::GpuActivity{idle && idle->idleGpus == idle->gpus,
                                      sampler ? sampler->usage().utilisation() : std::nullopt};
    };
    m_diagnoses.setSources({hasOtherCode, gpuActivity});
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
    connect(&m_faults, &health::FaultWatch::guarded, this, [this](const QList<health::GuardResult>& stopped) {
        m_checks.resume();
        // A job that ends is announced anyway, and one notice stands for the tasks of an array.
        const auto moved = std::ranges::find(stopped, health::GuardResult::Action::Moved, &health::GuardResult::action);
        if (moved != stopped.end())
            emit alerted(Tr::tr("Job %1 on %2").arg(moved->job, m_cluster->name()), moved->inWords());
    });
    m_checks.resume();
    m_notebooks.load();
    m_forwards.load();
    connect(&m_hosts, &jobhosts::JobHosts::reminded, this, &ClusterServices::alerted);
    m_hosts.follow();
    m_environmentState.resume();
    m_failures.start();
    connect(m_runs.get(), &projects::RunList::environmentNeeded, this, [this] { m_environmentState.refreshChanges(); });
    m_runs->follow();
    connect(&m_metrics, &experiments::MetricsKeeper::startedOver, this, [this](const projects::Run& run) {
        emit alerted(
            Tr::tr("%1: %2").arg(run.title(), Tr::tr("Training seems to have started over")),
            Tr::tr("The program does not seem to resume from its checkpoint, so each stretch repeats the first."));
    });
    m_metrics.follow();
}

Task<Result<slurm::GroupId>> ClusterServices::resubmit(cluster::Submission submission)
{
    std::optional<projects::Run> earlier = m_runs->inFolder(submission.workDir);
    if (!earlier || projects::Run::idOf(submission.purpose) != earlier->id)
        co_return co_await m_cluster->submitter().submit(submission);

    projects::Call call{submission.script, submission.arguments, submission.options};
    slurm::Tasks tasks;
    if (const projects::Batch* batch = earlier->batchOf(submission.purpose.owner.section(u'/', 1));
        batch && !earlier->sweep.isEmpty()) {
        const QString indices = QString::fromLatin1(script::withOverrides(call.script, call.options).value("array"));
        for (const int index : slurm::tasksOf(u"1_[%1]"_s.arg(indices)))
            tasks.push_back(index + batch->offset);
        call.options.removeIf([](const QByteArray& option) { return option.startsWith("--array="); });
    }
    if (!tasks.empty() && earlier->pipeline.isEmpty()) {
        const Result<projects::MoreTasks> more = co_await projects::rerunTasks(m_runs, earlier->id, tasks, call);
        co_return more ? Result<slurm::GroupId>(more->jobs.first()) : more.error();
    }
    projects::RunRequest request = projects::requestToRepeat(*earlier, m_runs);
    request.scriptText = call.script;
    request.arguments = call.arguments;
    request.options = call.options;
    request.stopsAtLintErrors = false;
    request.ignoresAvoided = submission.ignoresAvoided;
    request.isGuarded = submission.isGuarded;
    auto starting = earlier->pipeline.isEmpty() ? projects::startRuns(m_runs, {request})
                                                : projects::resumePipeline(m_runs, earlier->id, {{}, call, false});
    const Result<QList<projects::StartedRun>> started = co_await starting;
    co_return started ? Result<slurm::GroupId>(started->first().jobs.first()) : started.error();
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
