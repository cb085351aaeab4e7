#include "notebooks/notebooklist.h"

#include "notebooks/presets.h"

namespace outrigger::notebooks {

NotebookList::NotebookList(cluster::ClusterPtr cluster, QObject* parent)
    : QObject(parent)
    , m_cluster(std::move(cluster))
{
}

Task<> NotebookList::load()
{
    const auto saved = co_await guard(this, tunnels::loadTunnels(*m_cluster));
    if (!saved)
        emit storeFailed(saved.error());
    for (const tunnels::SavedTunnel& tunnel : saved.valueOr({})) {
        if (tunnel.isNotebook())
            attach(tunnel.job, tunnel.localPort, tunnel.firstSubmitTime);
    }
    connect(&m_cluster->jobs(), &cluster::JobTracker::snapshotChanged, this, [this] { discover(); });
    co_await discover();
}

Task<> NotebookList::discover()
{
    const auto unattached = [this] {
        const cluster::SnapshotPtr queue = m_cluster->jobs().snapshot();
        QStringList jobs = queue->updatedAt.isValid() ? notebookJobsIn(*queue) : QStringList();
        jobs.removeIf([this](const QString& job) { return find(job) != nullptr; });
        return jobs;
    };
    if (unattached().isEmpty())
        co_return;
    // The command line may have given it a port since we last looked.
    const auto loaded = co_await guard(this, tunnels::loadTunnels(*m_cluster));
    for (const QString& job : unattached())
        attach(job, tunnels::savedNotebookPort(loaded.valueOr({}), job));
}

Notebook* NotebookList::find(const QString& job) const
{
    // A notebook of an earlier job with the same id must not match.
    const bool isIdKnown = m_cluster->jobs().snapshot()->find(job) != nullptr;
    const auto found = std::ranges::find_if(m_notebooks, [&](const Notebook* notebook) {
        return notebook->tunnel().jobId() == job && (!isIdKnown || notebook->tunnel().job());
    });
    return found == m_notebooks.end() ? nullptr : *found;
}

Notebook* NotebookList::attach(const QString& job, quint16 localPort, qint64 firstSubmitTime)
{
    if (Notebook* known = find(job))
        return known;
    auto* notebook = m_notebooks.emplaceBack(new Notebook(m_cluster, job, this));
    notebook->tunnel().restoreFirstSubmitTime(firstSubmitTime);
    const auto remember = [this, notebook, before = std::optional<std::pair<bool, qint64>>()]() mutable {
        const bool isOver = notebook->isOver();
        const std::pair now(isOver, notebook->tunnel().firstSubmitTime());
        if (std::exchange(before, now) == now)
            return;
        report(isOver ? tunnels::forgetTunnel(*m_cluster, notebook->saved())
                      : tunnels::saveTunnel(*m_cluster, notebook->saved()));
        if (isOver)
            notebook->clearRemoteFiles();
    };
    connect(notebook, &Notebook::changed, this, remember);
    // The tunnel itself reports a taken port, and keeps trying.
    std::ignore = notebook->tunnel().listen(localPort);
    emit added(notebook);
    return notebook;
}

Task<Result<Notebook*>> NotebookList::start(Recipe recipe)
{
    const Result<QString> job = co_await guard(this, submitNotebook(m_cluster, recipe));
    if (!job)
        co_return job.error();
    if (recipe.interface != Interface::TensorBoard)
        report(savePreset(*m_cluster, {}, recipe));
    co_return attach(*job);
}

Task<Result<Notebook*>> NotebookList::adopt(slurm::Job job)
{
    const Result<Server> server = co_await guard(this, findServer(m_cluster, job));
    if (!server && !job.isNotebook())
        co_return server.error();
    co_return attach(job.id);
}

void NotebookList::moveToFreePort(Notebook* notebook)
{
    if (notebook->tunnel().listen(0))
        report(tunnels::saveTunnel(*m_cluster, notebook->saved()));
}

void NotebookList::remove(Notebook* notebook)
{
    m_notebooks.removeOne(notebook);
    notebook->disconnect(this);
    report(tunnels::forgetTunnel(*m_cluster, notebook->saved()));
    notebook->deleteLater();
}

Task<> NotebookList::report(Task<Result<>> writing)
{
    const Result<> written = co_await guard(this, std::move(writing));
    if (!written)
        emit storeFailed(written.error());
}

} // namespace outrigger::notebooks
