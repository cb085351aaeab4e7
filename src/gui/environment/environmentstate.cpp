#include "gui/environment/environmentstate.h"

#include "files/browsing.h"

namespace outrigger::gui {

EnvironmentState::EnvironmentState(cluster::ClusterPtr cluster, QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
{
    m_poll.setSingleShot(true);
    m_poll.callOnTimeout(this, &EnvironmentState::refreshChanges);
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, [this] {
        if (!m_busy.isEmpty())
            refreshChanges();
    });
}

Task<> EnvironmentState::load()
{
    cluster::EnvironmentList::renew(m_cluster);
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

Task<Result<>> EnvironmentState::start(environment::EnvironmentChange change, environment::Placement placement)
{
    const Result<QByteArray> id = co_await guard(this, environment::startChange(m_cluster, change, placement));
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
    m_changes = co_await guard(this, environment::listChanges(m_cluster));
    if (*m_changes)
        m_busy -= busyBefore;
    for (const environment::ChangeRecord& record : m_changes->valueOr({})) {
        if (record.isBusy()) {
            m_busy.insert(record.id);
        } else if (busyBefore.contains(record.id)) {
            if (ssh::Session* session = m_cluster->connection().session(); session && record.change.changesLogins)
                session->renewShells();
            emit changeEnded(record);
        }
    }
    if (m_isWatched && !m_busy.isEmpty())
        m_poll.start(2s);
    emit changesChanged();
}

QList<environment::Gpu> EnvironmentState::gpus() const
{
    return environment::gpusOf(m_cluster->profile(), m_cluster->facts().current().get());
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

} // namespace outrigger::gui
