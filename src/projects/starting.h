#pragma once

#include "projects/runlist.h"
#include "projects/snapshots.h"

// Starting runs: the script is checked, the code is sent, and the job goes through the cluster's submitter.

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
};

struct StartedRun
{
    /// Says what was sent, and what the run costs of a quota.
    QString costInWords() const;

    Run run;
    Sending sending;
    qint64 newEntries = 0; ///< The files and folders that it adds on the cluster, apart from its results.
    QStringList warnings;  ///< About the script. They also end the run's remarks.
    std::optional<slurm::GroupId> environmentJob;
};

/// The ways in which outrigger.toml may name this cluster.
QStringList namesInConfig(const cluster::Cluster& cluster);

/// Names the project's own script, with the run's arguments and no folder, so that an editor runs it as a new run.
cluster::Submission submissionForEditing(const Run& run, const QByteArray& projectFolder);

/// Runs the project as it is now. The errors are those of `Submitter::submit()`: after `TimedOut` there may be a job,
/// and `NeedsUser` stands for errors in the script.
Task<Result<StartedRun>> startRun(RunListPtr list, RunRequest request);
/// Runs the code that an earlier run had, which is on the cluster of `origin`.
Task<Result<StartedRun>> repeatRun(RunListPtr list, RunListPtr origin, QString earlierId, RunRequest request);

} // namespace outrigger::projects
