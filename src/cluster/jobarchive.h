#pragma once

#include "cluster/jobmerge.h"
#include "store/store.h"

#include <QSet>

namespace outrigger::cluster {

/// One cluster's jobs and scripts in the store.
class JobArchive
{
public:
    /// The tracker holds no more rows than this.
    static constexpr int mostLoaded = 50'000;

    JobArchive(std::shared_ptr<store::Store> store, qint64 cluster);

    /// The active ones, and those last seen.
    Task<Result<QList<slurm::Job>>> load() const;
    /// Those that `load` leaves out, as far back as this time.
    Task<Result<QList<slurm::Job>>> loadRest(qint64 since) const;
    /// All that have had these ids.
    Task<Result<QList<slurm::Job>>> loadGroups(const QSet<slurm::GroupId>& groups) const;
    Task<Result<>> save(const JobChanges& changes) const;

    Task<Result<QList<UnlistedSubmission>>> unlistedSubmissions() const;
    /// The other Slurm clusters on which any copy of the app has last seen a job waiting or running.
    Task<Result<QSet<QString>>> clustersInUse() const;

    Task<Result<std::optional<QByteArray>>> script(const slurm::Identity& job) const;
    Task<Result<>> saveScript(const slurm::Identity& job, const QByteArray& script) const;
    Task<Result<QSet<slurm::Identity>>> jobsWithScript() const;

private:
    std::shared_ptr<store::Store> m_store;
    qint64 m_cluster;
};

} // namespace outrigger::cluster
