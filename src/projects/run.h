#pragma once

#include "cluster/jobtracker.h"
#include "projects/workingtree.h"

namespace outrigger::projects {

/// The file that a project's environment is built from, and a hash of all that has a bearing on the result.
struct EnvironmentRecipe
{
    QByteArray file; ///< Empty if there is none.
    QByteArray digest;
};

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
    };

    static QString newId();
    static bool isId(const QString& text);

    /// Reads a record: a line of JSON, and then lines that the app and the jobs have added. See docs/projects.md.
    static std::optional<Run> parse(const QByteArray& record);
    /// The record's first line.
    QByteArray record() const;
    static QByteArray lineForJob(const slurm::GroupId& job, qint64 sentAt);
    static QByteArray lineForDescription(const QString& name, const QString& note);

    slurm::Purpose purpose() const { return {slurm::Purpose::Kind::Run, id}; }
    QByteArray recordPath() const;
    QByteArray snapshotFolder() const;
    /// The user's name for it, or else its id.
    QString title() const { return name.isEmpty() ? id : name; }
    /// Sorts runs from the oldest to the newest.
    std::pair<qint64, qint64> order() const { return {createdAt, job ? job->number : 0}; }
    /// Returns text such as "main 3f2a91c + 2 changes".
    QString revisionInWords() const;

    /// Its job, or an array's tasks, by the queue or else by their own notes. Empty if it has no known job.
    QList<slurm::Job> jobsIn(const cluster::QueueSnapshot& queue) const;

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

    QString name;
    QString note;
    std::optional<slurm::GroupId> job;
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

} // namespace outrigger::projects
