#pragma once

#include "slurm/gres.h"
#include "slurm/table.h"

#include <QStringList>

namespace outrigger::slurm {

struct Node
{
    int gpuCount() const;
    int gpusUsedCount() const;
    /// False if Slurm would start no new job here: down, drained, in maintenance or not responding.
    bool acceptsJobs() const;

    QString name;
    QString address;
    QString state;      ///< Slurm's state without its suffix, such as "idle", "mixed" or "drained".
    QString stateFlags; ///< The suffix, such as "*" for not responding.
    QString reason;     ///< Why it is down or drained.
    QStringList partitions;
    QStringList features;
    int cpus = 0;
    int cpusUsed = 0;
    qint64 memory = 0; ///< Bytes.
    QList<GpuCount> gpus;
    QList<GpuCount> gpusUsed;
};

/// One call of sinfo, giving each node once. Hidden partitions count too, since they take jobs.
class NodeQuery
{
public:
    explicit NodeQuery(QByteArray marker = {});

    QByteArrayList command() const;
    /// With the user's `groups`, partitions that admit only other groups are left out.
    Result<QList<Node>> parse(const QByteArray& output, const QStringList& groups = {}) const;

private:
    Table m_table;
};

} // namespace outrigger::slurm
