#pragma once

#include "slurm/job.h"

#include <QHash>

/// Keeps the user's jobs after the queue has dropped them. Nothing here guesses how a job ended.
namespace outrigger::cluster {

/// Returns the `live` jobs, plus the `known` ones that the queue no longer lists. One of those that was still active
/// gets `forgottenState`, unless its id is in `cancelled`. A known job keeps its identity and its attempts.
QList<slurm::Job> mergeWithQueue(const QList<slurm::Job>& known, QList<slurm::Job> live, const QStringList& cancelled,
                                 qint64 now);

/// Fills in forgotten jobs from accounting's records, and adds the user's later jobs that have taken their ids.
QList<slurm::Job> mergeWithAccounting(const QList<slurm::Job>& known, const QList<slurm::Job>& records);

/// A submission whose job has not been seen in the queue yet.
struct UnlistedSubmission
{
    /// Returns a placeholder for its job, with what is known without Slurm.
    slurm::Job standIn() const;
    bool made(const slurm::Job& job) const;

    QString tag;
    slurm::GroupId group;
    qint64 sentAt = 0; ///< Seconds since 1970, by this computer's clock.
    QByteArray fileName;
    QByteArray workDir;
    slurm::Purpose purpose;
};

struct JobChanges
{
    bool isEmpty() const { return changed.isEmpty() && removed.isEmpty() && submitted.isEmpty(); }

    QList<slurm::Job> changed;
    QList<slurm::Job> removed;
    QHash<QString, slurm::Identity> submitted; ///< The jobs of submissions, by tag.
};

/// Finds the job of each submission, and adds a stand-in to `jobs` for any that has none.
QHash<QString, slurm::Identity> matchSubmissions(const QList<UnlistedSubmission>& submissions, QList<slurm::Job>& jobs);

/// Returns the changes that must be saved. A job whose run time has only grown does not count as changed.
JobChanges changesBetween(const QList<slurm::Job>& before, const QList<slurm::Job>& after);

} // namespace outrigger::cluster
