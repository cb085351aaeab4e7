#include "gui/environment/workbench.h"

#include "files/browsing.h"

namespace outrigger::gui {

Workbench::Workbench(cluster::ClusterPtr cluster, QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
{
    m_poll.setSingleShot(true);
    m_poll.callOnTimeout(this, &Workbench::refreshChores);
    setWatched(false);
}

Task<> Workbench::load()
{
    cluster::EnvironmentList::renew(m_cluster);
    m_places = (co_await guard(this, cluster::findPlaces(m_cluster))).valueOr(m_places);
    co_await guard(this, refreshChores());
    std::ignore = co_await guard(this, m_cluster->facts().load());
    emit loaded();
}

void Workbench::setWatched(bool isWatched)
{
    m_poll.setInterval(isWatched ? 2s : 60s);
}

Task<Result<>> Workbench::start(environment::Chore chore, environment::Placement placement)
{
    const Result<QByteArray> id = co_await guard(this, environment::startChore(m_cluster, chore, placement));
    if (id) {
        m_busy.insert(*id);
        emit choreStarted(*id);
    }
    refreshChores();
    co_return id ? success() : id.error();
}

Task<Result<>> Workbench::follow(QByteArray id, Task<Result<>> request)
{
    const Result<> done = co_await guard(this, std::move(request));
    if (done)
        m_busy.insert(id);
    refreshChores();
    co_return done;
}

Task<> Workbench::refreshChores()
{
    const auto turn = co_await guard(this, m_turn.enter());
    const QSet<QByteArray> busyBefore = m_busy;
    m_chores = co_await guard(this, environment::listChores(m_cluster));
    if (*m_chores)
        m_busy -= busyBefore;
    for (const environment::ChoreRecord& record : m_chores->valueOr({})) {
        if (record.isBusy()) {
            m_busy.insert(record.id);
        } else if (busyBefore.contains(record.id)) {
            if (ssh::Session* session = m_cluster->connection().session(); session && record.chore.changesLogins)
                session->renewShells();
            emit choreEnded(record);
        }
    }
    if (!m_busy.isEmpty())
        m_poll.start();
    emit choresChanged();
}

QList<environment::Gpu> Workbench::gpus() const
{
    return environment::gpusOf(m_cluster->profile(), m_cluster->facts().current().get());
}

QByteArray Workbench::pathOf(const QString& typed) const
{
    const QByteArray& home = m_cluster->connection().facts().home;
    return typed.trimmed().isEmpty() ? QByteArray() : files::absolutePath(typed.trimmed().toUtf8(), home, home);
}

int Workbench::runningJobCount() const
{
    int count = 0;
    for (const cluster::JobGroup& group : m_cluster->jobs().snapshot()->mine)
        count += group.count(slurm::Phase::Running);
    return count;
}

} // namespace outrigger::gui
