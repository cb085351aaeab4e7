#pragma once

#include "health/checkrunner.h"
#include "health/nodereader.h"

namespace outrigger::gui {

/// What the GPUs pane keeps for each cluster, whichever one it shows.
struct ClusterHealth : QObject
{
    ClusterHealth(const cluster::ClusterPtr& cluster, QObject* parent)
        : QObject(parent)
        , cluster(cluster)
        , nodes(cluster)
        , runner(cluster)
    {
    }

    cluster::ClusterPtr cluster;
    health::NodeWatcher nodes;
    health::CheckRunner runner;
    QMap<QString, QString> failing; ///< Nodes where the user's jobs keep failing, with the evidence.
};

} // namespace outrigger::gui
