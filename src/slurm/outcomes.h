#pragma once

#include "slurm/job.h"
#include "slurm/table.h"

#include <QVersionNumber>

namespace outrigger::slurm {

/// One call of sacct, which asks how jobs that have left the queue ended. It returns each attempt as a job of its own.
class OutcomeQuery
{
public:
    /// The groups must be of one Slurm cluster.
    OutcomeQuery(QList<GroupId> groups, const QVersionNumber& version, QByteArray marker = {});

    QByteArrayList command() const;
    Result<QList<Job>> parse(const QByteArray& output, qint64 now) const;

private:
    QList<GroupId> m_groups;
    QVersionNumber m_version;
    bool m_hasLogPaths;
    Table m_table;
};

/// Reads sacct's CODE:SIGNAL into a job whose state and nodes are set.
void readAccountedExit(const QString& status, const QVersionNumber& version, Job& job);

/// sacct's option that selects these jobs.
QByteArray jobsOption(const QList<GroupId>& groups);

} // namespace outrigger::slurm
