#pragma once

#include "cluster/clusterlist.h"
#include "support/await.h"
#include "support/lab.h"

namespace outrigger::test {

/// The lab's clusters as the app holds them, on a data folder of their own.
class Clusters
{
public:
    explicit Clusters(const Lab& lab)
        : m_sshConfig(lab.sshConfig())
    {
        restart();
    }

    /// Drops all that is in memory, as quitting does.
    void restart()
    {
        m_list.reset();
        m_list = std::make_unique<cluster::ClusterList>(folders(), cluster::Access{m_sshConfig});
        require(await(m_list->load()));
    }

    /// Saves the cluster if it is new, and logs in.
    cluster::ClusterPtr logIn(const cluster::Settings& settings)
    {
        if (!m_list->byName(settings.name))
            require(await(m_list->add(settings)));
        cluster::ClusterPtr cluster = m_list->byName(settings.name);
        if (!cluster->connection().isConnected())
            require(await(cluster->connection().logIn(cluster::Connection::Prompts::Never)));
        return cluster;
    }
    cluster::ClusterPtr logIn(const QString& host) { return logIn({host, host}); }

    QString dataFolder() const { return m_data.path(); }
    Folders folders() const { return Folders::from(m_data.path()); }
    cluster::ClusterList& list() const { return *m_list; }

private:
    template <typename T>
    static void require(const Result<T>& result)
    {
        if (!result)
            qFatal("%s", qPrintable(result.error().text()));
    }

    QString m_sshConfig;
    QTemporaryDir m_data;
    std::unique_ptr<cluster::ClusterList> m_list;
};

/// Reads the queue until it lists the job in this state, and gives the job as last seen.
inline slurm::Job jobOnceItIs(const cluster::ClusterPtr& cluster, const QString& id, const QString& state)
{
    slurm::Job job;
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired(); QTest::qWait(200)) {
        const bool isRead = await(cluster->jobs().refresh()).ok();
        if (const slurm::Job* found = cluster->jobs().snapshot()->find(id); found && isRead)
            job = *found;
        if (job.state == state)
            break;
    }
    return job;
}

} // namespace outrigger::test
