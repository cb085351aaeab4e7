#include "health/faultwatch.h"

#include "health/resultfiles.h"

namespace outrigger::health {
namespace {

/// Each group costs one query. Any further groups are asked about the next time.
constexpr int mostGroupsAskedAtOnce = 20;

QList<GuardResult> newlyStopped(const KnownFaults& before, const KnownFaults& now, qint64 since)
{
    QList<GuardResult> stopped;
    for (const QList<GuardResult>& results : now.guardedByJob) {
        for (const GuardResult& result : results) {
            if (result.keptScriptFromStarting() && result.time >= since
                && !before.guardedByJob.value(result.job).contains(result))
                stopped.append(result);
        }
    }
    return stopped;
}

} // namespace

FaultWatch::FaultWatch(cluster::Cluster& cluster)
    : m_cluster(cluster)
    , m_ledger(cluster.store(), cluster.id())
    , m_guardFiles(cluster)
{
    cluster.avoided().setFaultFinder([this] { return refresh(); });
}

FaultWatch::~FaultWatch()
{
    m_cluster.avoided().setFaultFinder({});
}

Task<Result<>> FaultWatch::load()
{
    const AsyncMutex::Turn turn = co_await guard(this, m_loading.enter());
    const Result<KnownFaults> faults = co_await guard(this, m_ledger.faults(m_faults));
    if (!faults)
        co_return faults.error();
    const KnownFaults before = std::exchange(m_faults, *faults);
    if (before != *faults)
        emit changed();
    for (const GpuFault& fault : faults->all) {
        if (!fault.clearedAt && !fault.isOverridden && fault.notedAt >= m_madeAt && !before.all.contains(fault))
            emit found(fault);
    }
    if (before.lastGuardResult != faults->lastGuardResult)
        emit guarded(newlyStopped(before, *faults, m_madeAt));
    co_return co_await guard(this, m_cluster.avoided().load());
}

Task<Result<>> FaultWatch::collect(std::optional<ssh::Command::Lane> lane)
{
    if (lane && m_cluster.connection().isConnected()) {
        const Result<> known = co_await load();
        if (!known)
            co_return known;
        // Jobs must not be held up by this, and what is missed now is read the next time.
        std::ignore = co_await guard(this, m_guardFiles.collect(m_faults, *lane));
    }
    Result<> collected = success();
    if (m_cluster.connection().isConnected()) {
        const Result<QList<NodeCheck>> checks = co_await guard(this, m_ledger.inFlight());
        if (!checks)
            co_return checks.error();
        collected =
            co_await guard(this, collectResults(&m_cluster.connection(), m_ledger, *checks, CheckLedger::Shown::No));
    }
    const Result<> loaded = co_await load();
    co_return collected ? loaded : collected;
}

Task<Result<>> FaultWatch::refreshWithJobs()
{
    Result<> done = co_await refresh();
    for (int asked = 0; done && asked < mostGroupsAskedAtOnce && m_cluster.connection().isConnected(); ++asked) {
        const std::optional<cluster::JobGroup> group = groupWorthAsking();
        if (!group)
            break;
        done = co_await askForGpus(*group);
    }
    co_return done;
}

Task<Result<>> FaultWatch::checkRunningJob(slurm::Job job)
{
    const Result<> checked = co_await guard(this, m_guardFiles.checkRunningJob(job));
    if (!checked)
        co_return checked;
    co_return co_await refresh();
}

/// The guard leaves a result in a job's first minutes, so a queue in which nothing changes needs no look.
bool FaultWatch::mayHaveGuardResults()
{
    size_t digest = size_t(std::ranges::count(m_faults.all, true, &GpuFault::isOverridden)) + 1;
    for (const cluster::JobGroup& group : m_cluster.jobs().snapshot()->mine) {
        for (const slurm::Job& job : group.members) {
            if (job.gpus != 0 && !job.isGpuCheck())
                digest += qHashMulti(0, job.id, int(job.phase()), job.restarts);
        }
    }
    if (std::exchange(m_queueDigest, digest) != digest)
        m_guardResultsDue.setRemainingTime(150s);
    return !m_guardResultsDue.hasExpired();
}

void FaultWatch::follow()
{
    connect(&m_cluster.jobs(), &cluster::JobTracker::snapshotChanged, this, &FaultWatch::keepUp);
}

/// What fails here is tried again with the next reading of the queue.
Task<> FaultWatch::keepUp()
{
    if (std::exchange(m_isRefreshing, true))
        co_return;
    const auto lane = mayHaveGuardResults() ? std::optional(ssh::Command::Lane::Slow) : std::nullopt;
    std::ignore = co_await collect(lane);
    m_isRefreshing = false;
    if (std::exchange(m_isAsking, true))
        co_return;
    Result<> asked = success();
    while (asked && m_cluster.connection().isConnected() && m_cluster.jobs().snapshot()->updatedAt.isValid()) {
        const std::optional<cluster::JobGroup> group = groupWorthAsking();
        if (!group)
            break;
        if (m_cluster.paneBudget().take())
            asked = co_await askForGpus(*group);
        else
            co_await guard(this, delay(m_cluster.paneBudget().timeToNext()));
    }
    m_isAsking = false;
}

std::optional<cluster::JobGroup> FaultWatch::groupWorthAsking() const
{
    const cluster::SnapshotPtr queue = m_cluster.jobs().snapshot();
    for (const cluster::JobGroup& group : queue->mine) {
        if (group.count(slurm::Phase::Running) > 0 && std::ranges::any_of(group.members, [this](const slurm::Job& job) {
                return m_faults.isWorthAsking(job);
            }))
            return group;
    }
    return std::nullopt;
}

Task<Result<>> FaultWatch::askForGpus(cluster::JobGroup group)
{
    const QByteArrayList command = slurm::onCluster(
        group.id.cluster, {"scontrol", "--details", "show", "job", QByteArray::number(group.id.number)});
    const Result<QByteArray> output = co_await guard(this, m_cluster.connection().slurm(command));
    if (!output && output.error().kind != Error::Kind::Refused)
        co_return output.error();
    const auto parse = [text = output.valueOr({})] { return slurm::parseJobDetails(text); };
    const QHash<qint64, slurm::JobDetails> named = co_await guard(this, inBackground(parse));

    // An answer that names no GPUs is stored too, so that Slurm is asked only once.
    QHash<QString, HeldGpus> byJob;
    for (const slurm::Job& job : std::as_const(group.members)) {
        if (!m_faults.isWorthAsking(job))
            continue;
        const HeldGpus held = HeldGpus::from(named.value(job.rawId));
        byJob.insert(job.id, held.startTime == job.startTime ? held : HeldGpus{*job.startTime});
    }
    const Result<> saved = co_await guard(this, m_ledger.noteHeldGpus(byJob));
    if (!saved)
        co_return saved;
    co_return co_await load();
}

} // namespace outrigger::health
