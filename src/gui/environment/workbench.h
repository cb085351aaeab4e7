#pragma once

#include "cluster/environments.h"
#include "cluster/places.h"
#include "environment/chores.h"
#include "environment/gpubuilds.h"

namespace outrigger::gui {

/// What the Environment pane knows of one cluster. It follows the chores that are under way.
class Workbench : public QObject
{
    Q_OBJECT

public:
    Workbench(cluster::ClusterPtr cluster, QObject* parent);

    /// Reads the places, environments, modules and chores.
    Task<> load();
    Task<Result<>> start(environment::Chore chore, environment::Placement placement);
    /// Waits for a request about this chore, and then follows it.
    Task<Result<>> follow(QByteArray id, Task<Result<>> request);
    Task<> refreshChores();
    /// While nobody looks, chores are asked about less often.
    void setWatched(bool isWatched);

    const cluster::ClusterPtr& cluster() const { return m_cluster; }
    const cluster::Places& places() const { return m_places; }
    const cluster::Environments& environments() const { return cluster::EnvironmentList::of(*m_cluster).current(); }
    QList<environment::Gpu> gpus() const;
    sites::Vendor vendor() const { return gpus().value(0).vendor; }
    /// As typed by the user: empty, from the root, or from the home folder.
    QByteArray pathOf(const QString& typed) const;
    int runningJobCount() const;

    /// Nothing until they have been read.
    const std::optional<Result<QList<environment::ChoreRecord>>>& chores() const { return m_chores; }
    int busyCount() const { return int(m_busy.size()); }

signals:
    void loaded();
    void choresChanged();
    void choreStarted(const QByteArray& id);
    void choreEnded(const outrigger::environment::ChoreRecord& record);

private:
    cluster::ClusterPtr m_cluster;
    cluster::Places m_places;
    std::optional<Result<QList<environment::ChoreRecord>>> m_chores;
    QSet<QByteArray> m_busy;
    Turnstile m_turn;
    QTimer m_poll;
};

} // namespace outrigger::gui
