#pragma once

#include "projects/runlist.h"
#include "projects/snapshots.h"

// What is asked of a run, and how that is kept in its record and read from it again.

namespace outrigger::projects {

struct RunRequest
{
    QByteArray projectFolder;
    QByteArray scriptPath;                ///< From the project's folder.
    std::optional<QByteArray> scriptText; ///< If set, it stands in for the file.
    QByteArrayList arguments;
    QByteArrayList options; ///< For sbatch itself.
    QString name;
    QByteArrayList alsoMatching; ///< Patterns of files to send this once, although they look secret or are large.
    bool stopsAtLintErrors = true;
    bool ignoresAvoided = false;

    /// Sees what would be sent, and says whether to go on.
    std::function<Task<bool>(WorkingTree tree)> confirm;
    SendingProgress progress;
    std::stop_token stop; ///< It has no effect once the code has been sent.
    Sweep sweep;
    Stretches stretches;
    QStringList after; ///< The ids of runs on the same cluster.
    std::optional<bool> isGuarded;
    QString pipeline;
    QString step;
    QStringList afterSteps; ///< Each is an earlier request's step, or else the pipeline's latest run of that name.
    /// If set, the run gets the code of this earlier run, which is on the cluster of `origin`.
    QString repeats;
    RunListPtr origin;
    bool isOneOff = false; ///< Its cluster and arguments do not become the script's usual ones.
};

/// Names the project's own script, with the run's arguments and no folder, so that an editor runs it as a new run.
cluster::Submission submissionForEditing(const Run& run, const QByteArray& projectFolder);
/// Asks for what the earlier run was, with the same code.
RunRequest requestToRepeat(const Run& earlier, RunListPtr origin);
/// Replaces each secret among the words with dots.
QByteArrayList wordsForRecord(const QByteArrayList& words);
/// Fails if the words are from a record that left a secret out.
Result<> checkHasNoDots(const Call& call);

} // namespace outrigger::projects
