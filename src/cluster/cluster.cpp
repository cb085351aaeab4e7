#include "cluster/cluster.h"

namespace outrigger::cluster {

Cluster::Cluster(qint64 id, const Access& access, std::shared_ptr<store::Store> store)
    : m_id(id)
    , m_store(std::move(store))
    , m_connection(access)
    , m_jobs(m_connection, JobArchive(m_store, id))
    , m_poller(m_connection, m_jobs)
    , m_avoided(m_connection, m_store, id)
    , m_submitter(m_connection, m_avoided, SubmissionLedger(m_store, id))
{
    connect(&m_submitter, &Submitter::submitted, this, [this](qint64 group) {
        m_jobs.noteScriptSaved(group);
        m_poller.follow({group});
    });
}

bool Cluster::configure(const Settings& settings, const sites::Profile& profile)
{
    m_settings = settings;
    m_profile = profile;
    const bool needsLogin = m_connection.configure(settings, profile);
    if (needsLogin)
        m_facts.forget();
    emit settingsChanged();
    return needsLogin;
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
