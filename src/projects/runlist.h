#pragma once

#include "cluster/cluster.h"
#include "projects/run.h"

namespace outrigger::projects {

/// One cluster's runs. Their records are on the cluster, so that any computer finds them, with a copy in the store.
class RunList : public QObject
{
    Q_OBJECT

public:
    explicit RunList(cluster::ClusterPtr cluster);

    const cluster::ClusterPtr& cluster() const { return m_cluster; }
    /// By id. To save memory they lack their diffs.
    const QMap<QString, Run>& all() const { return m_runs; }
    /// The run whose folder this is.
    std::optional<Run> inFolder(const QByteArray& folder) const;
    /// A run that another computer started belongs to a project of the same name.
    static bool belongsTo(const Run& run, const QByteArray& projectFolder);

    /// Reads the store, and needs no connection. With an id, it reads only that run.
    Task<Result<>> load(QString id = {});
    /// The run with its diff.
    Task<Result<Run>> loadWhole(QString id);
    /// Exchanges records with the cluster. It asks Slurm nothing.
    Task<Result<>> synchronise();
    /// From now on keeps up with the queue, and fetches the files that projects ask for.
    void follow();
    /// Fetches those files for each run that has ended.
    Task<> fetchWantedResults();

    Task<Result<>> add(Run run);
    Task<Result<>> forget(QStringList ids);
    /// Adds a line to a record. If the cluster is away, it gets the line later.
    Task<Result<>> extendRecord(QString id, QByteArray line);

    /// For a run that gets more tasks, whose results are then still to be fetched.
    Task<Result<>> markUnfetched(QString id);
    /// Held while a run is started, so that runs start in the order in which they were asked for.
    AsyncMutex& startingTurn() { return m_startingTurn; }

signals:
    void changed();
    /// `outcome` counts the files that were fetched into `folder`.
    void resultsFetched(const outrigger::projects::Run& run, const QByteArray& folder,
                        const outrigger::Result<qint64>& outcome);
    void environmentNeeded();

private:
    Task<Result<>> sendUnsentLines();
    Task<Result<>> readRecords(QByteArrayList paths);
    Task<Result<>> recordMissingJobs();
    Task<Result<>> adoptJobs();
    Task<> followQueue();

    cluster::ClusterPtr m_cluster;
    QMap<QString, Run> m_runs;
    AsyncMutex m_turn;
    AsyncMutex m_fetchingTurn;
    AsyncMutex m_startingTurn;
    QSet<slurm::Identity> m_soughtJobs;
    QSet<QString> m_triedFetches;
};

/// Coroutines take it like this, which keeps it and its cluster alive.
using RunListPtr = std::shared_ptr<RunList>;

/// Several logins to one account each find a run. This keeps that of the login which started it, or else the first.
template <typename Entry, typename RunOf>
void keepEachRunOnce(QList<Entry>& entries, RunOf runOf)
{
    QHash<QString, qint64> owners;
    for (const Entry& entry : std::as_const(entries)) {
        if (const Run& run = runOf(entry); !run.localFolder.isEmpty() || !owners.contains(run.id))
            owners.insert(run.id, run.cluster);
    }
    entries.removeIf([&](const Entry& entry) { return owners.value(runOf(entry).id) != runOf(entry).cluster; });
}

/// The saved names, or else the hosts, of the clusters that have runs in the store.
Task<Result<QStringList>> clustersWithRuns(store::Store& store);

} // namespace outrigger::projects
