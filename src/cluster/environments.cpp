#include "cluster/environments.h"

#include "cluster/cluster.h"
#include "core/filesystem.h"

namespace outrigger::cluster {

script::PythonEnvironment Environments::pythonNamed(const QByteArray& text) const
{
    using enum script::PythonEnvironment::Kind;
    QByteArray name = text;
    while (name.size() > 1 && name.endsWith('/'))
        name.chop(1);
    if (name.endsWith("/bin/activate"))
        return {Venv, name.chopped(qstrlen("/bin/activate"))};
    QByteArray folder = name;
    for (const QByteArray& start : QByteArrayList{"~/", "$HOME/", "${HOME}/"}) {
        if (name.startsWith(start))
            folder = joinPath(home, name.mid(start.size()));
    }
    return {name.isEmpty()            ? None
            : conda.contains(folder)  ? Conda
            : python.contains(folder) ? Venv
                                      : VenvOrConda,
            name};
}

Task<Environments> findEnvironments(std::shared_ptr<Cluster> cluster)
{
    QByteArrayList folders{cluster->connection().facts().stateFolder, cluster->profile().software.path.toUtf8(),
                           cluster->profile().scratch.path.toUtf8()};
    for (const QString& folder : cluster->profile().imageFolders)
        folders.append(folder.toUtf8());
    const auto command = ssh::Command::script("cluster/environments.sh", folders, ssh::Command::Lane::Slow);
    const Result<Output> output = co_await cluster->connection().run(command);

    Environments found{.home = cluster->connection().facts().home};
    for (const QByteArray& item : ScriptReply(output.valueOr({}).out).fields) {
        QByteArrayList& list = item.startsWith('i') ? found.images : found.python;
        if (item.size() < 2 || list.contains(item.mid(1)))
            continue;
        list.append(item.mid(1));
        if (item.startsWith('c'))
            found.conda.append(item.mid(1));
    }
    std::ranges::sort(found.python);
    std::ranges::sort(found.images);
    co_return found;
}

EnvironmentList::EnvironmentList(std::shared_ptr<Cluster> cluster)
    : m_cluster(std::move(cluster))
{
}

Task<> EnvironmentList::renew()
{
    if (!m_cluster->connection().isConnected())
        co_return;
    m_freshUntil = QDeadlineTimer(30s);
    const Environments found = co_await guard(this, findEnvironments(m_cluster));
    m_current = found;
    if (!m_cluster->connection().isConnected())
        m_freshUntil = {};
    emit changed();
}

void EnvironmentList::renewIfOld()
{
    if (m_freshUntil.hasExpired())
        renew();
}

} // namespace outrigger::cluster
