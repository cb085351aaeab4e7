#pragma once

#include <QHash>
#include <QString>

namespace outrigger::slurm {

/// What `scontrol --details show job` says of one job's present attempt.
struct JobDetails
{
    /// What the job holds on each of some nodes.
    struct Share
    {
        QString nodeList;
        QString gres; ///< For `parseGpus()`.
    };

    qint64 startTime = 0;
    QList<Share> shares;
};

/// The result is keyed by raw id, since an array's other tasks and a heterogeneous job's other parts are listed too.
QHash<qint64, JobDetails> parseJobDetails(const QByteArray& output);

} // namespace outrigger::slurm
