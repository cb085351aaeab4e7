#pragma once

#include "store/store.h"

namespace outrigger::gui {

/// Where a script is saved.
struct ScriptLocation
{
    bool operator==(const ScriptLocation&) const = default;
    bool isRemote() const { return cluster != 0; }
    QByteArray fileName() const { return path.mid(path.lastIndexOf('/') + 1); }
    QByteArray folder() const
    {
        return path.left(std::max<qsizetype>(path.lastIndexOf('/'), path.startsWith('/') ? 1 : 0));
    }

    QByteArray path;    ///< Empty if it never was.
    qint64 cluster = 0; ///< 0 for this computer.
};

/// One tab of the editor, as it is kept across a restart or a crash.
struct Draft
{
    bool operator==(const Draft&) const = default;

    QString id;
    QByteArray fileName = "job.sh";
    QByteArray text;
    QByteArray savedText; ///< The file as last read or written; for a new script, what it started as.
    ScriptLocation location;
    qint64 cluster = 0; ///< Where it is to run.
    QByteArray workDir;
    QString arguments;
    QString options; ///< For sbatch itself.
};

Task<Result<QList<Draft>>> loadDrafts(store::Store& store);
Task<Result<>> saveDraft(store::Store& store, const Draft& draft);
Task<Result<>> removeDraft(store::Store& store, const QString& id);

} // namespace outrigger::gui
