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
    const JobGroup* group(qint64 id) const;

    QList<JobGroup> mine;   ///< With those that Slurm has forgotten.
    QList<JobGroup> others; ///< Active ones, and only while everyone's are wanted.
    QDateTime updatedAt;    ///< Invalid until the queue has been read once.
    std::optional<Error> staleBecause;
    bool areOthersHidden = false; ///< Everyone's are wanted, and the site shows users only their own.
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
    /// One queue query that starts after this call. Calls that overlap share it.
    Task<Result<>> refresh();
    void setEveryoneWanted(bool wanted);

    /// A plain id stands for a whole array or heterogeneous job.
    Task<Result<>> act(slurm::Action action, QStringList ids);
    Task<Result<>> change(slurm::JobChange change, QStringList ids);

    /// The script as submitted: from the store, or else from Slurm.
    Task<Result<QByteArray>> script(qint64 group);
    /// Any job of the user's, even one never seen here, if the queue or accounting knows it.
    Task<Result<slurm::Job>> lookUp(QString id);

    void noteScriptSaved(qint64 group) { m_scriptsAskedFor.insert(group); }

    /// Whether `catchUp` has anything to ask.
    bool isBehind() const;
    /// One query: how forgotten jobs ended, or else one script that Slurm would soon forget.
    Task<> catchUp();

signals:
    void snapshotChanged();
    /// Not for what happened before the first look at the queue.
    void happened(const outrigger::cluster::JobEvent& event);
    /// The user did something to these jobs, so they are about to change.
    void actedOn(const QList<qint64>& groups);
    void everyoneWanted();
    void storeFailed(const outrigger::Error& error);

private:
    Task<Result<>> readQueue();
    Task<bool> hidesOthersJobs();
    Task<Result<QList<slurm::Job>>> readAccounting(QList<qint64> groups);
    Task<> settleForgotten(QList<qint64> groups);
    Task<Result<>> runOn(QStringList ids, QByteArrayList command);
    Task<> publish(QList<slurm::Job> jobs, QueueSnapshot snapshot);
    void markStale(const Error& error);
    QList<qint64> unsettledGroups() const;
    std::optional<qint64> groupLackingScript() const;

    Connection& m_connection;
    JobArchive m_archive;
    SnapshotPtr m_snapshot = std::make_shared<QueueSnapshot>();
    QList<slurm::Job> m_known;
    QList<slurm::Job> m_saved;
    QSet<qint64> m_listedGroups;
    bool m_isLoaded = false;
    bool m_isEveryoneWanted = false;
    std::optional<bool> m_hidesOthersJobs;

    /// Held by whatever is working on `m_known`.
    Turnstile m_turn;
    quint64 m_queriesStarted = 0;
    Result<> m_lastQuery;

    QStringList m_cancelled;
    QSet<qint64> m_scriptsAskedFor;
    QHash<qint64, int> m_accountingTries;
    bool m_hasAccounting = true;
};

} // namespace outrigger::cluster
