#pragma once

#include "cluster/cluster.h"
#include "core/folders.h"
#include "sites/catalogue.h"

namespace outrigger::cluster {

/// The user's clusters, as saved. It connects none of them by itself.
class ClusterList : public QObject
{
    Q_OBJECT

public:
    ClusterList(Folders folders, Access access, QObject* parent = nullptr);
    ~ClusterList() override;

    /// Call it again to follow what another copy of the app has changed, and changes to the profiles.
    Task<Result<>> load();

    const QList<ClusterPtr>& all() const { return m_clusters; }
    /// Both lookups return null if no cluster matches.
    ClusterPtr byId(qint64 id) const;
    ClusterPtr byName(const QString& name) const;
    /// Finds a saved cluster by its name or any spelling of its host. Any other host becomes a cluster that is
    /// remembered but not listed.
    Task<Result<ClusterPtr>> resolve(QString nameOrHost);

    /// Checks the settings for `existing`, or for a new cluster, and returns their profile.
    Result<sites::Profile> validate(const Settings& settings, const ClusterPtr& existing = {}) const;
    /// `tested` is an open login with the same settings, which the new cluster takes over.
    Task<Result<ClusterPtr>> add(Settings settings, QPointer<Connection> tested = {});
    Task<Result<>> update(ClusterPtr cluster, Settings settings, QPointer<Connection> tested = {});
    /// Saves the profile among the user's own, and makes it the cluster's.
    Task<Result<>> useProfile(ClusterPtr cluster, sites::Profile profile);
    /// Forgets the cluster and its remembered jobs. Nothing changes on the cluster itself.
    Task<Result<>> remove(ClusterPtr cluster);

    const Folders& folders() const { return m_folders; }
    const Access& access() const { return m_access; }
    sites::Catalogue& sites() { return m_sites; }
    store::Store& store() const { return *m_store; }
    const std::shared_ptr<store::Store>& sharedStore() const { return m_store; }

signals:
    void added(const outrigger::cluster::ClusterPtr& cluster);
    void removed(const outrigger::cluster::ClusterPtr& cluster);
    /// A saved cluster's profile is missing or broken. Its jobs can be watched, but none can be started.
    void profileFailed(const outrigger::Error& error);

private:
    Result<sites::Profile> profileFor(const Settings& settings) const;
    void followProfile(Cluster& cluster);
    void announceProfileProblem(const Cluster& cluster);
    ClusterPtr make(qint64 id, const Settings& settings);
    static void reconfigure(const ClusterPtr& cluster, const Settings& settings, const Result<sites::Profile>& profile,
                            Connection::Prompts prompts, Connection* tested = nullptr);
    void drop(const ClusterPtr& cluster);

    Folders m_folders;
    Access m_access;
    sites::Catalogue m_sites;
    std::shared_ptr<store::Store> m_store;
    QList<ClusterPtr> m_clusters;
};

} // namespace outrigger::cluster
