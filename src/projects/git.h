#pragma once

#include "core/result.h"

#include <QByteArrayList>
#include <QMap>

// Asking git about a folder. These calls block, and never run a program that the repository's own settings name.

namespace outrigger::projects {

/// Paths start at the folder that was asked about.
struct GitState
{
    QString commit; ///< Empty before the first commit.
    QString branch; ///< Empty if no branch is checked out.
    QByteArrayList tracked;
    QByteArrayList untracked; ///< Without those that git ignores. A repository inside this one ends in a slash.
    /// The tracked paths that differ from the commit, each with its object there. That is empty for a new file.
    QMap<QByteArray, QByteArray> changed;
};

/// The nearest folder at or above this one that has a `.git`. Empty if there is none.
QByteArray repositoryOf(const QByteArray& folder);
Result<GitState> readGitState(const QByteArray& folder);
/// The content of as many of these objects as fit in `mostBytes`.
QMap<QByteArray, QByteArray> readGitObjects(const QByteArray& folder, const QByteArrayList& ids, qint64 mostBytes);

} // namespace outrigger::projects
