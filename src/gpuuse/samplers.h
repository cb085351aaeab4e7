#pragma once

#include "gpuuse/sampler.h"

namespace outrigger::gpuuse {

/// One cluster's samplers, at most one for each job.
class Samplers : public QObject
{
    Q_OBJECT

public:
    explicit Samplers(cluster::Cluster& cluster);

    /// Returns the job's sampler, creating it if needed but not starting it. `id` is as in slurm::Job::id.
    Sampler& forJob(const QString& id);
    /// Returns null if no sampler has been created for this job.
    Sampler* find(const QString& id) const { return m_samplers.value(id); }

    /// The timing applies only to samplers created afterwards.
    void setTiming(Timing timing) { m_timing = timing; }

signals:
    void changed(const QString& jobId);
    void wentIdle(const QString& jobId, const outrigger::gpuuse::Idleness& idleness);
    void saveFailed(const outrigger::Error& error);

private:
    void stopThoseOfEndedJobs();

    cluster::Cluster& m_cluster;
    Timing m_timing;
    QHash<QString, Sampler*> m_samplers;
};

} // namespace outrigger::gpuuse
