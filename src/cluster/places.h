#pragma once

#include "cluster/cluster.h"

namespace outrigger::cluster {

/// The user's folders on a cluster, as absolute paths. Empty where there is none.
struct Places
{
    QByteArray home;
    QByteArray scratch;
    QByteArray software;
};

/// Takes the folders from the site's profile, or else from `$SCRATCH`.
Task<Result<Places>> findPlaces(ClusterPtr cluster);

} // namespace outrigger::cluster
