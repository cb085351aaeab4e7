#include "cluster/cluster.h"

namespace outrigger::cluster {

Cluster::Cluster(qint64 id, const Access& access, std::shared_ptr<store::Store> store)
    : m_id(id)
    , m_store(std::move(store))
    , m_connection(access)
    , m_jobs(m_connection, JobArchive(m_store, id))
    , m_poller(m_connection, m_jobs)
    , m_avoided(m_connection, m_jobs, m_store, id)
    , m_submitter(m_connection, SubmissionLedger(m_store, id),
                  [this](const Submission& submission) { return prepare(shared_from_this(), submission); })
{
    connect(&m_submitter, &Submitter::submitted, this,
            [this](const slurm::GroupId& group) { m_poller.follow({group}); });
}

bool Cluster::configure(const Settings& settings, const Result<sites::Profile>& profile)
{
    if (profile || settings.site != m_settings.site)
        m_profile = profile.valueOr({});
    m_profileProblem = profile ? std::nullopt : std::optional(profile.error());
    m_settings = settings;
    const bool needsLogin = m_connection.configure(settings, m_profile);
    if (needsLogin)
        m_facts.forget();
    emit settingsChanged();
    return needsLogin;
}

Result<> Cluster::checkProfile()
{
    emit profileWanted();
    const std::optional<Error> refusal = profileRefusal();
    return refusal ? *refusal : success();
}

std::optional<Error> Cluster::profileRefusal() const
{
    if (m_profileProblem)
        return Error(tr("No job can be started on %1, since its site profile cannot be used.").arg(name()),
                     m_profileProblem->advice, Error(m_profileProblem->cause, {}, m_profileProblem->detail).text());
    if (m_outdatedLogin)
        return Error(
            tr("No job can be started on %1, since its site profile has changed since you logged in.").arg(name()),
            tr("Log out of it and log in again."));
    return std::nullopt;
}

void Cluster::takeProfile(const Result<sites::Profile>& profile)
{
    // A new login would end the terminals and their jobs, so that is left to the user.
    const bool needsLogin = configure(m_settings, profile);
    if (needsLogin && m_connection.isConnected())
        m_outdatedLogin = m_connection.session();
    else if (needsLogin && m_connection.state() == Connection::State::Connecting)
        m_connection.logIn(Connection::Prompts::Never);
}

void Cluster::watch()
{
    connect(&m_connection, &Connection::stateChanged, this, [this] {
        if (m_connection.isConnected())
            m_submitter.recover();
    });
    m_connection.setReconnects(true);
    m_jobs.load();
    m_avoided.load();
    m_poller.start();
    if (m_connection.isConnected())
        m_submitter.recover();
}

} // namespace outrigger::cluster
