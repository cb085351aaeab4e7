#pragma once

#include "cluster/connection.h"
#include "cluster/jobarchive.h"
#include "cluster/jobgroup.h"
#include "slurm/actions.h"

#include <QDateTime>

namespace outrigger::cluster {

/// A cluster's jobs at one moment. It never changes once published.
struct QueueSnapshot
{
    /// The user's own job with this id, else another user's.
    const slurm::Job* find(const QString& id) const;
    const JobGroup* group(const slurm::GroupId& id) const;
    /// The user's job that was submitted for this check or change.
    const JobGroup* groupFor(const slurm::Purpose& purpose) const;

    QList<JobGroup> mine;   ///< With those that Slurm has forgotten. Of jobs that had one id, the latest.
    QList<JobGroup> others; ///< Active ones, and only while everyone's are wanted.
    QDateTime updatedAt;    ///< Invalid until the queue has been read once.
    std::optional<Error> staleBecause;
    bool areOthersHidden = false; ///< Everyone's are wanted, and the site shows users only their own.
    QList<slurm::Job> earlier;    ///< The user's jobs whose id has passed to one in `mine`.
};

using SnapshotPtr = std::shared_ptr<const QueueSnapshot>;

/// Reads a cluster's queue when told to, remembers the user's jobs, and acts on them. QueuePoller decides when.
class JobTracker : public QObject
{
    Q_OBJECT

public:
    JobTracker(Connection& connection, JobArchive archive);

    SnapshotPtr snapshot() const { return m_snapshot; }
    /// Shows the remembered jobs, without a connection.
    Task<> load();
    /// One queue query that starts after this call. Calls that overlap share it. Each other Slurm cluster on which
    /// the user has a job gets one too; if that fails, its jobs stay as they were and the snapshot says why.
    Task<Result<>> refresh();
    void setEveryoneWanted(bool wanted);
    const JobArchive& archive() const { return m_archive; }

    /// A plain id stands for a whole array or heterogeneous job. `seenIn` is the snapshot from which the ids were
    /// taken: the queue is then read first, and nothing is done if an id no longer stands for that job.
    Task<Result<>> act(slurm::Action action, QStringList ids, SnapshotPtr seenIn = {});
    Task<Result<>> change(slurm::JobChange change, QStringList ids, SnapshotPtr seenIn = {});
    /// Reads the queue, and cancels the jobs that it lists for these checks or changes.
    Task<Result<>> cancelFor(QList<slurm::Purpose> purposes);

    /// The script as submitted: from the store, or else from Slurm.
    Task<Result<QByteArray>> script(slurm::Identity job);
    /// The job that a user means, by the queue as it was last read. Fails if that can be more than one.
    Task<Result<slurm::TypedId>> resolve(slurm::TypedId typed);
    /// The user's latest job with this id, even one never seen here, if the queue or accounting knows it.
    Task<Result<slurm::Job>> lookUp(QString id);

    /// Whether `catchUp` has anything to ask.
    bool isBehind() const;
    /// One query: how forgotten jobs ended, or else one script that Slurm would soon forget.
    Task<> catchUp();

signals:
    void snapshotChanged();
    /// Not for what happened before the first look at the queue.
    void happened(const outrigger::cluster::JobEvent& event);
    /// The user did something to these jobs, so they are about to change.
    void actedOn(const QList<outrigger::slurm::GroupId>& groups);
    void everyoneWanted();
    void storeFailed(const outrigger::Error& error);

private:
    struct Reading;
    using MakeCommand = std::function<QByteArrayList(const QStringList& ids)>;

    Task<Result<>> readQueue();
    Task<Result<Reading>> readCluster(QString cluster, bool isEveryone);
    Task<QList<slurm::Job>> knownWith(QList<slurm::Job> live);
    Task<bool> hidesOthersJobs();
    Task<Result<QList<slurm::Job>>> settle(QList<slurm::GroupId> groups);
    Task<Result<>> runOn(QStringList ids, SnapshotPtr seenIn, MakeCommand makeCommand);
    Task<Result<>> checkUnchanged(QList<slurm::GroupId> groups, SnapshotPtr seenIn);
    Task<> publish(QList<slurm::Job> jobs, QueueSnapshot snapshot, QHash<QString, slurm::Identity> submitted);
    void markStale(const Error& error);
    bool isListed(const slurm::Identity& job) const;
    QList<slurm::GroupId> unsettledGroups() const;
    std::optional<slurm::Identity> jobLackingScript() const;

    Connection& m_connection;
    JobArchive m_archive;
    SnapshotPtr m_snapshot = std::make_shared<QueueSnapshot>();
    QList<slurm::Job> m_known;
    QList<slurm::Job> m_saved;
    QSet<slurm::GroupId> m_listedGroups;
    QSet<QString> m_clustersWanted; ///< Slurm clusters for the next query to read, though no job is active there.
    QHash<QString, Error> m_unreadClusters;
    bool m_isLoaded = false;
    bool m_isEveryoneWanted = false;
    std::optional<bool> m_hidesOthersJobs;

    /// Held by whatever is working on `m_known`.
    AsyncMutex m_turn;
    quint64 m_queriesStarted = 0;
    Result<> m_lastQuery;

    QStringList m_cancelled;
    QSet<slurm::Identity> m_scriptsAskedFor;
    QHash<slurm::Identity, int> m_accountingTries;
    bool m_hasAccounting = true;
};

} // namespace outrigger::cluster
