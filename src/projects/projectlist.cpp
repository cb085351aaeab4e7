#include "projects/projectlist.h"

#include "projects/runlist.h"

#include <QDir>
#include <QFileInfo>

namespace outrigger::projects {

ProjectList::ProjectList(store::Store& store)
    : m_store(store)
{
}

Project ProjectList::at(const QByteArray& folder) const
{
    const auto found = std::ranges::find(m_projects, folder, &Project::folder);
    return found == m_projects.end() ? Project{folder} : *found;
}

QByteArray ProjectList::folderOf(const Run& run) const
{
    const auto found =
        std::ranges::find_if(m_projects, [&](const Project& each) { return RunList::belongsTo(run, each.folder); });
    return found == m_projects.end() ? run.localFolder : found->folder;
}

Task<QByteArray> ProjectList::folderHolding(QByteArray file) const
{
    return inBackground([file, listed = m_projects] {
        const QByteArray folder = parentFolder(resolvedFile(QFile::decodeName(file)));
        QByteArray found = QDir::isAbsolutePath(QFile::decodeName(folder)) ? markedProjectOf(folder) : QByteArray();
        for (const Project& project : listed) {
            if (isWithin(folder, project.folder) && project.folder.size() > found.size())
                found = project.folder;
        }
        return found;
    });
}

Task<Result<>> ProjectList::load()
{
    const Result<QList<Project>> projects = co_await guard(this, loadProjects(m_store));
    if (!projects)
        co_return projects.error();
    m_projects = *projects;
    emit changed();
    co_return success();
}

Task<Result<>> ProjectList::change(QByteArray folder, std::function<void(Project&)> change)
{
    const Result<Project> changed = co_await guard(this, changeProject(m_store, folder, change));
    if (!changed)
        co_return changed.error();
    co_return co_await load();
}

QByteArray resolvedFile(const QString& file)
{
    const QFileInfo given(file);
    const QByteArray folder = resolvedFolder(given.path());
    return folder.isEmpty() ? folder : joinPath(folder, QFile::encodeName(given.fileName()));
}

} // namespace outrigger::projects
