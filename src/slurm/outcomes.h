#pragma once

#include "slurm/job.h"
#include "slurm/table.h"

#include <QVersionNumber>

namespace outrigger::slurm {

/// One call of sacct, for how jobs ended that have left the queue.
class OutcomeQuery
{
public:
    OutcomeQuery(QList<qint64> groups, const QVersionNumber& version, QByteArray marker = {});

    QByteArrayList command() const;
    Result<QList<Job>> parse(const QByteArray& output, qint64 now) const;

private:
    QList<qint64> m_groups;
    bool m_hasLogPaths;
    Table m_table;
};

} // namespace outrigger::slurm
