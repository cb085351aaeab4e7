#pragma once

#include "core/duration.h"

#include <QDateTime>
#include <QMap>
#include <QSet>
#include <QStringList>
#include <QVersionNumber>

namespace outrigger::slurm {

/// GPU counts by type. The type is empty where Slurm names none.
using GpusByType = QMap<QString, int>;

/// Counts the GPUs of `type`, or of all types if it is empty.
inline int countGpus(const GpusByType& gpus, const QString& type = {})
{
    return type.isEmpty() ? std::accumulate(gpus.begin(), gpus.end(), 0) : gpus.value(type);
}

/// Nodes that are built alike.
struct NodeKind
{
    int cpus = 0;
    qint64 memory = 0; ///< Bytes.
    GpusByType gpus;
    int count = 0;
};

struct Partition
{
    QString name;
    bool isDefault = false;
    bool isHidden = false;
    QString state = QStringLiteral("UP");
    Seconds maxTime = unlimitedTime;
    std::optional<Seconds> defaultTime;
    std::optional<int> maxNodes;
    QStringList allowedAccounts; ///< Empty if every account is allowed.
    QStringList deniedAccounts;
    QStringList allowedQos; ///< Empty if every QOS is allowed.
    QStringList deniedQos;
    QString qos;              ///< This QOS's limits apply to every job in the partition.
    bool isExclusive = false; ///< Every job gets, and pays for, whole nodes.

    QSet<QString> nodes;
    QList<NodeKind> nodeKinds;
    GpusByType gpus;
    GpusByType freeGpus;
};

/// What one job may ask for.
struct JobLimits
{
    Seconds time = unlimitedTime;
    std::optional<qint64> gpus;
    std::optional<qint64> cpus;
    std::optional<qint64> nodes;
    std::optional<qint64> queuedJobs; ///< How many jobs the user may have waiting or running.
};

struct Qos
{
    QString name;
    JobLimits limits;
    bool refusesOverLimit = false; ///< If false, a job over the limit is accepted and waits for ever.
    bool liftsPartitionTime = false;
};

/// One of the user's accounts.
struct Association
{
    QString account;
    QString partition; ///< Empty if the account applies to all partitions.
    bool isDefault = false;
    QStringList qos;
    QString defaultQos;
    JobLimits limits;
};

struct Maintenance
{
    QString name;
    QDateTime start;
    QDateTime end;
    QSet<QString> nodes;
};

/// What a cluster offers this user. What could not be read is empty, and nothing is concluded from it.
struct Facts
{
    /// Finds a partition by name, or the default one if `name` is empty. Null if there is no such partition.
    const Partition* partition(const QString& name) const
    {
        const auto found = std::ranges::find_if(
            partitions, [&](const Partition& each) { return name.isEmpty() ? each.isDefault : each.name == name; });
        return found == partitions.end() ? nullptr : &*found;
    }

    QStringList accounts() const
    {
        QStringList names;
        for (const Association& association : associations)
            names.insert(association.isDefault ? 0 : names.size(), association.account);
        names.removeDuplicates();
        return names;
    }

    QVersionNumber version;
    QList<Partition> partitions;
    QList<Association> associations;
    QList<Qos> qos;
    QList<Maintenance> maintenance;
    QStringList resourceNames; ///< What `--gres` can name.
    std::optional<qint64> maxArraySize;
    std::optional<qint64> maxArrayTasks; ///< How many tasks one array may have, if that is fewer.
    bool requeuesJobs = true;
    bool enforcesAccounts = false;
    bool enforcesLimits = false;
    bool enforcesQos = false;
    bool refusesOverPartitionLimits = false;
    bool hidesOthersJobs = false;
    bool rewritesJobs = false; ///< A site plugin may change a request before Slurm judges it.

    QStringList modules;             ///< The module names with their versions, such as "python/3.10.1".
    bool modulesAreComplete = false; ///< False if loading one module may reveal others that are not listed.
    QByteArray home;
    QByteArray user;
};

} // namespace outrigger::slurm
