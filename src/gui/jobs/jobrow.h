#pragma once

#include "cluster/jobtracker.h"
#include "gui/theme.h"
#include "health/faults.h"
#include "history/jobarguments.h"

namespace outrigger::gui {

/// The settings store columns by number, so new ones must go at the end.
enum class JobColumn {
    State,
    Name,
    Cluster,
    Id,
    User,
    Partition,
    Account,
    Qos,
    Gpus,
    Nodes,
    Cpus,
    Submitted,
    Time,
    Details,
    Arguments
};
inline constexpr int jobColumnCount = int(JobColumn::Arguments) + 1;

QString titleOf(JobColumn column);

/// One cluster's jobs, safe to read on any thread.
struct JobSource
{
    qint64 clusterId = 0;
    QString clusterName;
    cluster::SnapshotPtr queue;
    bool isStale = false;
    /// Returns extra information on a job, such as the cause of its failure. Empty if there is none.
    std::function<QString(const slurm::Job&)> noteOn;
    health::KnownFaults faults;
    history::JobArguments::Lookup argumentsOf;
};

/// A line of the Jobs table, in the user's words: a whole group, or one of its members.
struct JobRow
{
    /// True for an array or heterogeneous job as a whole.
    bool isFolded() const { return !member && group->hasParts(); }
    const slurm::Job& job() const { return member ? *member : group->lead(); }
    /// Returns the id that makes an action apply to the whole row.
    QString id() const { return member ? member->id : group->id.text(); }
    bool isMine() const { return cluster::findGroup(source->queue->mine, group->id) == group; }
    /// Returns true if the row may be out of date.
    bool isStale() const { return source->isStale && job().isActive(); }

    QString text(JobColumn column) const;
    /// The tooltip includes Slurm's own term for a state or reason.
    QString toolTip(JobColumn column) const;
    Tone tone() const;
    QString symbol() const;
    /// Returns the share of the time limit that is used, or of an array's tasks that have ended.
    std::optional<double> progress() const;
    std::optional<Seconds> timeUsed() const;
    QString waitingReason() const;
    /// Empty if they are not known.
    std::optional<QString> arguments() const;
    /// The row's job, or the first of its group, that cannot start. Null if there is none.
    const slurm::Job* jobThatCannotStart() const;
    /// Set if the row's job, or any job of its group, runs or ran on a faulty GPU.
    std::optional<health::FaultMark> faultMark() const;
    /// For an array, those of its leading task.
    QList<health::GuardResult> guardResults() const { return source->faults.guardResultsOf(job()); }

    std::shared_ptr<const JobSource> source;
    const cluster::JobGroup* group = nullptr;
    const slurm::Job* member = nullptr;
    /// This is computed in advance, as a group can have thousands of tasks.
    std::shared_ptr<const health::FaultMark> groupMark;
};

} // namespace outrigger::gui
