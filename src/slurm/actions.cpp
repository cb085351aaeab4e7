#include "slurm/actions.h"

#include <QMap>

namespace outrigger::slurm {
namespace {

QByteArrayList addressesOf(const QStringList& ids)
{
    QByteArrayList addresses;
    for (const QString& id : ids)
        addresses.append(addressOf(id));
    return addresses;
}

} // namespace

bool appliesTo(Action action, const Job& job)
{
    const bool isWaiting = job.phase() == Phase::Waiting;
    const bool isHeld =
        job.reason.contains("held", Qt::CaseInsensitive) || job.state.contains("HOLD") || job.state == "SPECIAL_EXIT";
    switch (action) {
    case Action::Cancel:
        return job.isActive();
    case Action::Hold:
        // A row of an array's tasks has several reasons if only some are held.
        return isWaiting && (!isHeld || job.reason.contains(u','));
    case Action::Release:
        return isWaiting && isHeld;
    case Action::Requeue:
        return job.isBatch && !isWaiting && job.state != forgottenState;
    }
    return false;
}

QList<QStringList> splitByCluster(const QStringList& ids)
{
    QMap<QString, QStringList> lists;
    for (const QString& id : ids)
        lists[clusterOf(id)].append(id);
    return lists.values();
}

QByteArrayList actionCommand(Action action, const QStringList& ids)
{
    const QString cluster = clusterOf(ids.value(0));
    switch (action) {
    case Action::Cancel:
        // Without --verbose, scancel keeps quiet about a job that does not exist.
        return onCluster(cluster, QByteArrayList{"scancel", "--verbose"} + addressesOf(ids));
    case Action::Hold:
        // The job's owner can always release a "uhold", but not a "hold" that an administrator made.
        return onCluster(cluster, {"scontrol", "uhold", addressesOf(ids).join(',')});
    case Action::Release:
        return onCluster(cluster, {"scontrol", "release", addressesOf(ids).join(',')});
    case Action::Requeue:
        return onCluster(cluster, {"scontrol", "requeue", addressesOf(ids).join(',')});
    }
    return {};
}

QByteArrayList changeCommand(const JobChange& change, const QStringList& ids)
{
    QByteArrayList words{"scontrol", "update", "JobId=" + addressesOf(ids).join(',')};
    if (change.timeLimit)
        words.append("TimeLimit=" + toSlurmDuration(*change.timeLimit));
    if (!change.partition.isEmpty())
        words.append("Partition=" + change.partition.toUtf8());
    if (!change.qos.isEmpty())
        words.append("QOS=" + change.qos.toUtf8());
    return onCluster(clusterOf(ids.value(0)), words);
}

} // namespace outrigger::slurm
