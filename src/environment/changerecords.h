#pragma once

#include "cluster/cluster.h"
#include "environment/environmentchange.h"

// Running changes. Their records are on the cluster, in the state folder, so any computer can follow and undo them.

namespace outrigger::environment {

struct ChangeRecord
{
    enum class Phase { Apply, Undo, Finish };
    enum class Stage {
        Waiting,
        Running,
        Succeeded,
        Failed,
        Cancelled,
        RolledBack, ///< A fix failed or did harm, and has undone itself.
        Stopped,    ///< Undoing or finishing would have lost something. The log says what.
        BrokenOff,
    };

    bool isBusy() const { return stage == Stage::Waiting || stage == Stage::Running; }
    bool isApplied() const { return phase == Phase::Apply && stage == Stage::Succeeded; }
    bool canUndo() const;
    bool canFinish() const;

    QByteArray id;            ///< Later ones sort later.
    EnvironmentChange change; ///< Without its script.
    qint64 startedAt = 0;
    Phase phase = Phase::Apply;
    Stage stage = Stage::Waiting;
    QString job;                   ///< Empty on a login node.
    std::optional<qint64> written; ///< Bytes so far, for one that is running.
    QString log;                   ///< Its end.
};

/// sbatch's options for a job to run in, or nothing for the login node.
using Placement = std::optional<QByteArrayList>;
Placement usualPlacement(const EnvironmentChange& change, const sites::Profile& profile);
QByteArrayList usualJobOptions();

/// Gives its id.
Task<Result<QByteArray>> startChange(cluster::ClusterPtr cluster, EnvironmentChange change, Placement placement = {});
/// Submits a small job that succeeds when a change on the login node does, so that other jobs can wait for it.
Task<Result<>> awaitChangeInJob(cluster::ClusterPtr cluster, QByteArray id, QByteArrayList options);
/// `Undo` or `Finish`, on the login node.
Task<Result<>> continueChange(cluster::ClusterPtr cluster, QByteArray id, ChangeRecord::Phase phase);
Task<Result<>> cancelChange(cluster::ClusterPtr cluster, ChangeRecord record);
/// Removes the record, and with it the way to undo.
Task<Result<>> forgetChange(cluster::ClusterPtr cluster, QByteArray id);

/// Newest first. It reads files, and asks Slurm nothing.
Task<Result<QList<ChangeRecord>>> listChanges(cluster::ClusterPtr cluster);

} // namespace outrigger::environment
