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

struct StartedRun
{
    /// Says what was sent, and what the run costs of a quota.
    QString costInWords() const;

    Run run;
    Sending sending;
    qint64 newEntries = 0; ///< The files and folders that it adds on the cluster, apart from its results.
    QStringList warnings;  ///< About the script. They also end the run's remarks.
    std::optional<slurm::GroupId> environmentJob;
    QList<slurm::GroupId> jobs;
};

/// The ways in which outrigger.toml may name this cluster.
QStringList namesInConfig(const cluster::Cluster& cluster);

/// Names the project's own script, with the run's arguments and no folder, so that an editor runs it as a new run.
cluster::Submission submissionForEditing(const Run& run, const QByteArray& projectFolder);

/// Runs the project as it is now, or an earlier run's code. The errors are those of `Submitter::submit()`: after
/// `TimedOut` there may be a job, and `NeedsUser` stands for errors in the script.
Task<Result<StartedRun>> startRun(RunListPtr list, RunRequest request);
/// Starts runs that belong together. They share one snapshot and one review, and the jobs of `replaced` are cancelled
/// once that is agreed. If one is refused after others were submitted, it and the later ones stay as not submitted.
Task<Result<QList<StartedRun>>> startRuns(RunListPtr list, QList<RunRequest> requests,
                                          QList<slurm::Purpose> replaced = {});
/// Starts the steps, which must be in running order. `common` gives all but their scripts and arguments.
Task<Result<QList<StartedRun>>> startPipeline(RunListPtr list, RunRequest common, QList<Step> steps);
/// Asks for what the earlier run was, with the same code.
RunRequest requestToRepeat(const Run& earlier, RunListPtr origin);
/// Replaces each secret among the words with dots.
QByteArrayList wordsForRecord(const QByteArrayList& words);
/// Fails if the words are from a record that left a secret out.
Result<> checkHasNoDots(const Call& call);

} // namespace outrigger::projects
