#pragma once

#include "projects/project.h"
#include "projects/run.h"

namespace outrigger::projects {

/// The projects that the user has opened or run on this computer.
class ProjectList : public QObject
{
    Q_OBJECT

public:
    explicit ProjectList(store::Store& store);

    const QList<Project>& all() const { return m_projects; }
    /// One that is not listed has no choices.
    Project at(const QByteArray& folder) const;
    /// The folder of the run's project on this computer. Empty if there is none.
    QByteArray folderOf(const Run& run) const;
    /// The innermost project that holds this file, whether it is listed or only marked as one. Empty if there is none.
    Task<QByteArray> folderHolding(QByteArray file) const;

    /// Call it again to follow what the command line has changed.
    Task<Result<>> load();
    Task<Result<>> change(QByteArray folder, std::function<void(Project&)> change);

signals:
    void changed();

private:
    store::Store& m_store;
    QList<Project> m_projects;
};

/// The file's path with the links in its folders resolved, so that it can be compared with a project's folder.
QByteArray resolvedFile(const QString& file);

} // namespace outrigger::projects
