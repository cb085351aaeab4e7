#pragma once

#include "gpuuse/sampler.h"

namespace outrigger::gpuuse {

/// One cluster's samplers, at most one for each job. They live as long as the cluster.
///
///     Samplers::of(*cluster).forJob(job.id).start();
class Samplers : public QObject
{
    Q_OBJECT

public:
    static Samplers& of(cluster::Cluster& cluster);

    /// Makes it if need be, without starting it. `id` is as in slurm::Job::id.
    Sampler& forJob(const QString& id);
    /// Null if nobody has asked for it.
    Sampler* find(const QString& id) const { return m_samplers.value(id); }

    /// For samplers made from now on.
    void setTiming(Timing timing) { m_timing = timing; }

signals:
    void changed(const QString& jobId);
    void wentIdle(const QString& jobId, const outrigger::gpuuse::Idleness& idleness);
    void saveFailed(const outrigger::Error& error);

private:
    explicit Samplers(cluster::Cluster& cluster);
    void stopThoseOfEndedJobs();

    cluster::Cluster& m_cluster;
    Timing m_timing;
    QHash<QString, Sampler*> m_samplers;
};

} // namespace outrigger::gpuuse
