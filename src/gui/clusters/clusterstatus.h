#pragma once

#include "gui/context.h"
#include "gui/theme.h"

namespace outrigger::gui {

class EmptyState;

struct ClusterStatus
{
    Tone tone = Tone::Neutral;
    QString text; ///< For example "3 running, 2 waiting" or "Reconnecting in 20 s".
};

ClusterStatus statusOf(cluster::Cluster& cluster);

/// Returns true if there is a cluster and it is connected. Otherwise `message` explains why not, and offers the next
/// step.
bool presentConnection(EmptyState* message, Context& context, const cluster::ClusterPtr& cluster);

/// Returns text such as "Updated 12 s ago · Euler: showing data from 4 min ago".
QString freshnessOf(const QList<cluster::ClusterPtr>& clusters);

} // namespace outrigger::gui
