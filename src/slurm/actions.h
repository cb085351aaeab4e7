#pragma once

#include "slurm/job.h"

#include <QByteArrayList>
#include <QStringList>

namespace outrigger::slurm {

enum class Action { Cancel, Hold, Release, Requeue };

bool appliesTo(Action action, const Job& job);

/// Groups the ids by Slurm cluster, since one command reaches only one of them.
QList<QStringList> splitByCluster(const QStringList& ids);

/// The ids must be of one Slurm cluster. A plain id stands for a whole array or heterogeneous job.
QByteArrayList actionCommand(Action action, const QStringList& ids);

/// What to change in a waiting job; empty fields stay as they are.
struct JobChange
{
    bool isEmpty() const { return !timeLimit && partition.isEmpty() && qos.isEmpty(); }

    std::optional<Seconds> timeLimit;
    QString partition;
    QString qos;
};

QByteArrayList changeCommand(const JobChange& change, const QStringList& ids);

} // namespace outrigger::slurm
