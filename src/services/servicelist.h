#pragma once

#include "cluster/clusterlist.h"

namespace outrigger::services {

class ClusterServices;

/// Holds the services of each cluster in a list, and ends them when their cluster is removed.
class ServiceList : public QObject
{
    Q_OBJECT

public:
    explicit ServiceList(cluster::ClusterList& clusters);

    /// A cluster that is not listed, or no longer, has services too, which nobody sets to work.
    ClusterServices& forCluster(const cluster::ClusterPtr& cluster);
    /// The services of the listed clusters, in their order.
    QList<ClusterServices*> all();

private:
    cluster::ClusterList& m_clusters;
    QHash<const cluster::Cluster*, ClusterServices*> m_services;
};

} // namespace outrigger::services
