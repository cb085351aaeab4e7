#pragma once

#include "health/nodereader.h"
#include "health/sweeper.h"

namespace outrigger::gui {

/// What the GPUs pane keeps for each cluster, whichever one it shows.
struct ClusterHealth : QObject
{
    ClusterHealth(const cluster::ClusterPtr& cluster, QObject* parent)
        : QObject(parent)
        , cluster(cluster)
        , nodes(cluster)
        , sweeper(cluster)
    {
    }

    cluster::ClusterPtr cluster;
    health::NodeWatcher nodes;
    health::Sweeper sweeper;
    QMap<QString, QString> failing; ///< Nodes where the user's jobs keep failing, with the evidence.
};

} // namespace outrigger::gui
