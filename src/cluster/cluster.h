#pragma once

#include "cluster/avoidednodes.h"
#include "cluster/factskeeper.h"
#include "cluster/queuepoller.h"
#include "cluster/submitter.h"

namespace outrigger::cluster {

/// One cluster: its login, its site's profile, its jobs. Coroutines take it as a `ClusterPtr`, which keeps it
/// alive; once it has been removed, its commands simply fail.
class Cluster : public QObject, public std::enable_shared_from_this<Cluster>
{
    Q_OBJECT

public:
    Cluster(qint64 id, const Access& access, std::shared_ptr<store::Store> store);

    /// The key of this cluster's rows in the store.
    qint64 id() const { return m_id; }
    const QString& name() const { return m_settings.name; }
    const Settings& settings() const { return m_settings; }
    /// The site's profile, with the user's values filled in.
    const sites::Profile& profile() const { return m_profile; }
    /// Why its profile is missing or broken. `profile()` is then the last one that worked, or a blank one.
    const std::optional<Error>& profileProblem() const { return m_profileProblem; }
    /// Returns true if the change needs a new login.
    bool configure(const Settings& settings, const Result<sites::Profile>& profile);
    /// Applies a profile whose file has changed. The present login stays open.
    void takeProfile(const Result<sites::Profile>& profile);
    /// Reloads the profile. No job may be started unless this succeeds.
    Result<> checkProfile();
    /// Returns the error that `checkProfile()` would give, without reloading the profile.
    std::optional<Error> profileRefusal() const;

    /// Without a reviewer, jobs are submitted unreviewed.
    void setReviewer(Reviewer reviewer) { m_reviewer = std::move(reviewer); }
    const Reviewer& reviewer() const { return m_reviewer; }

    /// Puts the guard on the cluster, and gives its path there. Without one, no job is guarded.
    using GuardInstaller = std::function<Task<QByteArray>()>;
    void setGuardInstaller(GuardInstaller installer) { m_installGuard = std::move(installer); }
    const GuardInstaller& guardInstaller() const { return m_installGuard; }

    Connection& connection() { return m_connection; }
    FactsKeeper& facts() { return m_facts; }
    JobTracker& jobs() { return m_jobs; }
    QueuePoller& poller() { return m_poller; }
    Submitter& submitter() { return m_submitter; }
    AvoidedNodes& avoided() { return m_avoided; }
    store::Store& store() const { return *m_store; }
    const std::shared_ptr<store::Store>& sharedStore() const { return m_store; }

    /// A visible pane that refreshes by itself may use this share of the six Slurm queries a minute.
    QueryBudget& paneBudget() { return m_paneBudget; }

    /// Keeps the cluster connected and its queue fresh from now on.
    void watch();

signals:
    void settingsChanged();
    void profileWanted();

private:
    qint64 m_id;
    Settings m_settings;
    sites::Profile m_profile;
    std::optional<Error> m_profileProblem;
    QPointer<ssh::Session> m_outdatedLogin; ///< The present login, if it was made with a different profile.
    Reviewer m_reviewer;
    GuardInstaller m_installGuard;
    std::shared_ptr<store::Store> m_store;
    Connection m_connection;
    FactsKeeper m_facts{m_connection};
    JobTracker m_jobs;
    QueuePoller m_poller;
    AvoidedNodes m_avoided;
    Submitter m_submitter;
    QueryBudget m_paneBudget{2};
};

using ClusterPtr = std::shared_ptr<Cluster>;

} // namespace outrigger::cluster
