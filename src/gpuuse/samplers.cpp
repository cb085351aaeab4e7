#include "gpuuse/samplers.h"

namespace outrigger::gpuuse {

Samplers::Samplers(cluster::Cluster& cluster)
    : m_cluster(cluster)
{
    connect(&cluster.jobs(), &cluster::JobTracker::snapshotChanged, this, &Samplers::stopThoseOfEndedJobs);
}

Sampler& Samplers::forJob(const QString& id)
{
    Sampler*& sampler = m_samplers[id];
    if (!sampler) {
        sampler = new Sampler(m_cluster, id, m_timing, this);
        connect(sampler, &Sampler::changed, this, [this, id] { emit changed(id); });
        connect(sampler, &Sampler::wentIdle, this, [this, id](const Idleness& idle) { emit wentIdle(id, idle); });
        connect(sampler, &Sampler::saveFailed, this, &Samplers::saveFailed);
    }
    return *sampler;
}

/// Slurm ends the step with the job, but srun does not hear of it if a node has died.
void Samplers::stopThoseOfEndedJobs()
{
    const cluster::SnapshotPtr queue = m_cluster.jobs().snapshot();
    for (Sampler* sampler : m_samplers.values()) {
        const slurm::Job* job = queue->find(sampler->jobId());
        if (!job || job->phase() != slurm::Phase::Running || sampler->isOfEarlierJob())
            sampler->stop();
        if (sampler->isOfEarlierJob())
            m_samplers.take(sampler->jobId())->deleteLater();
    }
}

} // namespace outrigger::gpuuse
