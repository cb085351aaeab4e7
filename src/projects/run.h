#pragma once

#include "cluster/jobtracker.h"
#include "projects/stretches.h"
#include "projects/sweep.h"
#include "projects/workingtree.h"

namespace outrigger::projects {

/// The file that a project's environment is built from, and a hash of all that has a bearing on the result.
struct EnvironmentRecipe
{
    QByteArray file; ///< Empty if there is none.
    QByteArray digest;
};

/// A script with all that it is started with.
struct Call
{
    bool operator==(const Call&) const = default;

    QByteArray script;
    QByteArrayList arguments;
    QByteArrayList options; ///< For sbatch itself.
};

/// Tasks that were submitted together. Most runs have one batch. A sweep has more if it is too large for one array, or
/// if tasks were added or run again.
struct Batch
{
    struct Job
    {
        slurm::GroupId id;
        qint64 sentAt = 0;
        bool isInRecord = true; ///< False if only this computer's store knows it.
    };

    /// Names one of its jobs in the record. It is empty for the first job of a run.
    QString partFor(int place) const { return place > 1 ? key + QString::number(place) : key; }

    QString key;                ///< Letters only. Empty for a run's first batch.
    slurm::Tasks tasks;         ///< Empty unless the run is a sweep.
    int offset = 0;             ///< A task's number is its array index plus this.
    std::optional<Call> repair; ///< Set if it differs from the run's.
    /// If not 0, its tasks had used up their stretches. They go on in their folders, and in the logs of this job.
    qint64 resumedJob = 0;
    /// By their place, from 1. Where jobs cannot be requeued, there is one for each stretch.
    QMap<int, Job> jobs;
    bool mayHaveJob = false; ///< It is being submitted, or the outcome of that is not known.
};

struct RunTask;

/// One snapshot, script and set of arguments, with a folder of its own. Times are seconds since 1970.
struct Run
{
    /// What a job, or a task of an array, has noted about itself.
    struct TaskNotes
    {
        qint64 startTime = 0;
        QString nodeList;
        std::optional<qint64> endTime;
        std::optional<int> exitCode; ///< Empty if it was stopped from outside.
        int stretch = 1;
        /// What its last stretch came to: "next", "cap" or "stuck". Empty while it runs, and if it ended by itself.
        QByteArray verdict;
        QByteArrayList logs;
    };

    static QString newId();
    static bool isId(const QString& text);

    /// Reads a record: a line of JSON, and then lines that the app and the jobs have added. See docs/projects.md.
    static std::optional<Run> parse(const QByteArray& record);
    /// The record's first line.
    QByteArray record() const;
    static QByteArray lineForJob(const QString& part, const Batch::Job& job);
    /// A batch counts only if the one with the key `follows` was the last before it. So of two commands that add tasks
    /// at the same time, one finds that it must not submit. `newPoints` are appended to the sweep.
    static QByteArray lineForBatch(const Batch& batch, const QString& follows,
                                   const QList<QByteArrayList>& newPoints = {});
    /// Says that the batch will get no job.
    static QByteArray lineForAbandoning(const Batch& batch);
    static QByteArray lineForDescription(const QString& name, const QString& note);

    /// The run that a job with this purpose belongs to.
    static QString idOf(const slurm::Purpose& purpose);
    slurm::Purpose purpose(const QString& part = {}) const;
    /// Those of all its jobs.
    QList<slurm::Purpose> purposes() const;
    /// The part of the record that names this job. Empty if there is none.
    std::optional<QString> partOf(const slurm::GroupId& group) const;
    /// Null if the part is not one of this run's.
    Batch* batchOf(const QString& part);
    void setJob(const QString& part, const Batch::Job& sent);
    Call call() const { return {script, arguments, options}; }
    /// In a sweep, each task has a folder of its own.
    QByteArray folderOfTask(int number) const;
    /// Gives a path from the run's folder as it is from the task's.
    QByteArray withoutTaskFolder(const QByteArray& path) const;
    QByteArray recordPath() const;
    QByteArray snapshotFolder() const;
    /// The user's name for it, or else its step or its id.
    QString title() const;
    /// Sorts runs from the oldest to the newest.
    std::pair<qint64, qint64> order() const { return {createdAt, job ? job->number : 0}; }
    /// Returns text such as "main 3f2a91c + 2 changes".
    QString revisionInWords() const;

    /// Its job, or an array's tasks, by the queue or else by their own notes. Empty if it has no known job.
    QList<slurm::Job> jobsIn(const cluster::QueueSnapshot& queue) const;
    /// One for each point of a sweep or task of an array, and otherwise one.
    QList<RunTask> tasksIn(const cluster::QueueSnapshot& queue) const;

    QString id;
    qint64 createdAt = 0;
    QByteArray project;
    QByteArray snapshot;
    Revision revision;
    QByteArray scriptPath;
    QByteArray script;
    QByteArrayList arguments;
    QByteArrayList options;
    QByteArrayList modules;
    QByteArray configText;
    QByteArrayList importPaths;
    EnvironmentRecipe recipe;
    bool usesBuiltEnvironment = false;
    QStringList remarks;
    Sweep sweep;
    Stretches stretches;
    QStringList after; ///< The runs that must succeed before it starts.
    QString pipeline;  ///< Runs that are steps of one pipeline share this id.
    QString step;
    QList<Batch> batches{Batch()};

    QString name;
    QString note;
    std::optional<slurm::GroupId> job; ///< The first that it had.
    qint64 sentAt = 0;
    QMap<QString, TaskNotes> tasks; ///< By Slurm's id.

    // These are known only on this computer.
    qint64 cluster = 0;
    QByteArray folder;
    QByteArray localFolder;     ///< Empty if another computer started it.
    bool isUnsubmitted = false; ///< It certainly has no job.
    bool isGone = false;        ///< It has been cleared or purged on the cluster.
    bool isFetched = false;
};

/// Our own state, for a task that certainly has no job.
inline constexpr QStringView unsubmittedState = u"UNSUBMITTED";

/// A run's task, as its latest job left it.
struct RunTask
{
    bool isUnsubmitted() const { return job.state == unsubmittedState; }
    /// Returns true if running it again makes sense without the user having chosen it.
    bool hasFailed() const { return job.phase() == slurm::Phase::Failed || isUnsubmitted(); }
    /// Returns true if it has had all its stretches, and would go on if it got more.
    bool isUnfinished() const { return !job.isActive() && notes.verdict == "cap"; }
    QString stateInWords() const;
    /// Returns text such as "Stretch 2 of at most 4". Empty for a run without stretches.
    QString stretchInWords(const Run& run) const;

    int number = -1; ///< The sweep's point or the array's index. It is -1 for a plain job.
    slurm::Job job;  ///< It has no id if there is none.
    Run::TaskNotes notes;
    qsizetype batch = 0;
};

} // namespace outrigger::projects
