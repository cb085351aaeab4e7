#pragma once

#include "health/faults.h"
#include "health/plan.h"
#include "health/probereport.h"
#include "slurm/job.h"
#include "store/store.h"

namespace outrigger::health {

/// One node's check. Those that the user asks for together form a series.
struct NodeCheck
{
    enum class State { Open, Done, Cancelled };

    bool isOpen() const { return state == State::Open; }
    /// Names its files on the cluster.
    QByteArray tag() const { return series.toLatin1() + '-' + QByteArray::number(id); }
    slurm::Purpose purpose() const { return {slurm::Purpose::Kind::GpuCheck, QString::fromLatin1(tag())}; }
    /// Its result may have been read much later.
    qint64 ranAt() const { return report.startTime.value_or(changedAt); }

    qint64 id = 0;
    QString series;
    State state = State::Open;
    bool isSent = false;         ///< It has a submission, whose outcome may be unknown.
    qint64 changedAt = 0;        ///< Seconds since 1970.
    std::optional<qint64> jobId; ///< Only for showing. The job is found by `purpose()`, since ids are reused.
    CheckJob job;
    ProbeReport report;
    QString messages; ///< The end of the job's standard error.
    QString problem;  ///< Why there is no verdict.
};

/// The latest answer about each part of a node. A run that cannot tell leaves the earlier answer standing.
struct NodeHealth
{
    struct Answer
    {
        Verdict verdict = Verdict::Incomplete;
        std::optional<int> place;
        bool isEmulated = false;
        qint64 checkedAt = 0;
        qint64 check = 0;
    };

    /// The worst that stands. Without a finding, that of the latest run.
    Verdict verdict() const;
    int gpusChecked() const;
    bool isEmulated() const;
    /// True if the findings concern only the user's environment.
    bool blamesOnlyEnvironment() const;

    QMap<QString, Answer> answers; ///< By subject.
};

using HealthByNode = QHash<QString, NodeHealth>;

/// One cluster's series and their results in the store. Several copies of the app may work on them at once.
class CheckLedger
{
public:
    /// A brief check has no script, and of its report only the verdict.
    enum class Depth { Brief, Whole };
    /// Whether whoever reads a result also shows it to the user.
    enum class Shown { No, Yes };
    enum class Which { Unsent, All };

    /// A series that has not got to a node by then leaves it out.
    static constexpr Seconds seriesLife{24 * 3600};
    static constexpr int checksKeptPerNode = 20;

    CheckLedger(store::Store& store, qint64 cluster);

    Task<Result<>> add(const QString& series, const CheckPlan& plan) const;
    /// The next check to submit, unless enough are queued. An empty name stands for any series.
    Task<Result<std::optional<NodeCheck>>> nextToSend(const QString& series) const;
    /// Records the result, and with it the node's health and faults.
    Task<Result<>> finish(const NodeCheck& check, const QByteArray& records, Shown shown = Shown::Yes) const;
    /// The series with results that were never shown, which from now on count as shown.
    /// An empty name stands for all series.
    Task<Result<QStringList>> takeUnshown(const QString& series) const;
    /// Cancels open checks. An empty name stands for all series.
    Task<Result<>> cancel(const QString& series, Which which, const QString& reason) const;

    /// All checks of the series that are under way, in brief.
    Task<Result<QList<NodeCheck>>> ofOpenSeries() const;
    /// Those that are sent and have no result yet, in brief.
    Task<Result<QList<NodeCheck>>> inFlight() const;
    /// The tags among these whose checks are done or cancelled.
    Task<Result<QByteArrayList>> closedAmong(const QByteArrayList& tags) const;
    Task<Result<QList<NodeCheck>>> ofSeries(const QString& series, Depth depth = Depth::Whole) const;
    /// Newest first.
    Task<Result<QList<NodeCheck>>> history(const QString& node) const;
    /// What is known of these nodes. An empty list stands for all nodes.
    Task<Result<HealthByNode>> health(const QStringList& nodes = {}) const;

    /// It first takes in the results that an earlier version stored.
    Task<Result<KnownFaults>> faults(const KnownFaults& earlier = {}) const;
    /// Takes the output of guardresults.sh, and records each node's part as a check.
    Task<Result<>> addGuardResults(const QByteArray& files) const;
    Task<Result<>> noteHeldGpus(const QHash<QString, HeldGpus>& byJob) const;

private:
    store::Store& m_store;
    qint64 m_cluster;
};

} // namespace outrigger::health
