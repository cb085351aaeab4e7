#pragma once

#include "cluster/cluster.h"
#include "environment/chore.h"

// Running chores. Their records are on the cluster, in the state folder, so any computer can follow and undo them.

namespace outrigger::environment {

struct ChoreRecord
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

    QByteArray id; ///< Later ones sort later.
    Chore chore;   ///< Without its script.
    qint64 startedAt = 0;
    Phase phase = Phase::Apply;
    Stage stage = Stage::Waiting;
    QString job;                   ///< Empty on a login node.
    std::optional<qint64> written; ///< Bytes so far, for one that is running.
    QString log;                   ///< Its end.
};

/// sbatch's options for a job to run in, or nothing for the login node.
using Placement = std::optional<QByteArrayList>;
Placement usualPlacement(const Chore& chore, const sites::Profile& profile);
QByteArrayList usualJobOptions();

/// Gives its id.
Task<Result<QByteArray>> startChore(cluster::ClusterPtr cluster, Chore chore, Placement placement = {});
/// `Undo` or `Finish`, on the login node.
Task<Result<>> continueChore(cluster::ClusterPtr cluster, QByteArray id, ChoreRecord::Phase phase);
Task<Result<>> cancelChore(cluster::ClusterPtr cluster, ChoreRecord record);
/// Removes the record, and with it the way to undo.
Task<Result<>> forgetChore(cluster::ClusterPtr cluster, QByteArray id);

/// Newest first. It reads files, and asks Slurm nothing.
Task<Result<QList<ChoreRecord>>> listChores(cluster::ClusterPtr cluster);

} // namespace outrigger::environment
