#pragma once

#include "cluster/factskeeper.h"
#include "cluster/queuepoller.h"
#include "cluster/review.h"
#include "cluster/submitter.h"

namespace outrigger::cluster {

/// One cluster: its login, its site's profile, its jobs. Coroutines take it as a `ClusterPtr`, which keeps it
/// alive; once it has been removed, its commands simply fail.
class Cluster : public QObject, public std::enable_shared_from_this<Cluster>
{
    Q_OBJECT

public:
    Cluster(qint64 id, const Access& access, std::shared_ptr<store::Store> store);

    /// The key of its rows in the store.
    qint64 id() const { return m_id; }
    const QString& name() const { return m_settings.name; }
    const Settings& settings() const { return m_settings; }
    /// With the user's values filled in.
    const sites::Profile& profile() const { return m_profile; }
    /// Why its profile is missing or broken. `profile()` is then the last one that worked, or a blank one.
    const std::optional<Error>& profileProblem() const { return m_profileProblem; }
    /// True if the change needs a new login.
    bool configure(const Settings& settings, const Result<sites::Profile>& profile);
    /// For a profile whose file has changed. The present login stays.
    void takeProfile(const Result<sites::Profile>& profile);
    /// Has the profile read again. No job may be started unless this succeeds.
    Result<> checkProfile();
    /// What that would say, by the last reading.
    std::optional<Error> profileRefusal() const;

    /// Without one, jobs are submitted unreviewed.
    void setReviewer(Reviewer reviewer) { m_reviewer = std::move(reviewer); }
    const Reviewer& reviewer() const { return m_reviewer; }

    Connection& connection() { return m_connection; }
    FactsKeeper& facts() { return m_facts; }
    JobTracker& jobs() { return m_jobs; }
    QueuePoller& poller() { return m_poller; }
    Submitter& submitter() { return m_submitter; }
    AvoidedNodes& avoided() { return m_avoided; }
    store::Store& store() const { return *m_store; }

    /// What is left of the six Slurm queries a minute, for a visible pane that refreshes by itself.
    QueryBudget& paneBudget() { return m_paneBudget; }

    /// Keeps it connected and its queue fresh from now on.
    void watch();

signals:
    void settingsChanged();
    void profileWanted();

private:
    qint64 m_id;
    Settings m_settings;
    sites::Profile m_profile;
    std::optional<Error> m_profileProblem;
    QPointer<ssh::Session> m_outdatedLogin; ///< The present one, if another profile set it up.
    Reviewer m_reviewer;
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
