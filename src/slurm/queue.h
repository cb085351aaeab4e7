#pragma once

#include "slurm/job.h"
#include "slurm/table.h"

namespace outrigger::slurm {

/// One call of squeue. It includes jobs that have ended and that Slurm still remembers.
class QueueQuery
{
public:
    enum class Users { Me, Everyone };

    explicit QueueQuery(Users users, QByteArray marker = {});

    /// Asks this Slurm cluster in place of the default one.
    void setCluster(const QString& cluster) { m_cluster = cluster; }

    QByteArrayList command() const;
    /// Fails on a row that cannot be read: leaving it out would make its job seem gone.
    Result<QList<Job>> parse(const QByteArray& output, qint64 now) const;

private:
    Users m_users;
    QString m_cluster;
    Table m_table;
};

} // namespace outrigger::slurm
