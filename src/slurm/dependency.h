#pragma once

#include "slurm/job.h"

#include <QByteArrayList>

namespace outrigger::slurm {

/// The value of --dependency, taken apart into one condition for each job.
struct Dependency
{
    struct Condition
    {
        enum class Status { Open, Met, Failed };

        /// By the rows that the queue has of its job. A job that has left the queue counts as failed.
        Status statusIn(const QList<Job>& queue) const;

        QByteArray text; ///< Such as "afterok:12".
        QByteArray type;
        QString id; ///< Empty for "singleton", and for what cannot be read.
    };

    static Dependency parse(const QByteArray& value);
    QByteArray text() const;

    QList<Condition> conditions;
    bool needsOnlyOne = false;
};

} // namespace outrigger::slurm
