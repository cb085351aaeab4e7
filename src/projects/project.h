#pragma once

#include "projects/stretches.h"
#include "store/store.h"

#include <QMap>

namespace outrigger::projects {

/// A folder on this computer, and what the user has chosen for it. Nothing here is shared with colleagues.
struct Project
{
    struct ScriptChoice
    {
        qint64 cluster = 0;
        QString arguments; ///< As typed.
        Stretches stretches;
    };

    struct SweepChoice
    {
        QByteArray script;
        QString grid; ///< As typed.
        QByteArrayList arguments;
    };

    /// Remembers the script as the one to run next. Arguments that look secret are not kept.
    void choose(const QByteArray& path, const ScriptChoice& choice);

    QByteArray folder;
    bool isListed = true;
    QByteArray script; ///< Paths start at `folder`.
    QMap<QByteArray, ScriptChoice> scripts;
    QByteArrayList alsoSent;
    bool hasRun = false;
    SweepChoice sweep;                    ///< The last that was started in the window.
    QByteArray steps;                     ///< The pipeline that was last put together in the window, as TOML.
    QMap<qint64, bool> buildsEnvironment; ///< By cluster. One that is missing has not been asked about.
};

/// The nearest folder at or above this one that has outrigger.toml or is a repository. Empty if there is none below the
/// home folder.
QByteArray markedProjectOf(const QByteArray& folder);
/// Names the project's folder on clusters.
QByteArray projectNameOf(const QByteArray& folder);
/// The absolute path, with the links in its folders resolved. Empty if the folder does not exist.
QByteArray resolvedFolder(const QString& folder);

Task<Result<QList<Project>>> loadProjects(store::Store& store);
/// One that is not known yet has no choices.
Task<Result<Project>> loadProject(store::Store& store, const QByteArray& folder);
/// Applies `change` to the stored project in one step, so that other copies of the app lose nothing.
Task<Result<Project>> changeProject(store::Store& store, const QByteArray& folder,
                                    std::function<void(Project&)> change);

} // namespace outrigger::projects
