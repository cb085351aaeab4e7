#pragma once

#include "cluster/avoidance.h"
#include "cluster/jobtracker.h"

namespace outrigger::cluster {

/// The nodes of one cluster that the user's jobs stay off: those that the user named, and those with a GPU that a check
/// has proved faulty. The Submitter applies them to every submission.
class AvoidedNodes : public QObject
{
    Q_OBJECT

public:
    struct Entry
    {
        bool operator==(const Entry&) const = default;

        QString node;
        QString reason;
        qint64 addedAt = 0; ///< Seconds since 1970.
        std::optional<qint64> expiresAt;
        QString fault; ///< Names the node's faulty GPUs. An entry that has any does not expire.
    };

    /// A waiting job, and the `--exclude` that it should have.
    struct Update
    {
        QByteArrayList command() const;

        QString job;
        QString excluded;
        bool leavesTooFew = false; ///< The job could never start with the update, so `apply` skips it.
    };

    /// Entries expire after this many days by default, since nodes get repaired and rebooted.
    static constexpr int usualDays = 14;
    static constexpr int mostNodes = 10'000;

    AvoidedNodes(Connection& connection, JobTracker& jobs, std::shared_ptr<store::Store> store, qint64 cluster);

    /// Reads the store again, which another copy of the app may have changed.
    Task<Result<>> load();
    /// Returns the entries as last loaded, without those that have expired.
    QList<Entry> entries() const;
    QStringList names() const;

    /// If `days` is 0, the nodes never expire. A node that is already listed keeps its reason, and a later expiry,
    /// unless new ones are given.
    Task<Result<>> add(QStringList nodes, QString reason, std::optional<int> days = {});
    /// A faulty node stays off the list until a check proves the fault again.
    Task<Result<>> remove(QStringList nodes);

    /// Brings the faults in the store up to date, and then calls `load`. `planFor` calls it first.
    using FaultFinder = std::function<Task<Result<>>()>;
    void setFaultFinder(FaultFinder finder) { m_findFaults = std::move(finder); }

    /// Predicts how a submission would be changed, without asking the cluster.
    Avoidance preview(const Submission& submission) const { return avoidanceFor(submission, names()); }
    /// Works out how a submission will be changed. It asks Slurm only if any node is avoided.
    Task<Result<Avoidance>> planFor(Submission submission, QString defaultPartition = {});

    /// The user's waiting jobs that could still start on an avoided node which they did not ask for.
    Task<Result<QList<Update>>> updatesForWaitingJobs();
    /// Tries every update, and reports those that Slurm refused.
    Task<Result<>> apply(QList<Update> updates);

signals:
    void changed();

private:
    Task<Result<QList<slurm::Node>>> readNodes();
    Task<NodeFiles> readNodeFiles(Submission submission);

    Connection& m_connection;
    JobTracker& m_jobs;
    std::shared_ptr<store::Store> m_store;
    qint64 m_cluster;
    FaultFinder m_findFaults;
    QList<Entry> m_entries;
};

} // namespace outrigger::cluster
