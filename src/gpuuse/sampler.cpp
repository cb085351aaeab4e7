#include "gpuuse/sampler.h"

#include "core/hostlist.h"
#include "core/text.h"
#include "slurm/errors.h"
#include "slurm/steps.h"

namespace outrigger::gpuuse {
namespace {

/// Each sampler takes a channel of the login, and sshd allows ten by default.
constexpr int mostSamplersRunning = 4;
constexpr auto longestSilence = Seconds(qint64(Usage::longestGap));
constexpr auto saveEvery = 15s;
constexpr auto patienceForChannel = 3s;

double presentTime()
{
    return double(QDateTime::currentMSecsSinceEpoch()) / 1000;
}

} // namespace

Sampler::Sampler(cluster::Cluster& cluster, QString jobId, Timing timing, QObject* parent)
    : QObject(parent)
    , m_cluster(cluster)
    , m_jobId(std::move(jobId))
    , m_timing(timing)
{
    m_silenceCheck.setInterval(5s);
    m_silenceCheck.callOnTimeout(this, &Sampler::noticeSilence);
}

Sampler::~Sampler()
{
    m_stop.request_stop();
}

void Sampler::start()
{
    if (m_state != State::Stopped)
        return;
    const auto isRunning = [](const Sampler* other) { return other->state() != State::Stopped; };
    if (std::ranges::count_if(parent()->findChildren<Sampler*>(), isRunning) >= mostSamplersRunning) {
        finish(Error(Error::Kind::Refused,
                     tr("%1 jobs on %2 are being sampled already.").arg(mostSamplersRunning).arg(m_cluster.name()),
                     tr("Stop one of them first.")));
        return;
    }
    m_stop = {};
    m_problem.reset();
    m_nodes.clear();
    m_state = State::Starting;
    emit changed();
    run(m_stop.get_token());
}

bool Sampler::isOfEarlierJob() const
{
    const slurm::Job* listed = m_cluster.jobs().snapshot()->find(m_jobId);
    return listed && !m_job.id.isEmpty() && listed->identity() != m_job.identity();
}

void Sampler::stop()
{
    if (m_state != State::Stopped)
        finish({});
}

Task<> Sampler::run(std::stop_token stopped)
{
    const cluster::SnapshotPtr queue = m_cluster.jobs().snapshot();
    const slurm::Job* listed = queue->find(m_jobId);
    const slurm::Job job = listed ? *listed : slurm::Job();
    m_job = job;
    const Result<QList<Grant>> grants = co_await guard(this, findGpus(job));
    if (stopped.stop_requested())
        co_return;
    if (!grants) {
        finish(grants.error());
        co_return;
    }
    const ssh::Command step = prepareStep(job, *grants, stopped);
    const Result<Output> output = co_await guard(this, m_cluster.connection().run(step));
    if (!stopped.stop_requested())
        finish(explainEnd(output));
}

Task<Result<QList<Grant>>> Sampler::findGpus(slurm::Job job)
{
    if (!m_earlier) {
        const auto stored = co_await guard(this, loadSummary(m_cluster.store(), m_cluster.id(), job));
        if (!stored)
            co_return stored.error();
        m_earlier = m_earlier.value_or(stored->value_or(Summary()));
    }

    if (!slurm::stepsCanShareGpus(m_cluster.connection().facts().slurmVersion.valueOr({})))
        co_return Error(Error::Kind::Refused, tr("Sampling needs Slurm 22.05 or later."),
                        tr("In this cluster's version, the sampling step could hold up the job's own steps. "
                           "Run nvidia-smi or rocm-smi in the background of the job's script instead."));

    if (job.state != "RUNNING")
        co_return Error(Error::Kind::Refused, tr("The job is not running."));
    const QByteArrayList words =
        slurm::onCluster(job.key.group.cluster, {"scontrol", "--details", "show", "job", slurm::addressOf(m_jobId)});
    const Result<QByteArray> description = co_await guard(this, m_cluster.connection().slurm(words));
    if (!description)
        co_return description.error();
    const QList<Grant> grants = readGrants(*description, job);
    if (grants.isEmpty())
        co_return Error(Error::Kind::NotFound, tr("Slurm lists no GPU for this job."),
                        tr("It has just ended, or it did not ask for one with --gres or --gpus."));
    co_return grants;
}

ssh::Command Sampler::prepareStep(const slurm::Job& job, QList<Grant> grants, const std::stop_token& stopped)
{
    m_gpusHeld = 0;
    for (const Grant& grant : std::as_const(grants))
        m_gpusHeld += grant.count;
    grants = grants.mid(0, mostNodes);
    for (const Grant& grant : std::as_const(grants))
        m_nodes.insert(grant.node, {grant, QDeadlineTimer(longestSilence)});
    m_reader = SampleReader(m_nodes.keys());
    m_command = stepCommand(job, m_nodes.keys(), m_cluster.connection().facts().slurmVersion.valueOr({}));
    m_silenceCheck.start();

    const QByteArray seconds = QByteArray::number(std::chrono::duration<double>(m_timing.interval).count());
    auto step =
        ssh::Command::script("gpuuse/step.sh", QByteArrayList{seconds, resource("remote/gpuuse/node.sh"), m_command},
                             ssh::Command::Lane::Own);
    step.deadline.reset();
    step.stop = stopped;
    // A stop is requested before this object is destroyed.
    step.onOutput = [this, stopped](const QByteArray& bytes) {
        for (const NodeSample& report : stopped.stop_requested() ? QList<NodeSample>() : m_reader.add(bytes)) {
            if (!stopped.stop_requested())
                take(report);
        }
    };
    return step;
}

Task<> Sampler::giveWayIfOnlyChannel(std::stop_token stopped)
{
    std::stop_source patience;
    QTimer::singleShot(patienceForChannel, this, [patience]() mutable { patience.request_stop(); });
    auto nothing = ssh::Command::program({":"}, ssh::Command::Lane::Own);
    nothing.stop = patience.get_token();
    const Result<Output> output = co_await guard(this, m_cluster.connection().run(nothing));
    if (!output && output.error().kind == Error::Kind::Refused && !stopped.stop_requested())
        finish(Error(Error::Kind::Refused, tr("Sampling would hold up everything else on %1.").arg(m_cluster.name()),
                     tr("Its SSH server allows no further session on this login. Close a terminal if one is open.")));
}

void Sampler::take(const NodeSample& report)
{
    Node& node = m_nodes[report.node];
    const Result<QList<Reading>> gpus = report.gpus ? ownGpus(*report.gpus, node.grant) : report.gpus;
    m_usage.add(report.node, presentTime(), gpus.valueOr({}));
    m_isReplayed = m_isReplayed || report.isReplayed;
    // A node without a tool says so once.
    node.due = report.tool.isEmpty() ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(longestSilence);
    node.problem = gpus ? std::nullopt : std::optional(gpus.error());
    if (gpus)
        m_tool = report.tool;
    if (gpus && m_nextSave.hasExpired())
        save();
    if (std::exchange(m_state, State::Sampling) == State::Starting)
        giveWayIfOnlyChannel(m_stop.get_token());

    const std::optional<Idleness> idle = idleness();
    const bool wasIdle = std::exchange(m_wasIdle, idle.has_value());
    emit changed();
    if (idle && !wasIdle)
        emit wentIdle(*idle);
}

void Sampler::noticeSilence()
{
    bool isAnySilent = false;
    for (Node& node : m_nodes) {
        if (!node.due.hasExpired())
            continue;
        isAnySilent = true;
        m_usage.add(node.grant.node, presentTime(), {});
        node.problem = Error(Error::Kind::TimedOut, tr("No readings are arriving."),
                             tr("The node may be stuck, or Slurm has not started the sampling step."),
                             QString::fromUtf8(m_reader.remarks()).trimmed());
    }
    if (isAnySilent)
        emit changed();
}

std::optional<Error> Sampler::explainEnd(const Result<Output>& output) const
{
    if (!output && output.error().kind == Error::Kind::Disconnected)
        return Error(Error::Kind::Disconnected, tr("Sampling ended with the connection."),
                     tr("Start it again once %1 is connected.").arg(m_cluster.name()));
    if (!output)
        return output.error();
    if (m_state == State::Starting)
        return slurm::explainFailure("srun", {output->exitCode, m_reader.remarks(), output->err});
    // Exit code 0 means that the nodes stopped by themselves. Otherwise Slurm ended the step, as it does at the job's
    // end.
    return output->exitCode == 0 ? nodeProblem() : std::nullopt;
}

std::optional<Error> Sampler::nodeProblem() const
{
    std::optional<Error> first;
    QStringList nodes;
    for (const Node& node : m_nodes) {
        if (!first)
            first = node.problem;
        if (node.problem && node.problem->cause == first->cause)
            nodes.append(node.grant.node);
    }
    if (first)
        first->cause = tr("%1: %2").arg(compressHostList(nodes), first->cause);
    return first;
}

std::optional<Error> Sampler::problem() const
{
    return m_state == State::Stopped ? m_problem : nodeProblem();
}

Summary Sampler::summary() const
{
    Summary present = m_usage.summary();
    present.isReplayed = m_isReplayed;
    return combined(m_earlier.value_or(Summary()), present);
}

void Sampler::finish(std::optional<Error> problem)
{
    m_stop.request_stop();
    m_silenceCheck.stop();
    m_usage.pause();
    m_wasIdle = false;
    m_problem = std::move(problem);
    if (std::exchange(m_state, State::Stopped) == State::Sampling && !m_usage.tracks().isEmpty())
        save();
    emit changed();
}

Task<> Sampler::save()
{
    m_nextSave.setRemainingTime(saveEvery);
    const Summary present = summary();
    const Result<> saved = co_await guard(this, saveSummary(m_cluster.store(), m_cluster.id(), m_job, present));
    if (!saved)
        emit saveFailed(saved.error());
}

} // namespace outrigger::gpuuse
