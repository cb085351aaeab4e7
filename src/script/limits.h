#pragma once

#include "script/lint.h"
#include "script/request.h"
#include "slurm/allowance.h"

// Which of a cluster's limits apply to a request.
namespace outrigger::script {

/// Null if the user has no such account. `partition` may be null.
const slurm::Association* associationFor(const Request& request, const slurm::Partition* partition,
                                         const slurm::Facts& facts);
/// Null if it is not known.
const slurm::Qos* qosFor(const Request& request, const slurm::Association* association, const slurm::Facts& facts);

struct LimitSource
{
    enum class Kind { Partition, Qos, Account };

    QString inWords;
    slurm::JobLimits limits;
    bool refusesOverLimit = false;
    /// The jobs that count towards it are those with this partition, QOS or account.
    Kind kind = Kind::Account;
    QString name;
};

/// The partition's QOS, the job's QOS and the account, in that order. The first that sets a limit decides it.
QList<LimitSource> limitSourcesFor(const Request& request, const slurm::Facts& facts);
/// The longest time limit that the request could have. It is `unlimitedTime` if no limit is known.
Seconds longestTimeFor(const Request& request, const Target& target);

/// Those that the request would draw on. The one that limits it most comes first.
QList<slurm::Allowance> allowancesFor(const Request& request, const slurm::Facts& facts, QList<slurm::Allowance> all);

} // namespace outrigger::script
