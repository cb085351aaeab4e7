#pragma once

#include "cluster/submission.h"
#include "slurm/nodes.h"

namespace outrigger::cluster {

/// What the avoided nodes do to one submission.
struct Avoidance
{
    /// For the user: what is excluded, and each exception. Empty if the list has no bearing on the job.
    QString text() const;
    bool hasWarning() const { return !requested.isEmpty() || !unreadable.isEmpty(); }

    Submission sent;       ///< With the union as `--exclude`. Show it with `commandLineOf()`.
    QString excluded;      ///< That union; empty if the submission is sent as it is.
    QStringList requested; ///< Avoided, but named by `--nodelist`, which wins.
    QStringList unknown;   ///< Left out, since sbatch refuses a name that the cluster does not know.
    QString unreadable;    ///< The script's own `--exclude`, if it is no host list and no file that was read.
    bool leavesTooFew = false;
};

/// By the name that an `--exclude` gives, what the file on the cluster holds.
using NodeFiles = QHash<QByteArray, QByteArray>;
QByteArrayList nodeFilesOf(const Submission& submission);

/// Without `nodes`, every name counts as known, and enough nodes as left.
Avoidance avoidanceFor(const Submission& submission, const QStringList& avoided, const QList<slurm::Node>& nodes = {},
                       const QString& defaultPartition = {}, const NodeFiles& files = {});

} // namespace outrigger::cluster
