#pragma once

#include "cluster/jobtracker.h"
#include "gui/theme.h"
#include "health/faults.h"

namespace outrigger::gui {

/// Settings store these by number, so new ones go at the end.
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
    Details
};
inline constexpr int jobColumnCount = int(JobColumn::Details) + 1;

QString titleOf(JobColumn column);

/// One cluster's jobs, safe to read on any thread.
struct JobSource
{
    qint64 clusterId = 0;
    QString clusterName;
    cluster::SnapshotPtr queue;
    bool isStale = false;
    /// What is known of a job beyond the queue's word, such as the cause of its failure. Empty if nothing is.
    std::function<QString(const slurm::Job&)> noteOn;
    health::KnownFaults faults;
};

/// A line of the Jobs table, in the user's words: a whole group, or one of its members.
struct JobRow
{
    /// True for an array or heterogeneous job as a whole.
    bool isFolded() const { return !member && group->hasParts(); }
    const slurm::Job& job() const { return member ? *member : group->lead(); }
    /// What an action takes to reach all of the row.
    QString id() const { return member ? member->id : group->id.text(); }
    bool isMine() const { return cluster::findGroup(source->queue->mine, group->id) == group; }
    /// Whether what the row says may have stopped being true.
    bool isStale() const { return source->isStale && job().isActive(); }

    QString text(JobColumn column) const;
    /// With Slurm's own term.
    QString toolTip(JobColumn column) const;
    Tone tone() const;
    QString symbol() const;
    /// The share of its time limit used, or of an array's tasks ended.
    std::optional<double> progress() const;
    std::optional<Seconds> timeUsed() const;
    QString waitingReason() const;
    /// Set if the row's job, or any job of its group, runs or ran on a faulty GPU.
    std::optional<health::FaultMark> faultMark() const;

    std::shared_ptr<const JobSource> source;
    const cluster::JobGroup* group = nullptr;
    const slurm::Job* member = nullptr;
    std::shared_ptr<const health::FaultMark> groupMark; ///< Found beforehand, as a group can have thousands of tasks.
};

} // namespace outrigger::gui
