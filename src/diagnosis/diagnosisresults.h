#pragma once

#include "diagnosis/blame.h"
#include "diagnosis/jobfinding.h"
#include "history/record.h"

#include <QHash>

namespace outrigger::diagnosis {

struct DiagnosisResult
{
    JobFindings findings;
    /// Why the log could not be read. The findings then come from Slurm or an earlier scan.
    std::optional<Error> logProblem;
};

/// The diagnoses of one cluster's jobs. Copies are cheap, and any thread may read one.
struct DiagnosisResults
{
    struct Entry
    {
        bool hasEnded = false;
        DiagnosisResult report;
    };

    /// A job's id and start time. The time distinguishes attempts, and jobs that share an id.
    using Key = std::pair<QString, qint64>;
    static Key keyOf(const slurm::Job& job) { return {job.id, job.startTime.value_or(job.firstSubmitTime)}; }

    /// Null if this run of the job has not been examined, or not since it ended.
    const DiagnosisResult* find(const slurm::Job& job) const;
    /// The title of the first finding, or empty.
    QString causeOf(const slurm::Job& job) const;
    QList<Suspects> suspects(const history::Records& records) const;

    QHash<Key, Entry> byAttempt;
    JobFinding nodeFailure; ///< The finding for an attempt that a node failure ended, whose log is gone.
};

} // namespace outrigger::diagnosis
