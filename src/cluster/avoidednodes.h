#pragma once

#include "cluster/avoidance.h"
#include "cluster/connection.h"

namespace outrigger::cluster {

/// What the names of jobs that check a node start with. They ignore the avoided nodes.
inline constexpr QByteArrayView checkJobPrefix = "outrigger-check-";

/// The nodes of one cluster that the user's jobs stay off. The Submitter applies them to every submission.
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

    /// For 0 `days`, until they are removed.
    Task<Result<>> add(QStringList nodes, QString reason, int days = usualDays);
    Task<Result<>> remove(QStringList nodes);

    /// What a submission would be sent with, as far as can be told without asking the cluster.
    Avoidance preview(const Submission& submission) const { return avoidanceFor(submission, names()); }
    /// The same for certain. It asks Slurm only if any node is avoided.
    Task<Result<Avoidance>> planFor(Submission submission);

    /// The user's waiting jobs that could still start on an avoided node which they did not ask for.
    Task<Result<QList<Update>>> updatesForWaitingJobs();
    /// Tries them all, and reports those that Slurm refused.
    Task<Result<>> apply(QList<Update> updates);

signals:
    void changed();

private:
    Task<Result<QList<slurm::Node>>> readNodes();

    Connection& m_connection;
    std::shared_ptr<store::Store> m_store;
    qint64 m_cluster;
    QList<Entry> m_entries;
};

} // namespace outrigger::cluster
