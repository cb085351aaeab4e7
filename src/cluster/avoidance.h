#pragma once

#include "cluster/submission.h"
#include "slurm/nodes.h"

namespace outrigger::cluster {

/// How the list of avoided nodes changes one submission.
struct Avoidance
{
    /// Tells the user what is excluded, and each exception. Empty if the list does not affect the job.
    QString text() const;
    bool hasWarning() const { return !requested.isEmpty() || !unreadable.isEmpty(); }

    Submission sent;       ///< Its `--exclude` has the avoided nodes and its own. Show it with `commandLineOf()`.
    QString excluded;      ///< The value of that `--exclude`. Empty if the submission is unchanged.
    QStringList requested; ///< Avoided nodes that `--nodelist` names, which overrides the list.
    QStringList unknown;   ///< Avoided nodes that the cluster does not know. sbatch would refuse them.
    QString unreadable;    ///< The script's own `--exclude`, if it is no host list and no file that was read.
    bool leavesTooFew = false;
    QList<slurm::Node> nodes; ///< The cluster's nodes, if they had to be read.
};

/// The contents of the files on the cluster that `--exclude` names, by file name.
using NodeFiles = QHash<QByteArray, QByteArray>;
QByteArrayList nodeFilesOf(const Submission& submission);

/// If `nodes` is empty, it assumes that the cluster knows every name and that enough nodes remain.
Avoidance avoidanceFor(const Submission& submission, const QStringList& avoided, const QList<slurm::Node>& nodes = {},
                       const QString& defaultPartition = {}, const NodeFiles& files = {});

} // namespace outrigger::cluster
