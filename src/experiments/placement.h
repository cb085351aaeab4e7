#pragma once

#include "cluster/cluster.h"
#include "script/cost.h"

// Where a script would start soonest. Nothing here submits a job.
namespace outrigger::experiments {

struct Placement
{
    struct Shorter
    {
        Seconds limit{0};
        QDateTime start;
    };

    cluster::ClusterPtr cluster;
    QString partition;   ///< Empty if the cluster could not be asked.
    QByteArray script;   ///< As it would be submitted there.
    QStringList changes; ///< A sentence for each way in which that differs.
    QDateTime start;     ///< Invalid if there is a `refusal`.
    QString refusal;
    Result<script::GpuHours> cost = Error();
    std::optional<Shorter> shorter; ///< Set if it would start clearly sooner with a shorter time limit.
};

struct PlacementQuestion
{
    QByteArray script;
    cluster::ClusterPtr origin; ///< The cluster that the script was written for. It may be null.
    int stretches = 1;          ///< With more than one, a time limit is cut to what a partition allows.
};

/// Returns true if the script names a partition, account or the like that the cluster lacks.
bool isWrittenForAnother(const QByteArray& text, const script::Target& target);
/// Asks `sbatch --test-only` for each partition that suits the script. It gives at least one row.
Task<QList<Placement>> placementsOn(cluster::ClusterPtr cluster, PlacementQuestion question);
/// The soonest come first, and of equally soon ones the cheapest.
void sortPlacements(QList<Placement>& placements);
/// Returns text such as "Now" or "In 3 h 44".
QString startInWords(const QDateTime& start);
/// The reason for a refusal, or else what a shorter limit would gain. It may be empty.
QString remarkOn(const Placement& placement);

} // namespace outrigger::experiments
