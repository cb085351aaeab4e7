#pragma once

#include "cluster/connection.h"
#include "slurm/allowance.h"
#include "slurm/factsquery.h"

#include <QElapsedTimer>

namespace outrigger::cluster {

class Cluster;
struct Submission;

/// Reads a cluster's partitions, limits, accounts and modules when asked to, and keeps them.
class FactsKeeper : public QObject
{
    Q_OBJECT

public:
    explicit FactsKeeper(Connection& connection);

    /// Null until the facts have been read. After a failure, the last good facts remain.
    std::shared_ptr<const slurm::Facts> current() const { return m_facts; }
    const std::optional<Error>& problem() const { return m_problem; }
    bool isLoading() const { return m_loading > 0; }

    /// Makes up to six Slurm queries, so call it only after a user's action. It does nothing while the last reading is
    /// younger than `acceptedAge` and had no problem. It succeeds once partitions and nodes are read: a failure to read
    /// reservations, settings or accounts is left in `problem()`.
    Task<Result<>> load(std::chrono::seconds acceptedAge = 30min);
    /// The same without the list of modules, which can take long.
    Task<Result<>> loadLimits(std::chrono::seconds acceptedAge = 30min);
    /// What is left of the user's allocations, as last read. It is empty where Slurm enforces none.
    const QList<slurm::Allowance>& allowances() const { return m_allowances; }
    /// Makes up to three more queries, unless they were made within `acceptedAge`.
    Task<Result<>> loadAllowances(std::chrono::seconds acceptedAge = 30min);
    /// Each of these makes one query once the facts are loaded.
    Task<Result<>> refreshFreeGpus();
    Task<Result<>> refreshMaintenance();
    void forget();

signals:
    void changed();

private:
    Task<Result<>> readScheduler(slurm::Facts* facts);
    Task<Result<QList<slurm::Node>>> readNodes();
    Task<> readModules();
    void amend(const std::function<void(slurm::Facts&)>& change);

    Connection& m_connection;
    std::shared_ptr<const slurm::Facts> m_facts;
    std::optional<Error> m_problem;
    QElapsedTimer m_age;
    bool m_hasModules = false;
    QList<slurm::Allowance> m_allowances;
    Result<> m_allowancesRead;
    QElapsedTimer m_allowancesAge;
    AsyncMutex m_turn;
    int m_loading = 0;
};

/// Runs `sbatch --test-only`.
Task<Result<slurm::StartEstimate>> estimateStart(std::shared_ptr<Cluster> cluster, Submission submission);

} // namespace outrigger::cluster
