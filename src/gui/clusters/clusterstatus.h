#pragma once

#include "cluster/cluster.h"
#include "gui/theme.h"

namespace outrigger::gui {

struct ClusterStatus
{
    Tone tone = Tone::Neutral;
    QString text; ///< "3 running, 2 waiting", "Reconnecting in 20 s".
};

ClusterStatus statusOf(cluster::Cluster& cluster);

/// "Updated 12 s ago · Euler: showing data from 4 min ago".
QString freshnessOf(const QList<cluster::ClusterPtr>& clusters);

} // namespace outrigger::gui
