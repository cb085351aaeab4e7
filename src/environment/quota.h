#pragma once

#include "cluster/cluster.h"

namespace outrigger::environment {

struct Allowance
{
    bool operator==(const Allowance&) const = default;
    std::optional<double> share() const;
    std::optional<qint64> left() const;

    std::optional<qint64> used;
    std::optional<qint64> limit; ///< The soft limit, if there is also a hard one.
};

struct Quota
{
    QByteArray location; ///< The file system or folder that it covers.
    Allowance bytes;
    Allowance files;
    bool isOfEveryone = false; ///< No quota is known, and these are the file system's totals.
};

/// Reads what `lfs quota`, `quota`, Euler's `lquota` and LUMI's `lumi-quota` print. Other lines are passed over.
QList<Quota> parseQuotas(const QByteArray& report);

/// Returns a quota for each folder, which need not exist yet. It uses the site's command, or else `lfs quota`,
/// `mmlsquota`, `quota` and `df`.
Task<Result<QList<Quota>>> readQuotas(cluster::ClusterPtr cluster, QByteArrayList folders);

} // namespace outrigger::environment
