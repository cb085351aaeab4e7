#pragma once

#include "core/nativefile.h"
#include "files/pathfilter.h"
#include "projects/git.h"
#include "projects/workingtree.h"

namespace outrigger::projects {

/// The files of a project that come into question, before any has been read.
struct FileChoice
{
    QMap<QByteArray, native::Status> entries; ///< Files, links and empty folders.
    QList<HeldBack> heldBack;
    /// By each repository's path with a slash at its end. The project's own has an empty path.
    QMap<QByteArray, GitState> repositories;
};

/// Asks git, or walks a folder that is no repository. It blocks. `linked` are paths that the cluster provides.
Result<FileChoice> chooseFiles(const QByteArray& folder, const files::Patterns& excluded, const QByteArrayList& linked);

} // namespace outrigger::projects
