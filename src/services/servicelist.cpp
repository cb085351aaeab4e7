#include "services/servicelist.h"

#include "services/clusterservices.h"

namespace outrigger::services {

ServiceList::ServiceList(cluster::ClusterList& clusters)
    : m_clusters(clusters)
{
    connect(&clusters, &cluster::ClusterList::removed, this, [this](const cluster::ClusterPtr& cluster) {
        const jobhosts::HostFiles hosts(m_clusters.folders(), {});
        hosts.remove(cluster->id(), hosts.jobsOf(cluster->id()));
        // The views that refer to them have yet to hear of the removal.
        if (ClusterServices* services = m_services.take(cluster.get()))
            services->deleteLater();
    });
}

ClusterServices& ServiceList::forCluster(const cluster::ClusterPtr& cluster)
{
    ClusterServices*& services = m_services[cluster.get()];
    if (!services)
        services = new ClusterServices(cluster, m_clusters, this);
    return *services;
}

QList<ClusterServices*> ServiceList::all()
{
    QList<ClusterServices*> listed;
    for (const cluster::ClusterPtr& cluster : m_clusters.all())
        listed.append(&forCluster(cluster));
    return listed;
}

} // namespace outrigger::services
