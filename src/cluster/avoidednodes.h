#pragma once

#include "cluster/avoidance.h"
#include "cluster/connection.h"

namespace outrigger::cluster {

/// What the names of jobs that check a node start with. They ignore the avoided nodes.
inline constexpr QByteArrayView checkJobPrefix = "outrigger-check-";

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
        QString fault; ///< Which GPUs are faulty, if any. Then it does not expire.
    };

    /// A waiting job, and the `--exclude` that it should have.
    struct Update
    {
        QByteArrayList command() const;

        QString job;
        QString excluded;
        bool leavesTooFew = false; ///< It could then never start, so `apply` leaves it as it is.
    };

    /// Nodes get repaired and rebooted, so a list that never expires only grows.
    static constexpr int usualDays = 14;
    static constexpr int mostNodes = 10'000;

    AvoidedNodes(Connection& connection, std::shared_ptr<store::Store> store, qint64 cluster);

    /// Reads the store again, which another copy of the app may have changed.
    Task<Result<>> load();
    /// As last loaded, without those that have expired.
    QList<Entry> entries() const;
    QStringList names() const;

    /// For 0 `days`, until they are removed. What is not given stays as it was for a node that is already there.
    Task<Result<>> add(QStringList nodes, QString reason, std::optional<int> days = {});
    /// For a faulty node this lasts until a check proves the fault again.
    Task<Result<>> remove(QStringList nodes);

    /// Brings the faults in the store up to date. `planFor` calls it first.
    using FaultFinder = std::function<Task<Result<>>()>;
    void setFaultFinder(FaultFinder finder) { m_findFaults = std::move(finder); }

    /// What a submission would be sent with, as far as can be told without asking the cluster.
    Avoidance preview(const Submission& submission) const { return avoidanceFor(submission, names()); }
    /// What a submission will be sent with. It asks Slurm only if any node is avoided.
    Task<Result<Avoidance>> planFor(Submission submission);

    /// The user's waiting jobs that could still start on an avoided node which they did not ask for.
    Task<Result<QList<Update>>> updatesForWaitingJobs();
    /// Tries them all, and reports those that Slurm refused.
    Task<Result<>> apply(QList<Update> updates);

signals:
    void changed();

private:
    Task<Result<QList<slurm::Node>>> readNodes();
    Task<NodeFiles> readNodeFiles(Submission submission);

    Connection& m_connection;
    std::shared_ptr<store::Store> m_store;
    qint64 m_cluster;
    FaultFinder m_findFaults;
    QList<Entry> m_entries;
};

} // namespace outrigger::cluster
