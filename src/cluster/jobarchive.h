#pragma once

#include "cluster/jobmerge.h"
#include "cluster/purposes.h"
#include "store/store.h"

#include <QSet>

namespace outrigger::cluster {

/// One cluster's jobs and scripts in the store.
class JobArchive
{
public:
    /// `load` returns at most this many rows, which bounds the tracker's size.
    static constexpr int mostLoaded = 50'000;

    JobArchive(std::shared_ptr<store::Store> store, qint64 cluster);

    /// Loads the active jobs and the most recently seen ones.
    Task<Result<QList<slurm::Job>>> load() const;
    /// Loads the jobs that `load` leaves out and that were last seen at `since` or later.
    Task<Result<QList<slurm::Job>>> loadRest(qint64 since) const;
    /// Loads every job that has had one of these ids.
    Task<Result<QList<slurm::Job>>> loadGroups(const QSet<slurm::GroupId>& groups) const;
    Task<Result<>> save(const JobChanges& changes) const;

    Task<Result<QList<UnlistedSubmission>>> unlistedSubmissions() const;
    /// Of the submitted jobs whose number is at least this.
    Task<Result<Purposes>> purposesFrom(qint64 number) const;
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
