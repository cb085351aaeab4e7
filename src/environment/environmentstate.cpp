#include "environment/environmentstate.h"

#include "files/browsing.h"

namespace outrigger::environment {

EnvironmentState::EnvironmentState(cluster::ClusterPtr cluster, cluster::EnvironmentList& environments)
    : m_cluster(std::move(cluster))
    , m_environments(environments)
{
    m_poll.setSingleShot(true);
    m_poll.callOnTimeout(this, &EnvironmentState::refreshChanges);
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, [this] {
        if (!m_busy.isEmpty())
            refreshChanges();
    });
}

void EnvironmentState::resume()
{
    connect(&m_cluster->connection(), &cluster::Connection::stateChanged, this, [this] { findRunningChanges(); });
    findRunningChanges();
}

Task<> EnvironmentState::findRunningChanges()
{
    if (!m_cluster->connection().isConnected())
        co_return;
    // Listing would make the state folder, on a cluster that the user may only be watching.
    const auto test = ssh::Command::program({"test", "-d", m_cluster->connection().facts().stateFolder});
    const Result<Output> answer = co_await guard(this, m_cluster->connection().run(test));
    if (answer && answer->exitCode == 0)
        co_await refreshChanges();
}

Task<> EnvironmentState::load()
{
    m_environments.renew();
    m_places = (co_await guard(this, cluster::findPlaces(m_cluster))).valueOr(m_places);
    co_await guard(this, refreshChanges());
    std::ignore = co_await guard(this, m_cluster->facts().load());
    emit loaded();
}

void EnvironmentState::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    if (m_isWatched && !m_busy.isEmpty())
        m_poll.start(2s);
}

Task<Result<>> EnvironmentState::start(EnvironmentChange change, Placement placement)
{
    const Result<QByteArray> id = co_await guard(this, startChange(m_cluster, change, placement));
    if (id) {
        m_busy.insert(*id);
        emit changeStarted(*id);
    }
    refreshChanges();
    co_return id ? success() : id.error();
}

Task<Result<>> EnvironmentState::follow(QByteArray id, Task<Result<>> request)
{
    const Result<> done = co_await guard(this, std::move(request));
    if (done)
        m_busy.insert(id);
    refreshChanges();
    co_return done;
}

Task<> EnvironmentState::refreshChanges()
{
    const auto turn = co_await guard(this, m_turn.enter());
    const QSet<QByteArray> busyBefore = m_busy;
    m_changes = co_await guard(this, listChanges(m_cluster));
    if (*m_changes)
        m_busy -= busyBefore;
    for (const ChangeRecord& record : m_changes->valueOr({})) {
        if (record.isBusy()) {
            m_busy.insert(record.id);
        } else if (busyBefore.contains(record.id)) {
            if (ssh::Session* session = m_cluster->connection().session(); session && record.change.changesLogins)
                session->renewShells();
            emit changeEnded(record);
            if (record.change.finding.isEmpty())
                load();
        }
    }
    if (m_isWatched && !m_busy.isEmpty())
        m_poll.start(2s);
    emit changesChanged();
}

QList<Gpu> EnvironmentState::gpus() const
{
    return gpusOf(m_cluster->profile(), m_cluster->facts().current().get());
}

QByteArray EnvironmentState::pathOf(const QString& typed) const
{
    const QByteArray& home = m_cluster->connection().facts().home;
    return typed.trimmed().isEmpty() ? QByteArray() : files::absolutePath(typed.trimmed().toUtf8(), home, home);
}

int EnvironmentState::runningJobCount() const
{
    int count = 0;
    for (const cluster::JobGroup& group : m_cluster->jobs().snapshot()->mine)
        count += group.count(slurm::Phase::Running);
    return count;
}

} // namespace outrigger::environment
