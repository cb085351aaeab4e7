#include "diagnosis/failuremonitor.h"

namespace outrigger::diagnosis {
namespace {

constexpr qint64 secondsInDay = 24 * 3600;

/// Only recent jobs are examined.
constexpr qint64 recentFailureSeconds = 7 * secondsInDay;
/// The tasks of a large array take their turns over several rounds.
constexpr qsizetype mostPerRound = 20;

/// By this time a framework has usually logged which device it uses.
constexpr Seconds firstTailScan = 1min;
constexpr qint64 secondsBetweenTailScans = 300;

/// Nodes get repaired, so older failures say little about them.
constexpr qint64 blameSeconds = 30 * secondsInDay;

} // namespace

FailureMonitor::FailureMonitor(history::JobHistory& jobHistory, DiagnosisStore& diagnosisStore)
    : m_cluster(*jobHistory.cluster())
    , m_history(jobHistory)
    , m_diagnosisStore(diagnosisStore)
{
}

void FailureMonitor::start()
{
    m_recount.setSingleShot(true);
    m_recount.setInterval(300ms);
    m_recount.callOnTimeout(this, [this] { findSuspectNodes(); });
    connect(&m_diagnosisStore, &DiagnosisStore::examined, &m_recount, qOverload<>(&QTimer::start));
    connect(&m_history, &history::JobHistory::changed, &m_recount, qOverload<>(&QTimer::start));
    connect(&m_cluster.jobs(), &cluster::JobTracker::snapshotChanged, this, [this] { examineDueJobs(); });
    m_history.followEndings();
    m_history.load();
    m_diagnosisStore.load();
}

QMap<QString, QString> FailureMonitor::evidenceByNode() const
{
    QMap<QString, QString> evidence;
    for (const Suspects& suspects : m_suspects) {
        for (const QString& node : suspects.failuresByNode.keys())
            evidence[node] = (evidence.value(node) + u'\n' + suspects.describe()).trimmed();
    }
    return evidence;
}

Task<> FailureMonitor::examineDueJobs()
{
    if (!m_cluster.connection().isConnected() || std::exchange(m_isExamining, true))
        co_return;
    co_await guard(this, m_diagnosisStore.load());
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    const QList<slurm::Job> due = endedJobsDue(now) + runningJobsDue(now);
    for (const slurm::Job& job : due) {
        if (job.isActive())
            co_await guard(this, m_diagnosisStore.scanLogTails(job));
        else
            co_await guard(this, m_diagnosisStore.examineOnce(job));
    }
    m_isExamining = false;
}

QList<slurm::Job> FailureMonitor::endedJobsDue(qint64 now) const
{
    using slurm::Phase;
    const cluster::SnapshotPtr snapshot = m_cluster.jobs().snapshot();
    QList<slurm::Job> due;
    for (const bool wantsFailures : {true, false}) {
        for (auto group = snapshot->mine.crbegin(); group != snapshot->mine.crend(); ++group) {
            for (const slurm::Job& job : group->members) {
                const qint64 age = now - job.endTime.value_or(job.seenAt);
                const bool mayHaveFailed = job.phase() == Phase::Failed || job.phase() == Phase::Unknown;
                const bool isDue = wantsFailures ? mayHaveFailed && age < recentFailureSeconds
                                                 : job.phase() == Phase::Done && age < secondsInDay;
                if (isDue && !m_diagnosisStore.reports().find(job))
                    due.append(job);
                if (due.size() == mostPerRound)
                    return due;
            }
        }
    }
    return due;
}

QList<slurm::Job> FailureMonitor::runningJobsDue(qint64 now)
{
    const cluster::SnapshotPtr snapshot = m_cluster.jobs().snapshot();
    QHash<QString, qint64> scannedAt;
    QList<slurm::Job> due;
    for (const cluster::JobGroup& group : snapshot->mine) {
        for (const slurm::Job& job : group.members) {
            if (job.phase() != slurm::Phase::Running || !job.isBatch || job.timeUsed < firstTailScan)
                continue;
            scannedAt[job.id] = m_tailsScannedAt.value(job.id);
            if (now - scannedAt[job.id] >= secondsBetweenTailScans)
                due.append(job);
        }
    }
    std::ranges::stable_sort(due, {}, [&](const slurm::Job& job) { return scannedAt.value(job.id); });
    due.resize(std::min(due.size(), mostPerRound));
    for (const slurm::Job& job : std::as_const(due))
        scannedAt[job.id] = now;
    m_tailsScannedAt = scannedAt;
    return due;
}

Task<> FailureMonitor::findSuspectNodes()
{
    const auto count = [historySnapshot = m_history.historySnapshot(), reports = m_diagnosisStore.reports()] {
        history::Records records = historySnapshot.records();
        const qint64 since = QDateTime::currentSecsSinceEpoch() - blameSeconds;
        records.removeIf([since](const history::Record& record) { return record.date() < since; });
        return reports.suspects(records);
    };
    const QList<Suspects> found = co_await guard(this, inBackground(count));
    if (std::exchange(m_suspects, found) != found)
        emit suspectsChanged();
}

} // namespace outrigger::diagnosis
