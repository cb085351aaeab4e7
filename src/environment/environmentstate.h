#pragma once

#include "cluster/environments.h"
#include "cluster/places.h"
#include "environment/changerecords.h"
#include "environment/gpubuilds.h"

namespace outrigger::environment {

/// One cluster's places, environments and changes. It follows the changes that are under way.
class EnvironmentState : public QObject
{
    Q_OBJECT

public:
    EnvironmentState(cluster::ClusterPtr cluster, cluster::EnvironmentList& environments);

    /// From now on looks after each login for changes that an earlier run, or another computer, has left running.
    void resume();
    /// Reads the places, environments, modules and changes.
    Task<> load();
    Task<Result<>> start(EnvironmentChange change, Placement placement);
    /// Waits for a request about this change, and then follows it.
    Task<Result<>> follow(QByteArray id, Task<Result<>> request);
    Task<> refreshChanges();
    /// Changes under way are read along with the queue. While a pane shows their progress, also every two seconds.
    void setWatched(bool isWatched);

    const cluster::ClusterPtr& cluster() const { return m_cluster; }
    const cluster::Places& places() const { return m_places; }
    const cluster::Environments& environments() const { return m_environments.current(); }
    QList<Gpu> gpus() const;
    sites::Vendor vendor() const { return gpus().value(0).vendor; }
    /// As typed by the user: empty, from the root, or from the home folder.
    QByteArray pathOf(const QString& typed) const;
    int runningJobCount() const;

    /// Nothing until they have been read.
    const std::optional<Result<QList<ChangeRecord>>>& changes() const { return m_changes; }
    int busyCount() const { return int(m_busy.size()); }

signals:
    void loaded();
    void changesChanged();
    void changeStarted(const QByteArray& id);
    void changeEnded(const outrigger::environment::ChangeRecord& record);

private:
    Task<> findRunningChanges();

    cluster::ClusterPtr m_cluster;
    cluster::EnvironmentList& m_environments;
    cluster::Places m_places;
    std::optional<Result<QList<ChangeRecord>>> m_changes;
    QSet<QByteArray> m_busy;
    AsyncMutex m_turn;
    QTimer m_poll;
    bool m_isWatched = false;
};

} // namespace outrigger::environment
