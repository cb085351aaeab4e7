#pragma once

#include "gui/context.h"
#include "gui/theme.h"

namespace outrigger::gui {

class EmptyState;

struct ClusterStatus
{
    Tone tone = Tone::Neutral;
    QString text; ///< "3 running, 2 waiting", "Reconnecting in 20 s".
};

ClusterStatus statusOf(cluster::Cluster& cluster);

/// True if there is a cluster and it is connected. Otherwise `message` says so, and offers the next step.
bool presentConnection(EmptyState* message, Context& context, const cluster::ClusterPtr& cluster);

/// "Updated 12 s ago · Euler: showing data from 4 min ago".
QString freshnessOf(const QList<cluster::ClusterPtr>& clusters);

} // namespace outrigger::gui
