#pragma once

#include "cluster/jobmerge.h"
#include "store/store.h"

namespace outrigger::cluster {

/// One cluster's jobs and scripts in the store.
class JobArchive
{
public:
    /// Rows beyond this stay in the database, but are not loaded.
    static constexpr int mostLoaded = 50'000;

    JobArchive(std::shared_ptr<store::Store> store, qint64 cluster);

    Task<Result<QList<slurm::Job>>> load() const;
    Task<Result<>> save(const JobChanges& changes) const;

    /// Stand-ins for jobs submitted before `milliseconds` that no queue has ever listed.
    Task<Result<QList<slurm::Job>>> neverListed(qint64 milliseconds) const;

    Task<Result<std::optional<QByteArray>>> script(qint64 group) const;
    Task<Result<>> saveScript(qint64 group, const QByteArray& script) const;
    Task<Result<QSet<qint64>>> groupsWithScript() const;

private:
    std::shared_ptr<store::Store> m_store;
    qint64 m_cluster;
};

} // namespace outrigger::cluster
