#pragma once

#include "diagnosis/blame.h"
#include "diagnosis/jobfinding.h"
#include "history/record.h"

#include <QHash>

namespace outrigger::diagnosis {

struct DiagnosisResult
{
    JobFindings findings;
    std::optional<Error> logProblem; ///< Why the findings rest on Slurm's word alone, or on an earlier scan.
};

/// What is known of one cluster's jobs. Copies are cheap, and any thread may read one.
struct DiagnosisResults
{
    struct Entry
    {
        bool hasEnded = false;
        DiagnosisResult report;
    };

    /// The start tells attempts apart, and jobs that have one id.
    using Key = std::pair<QString, qint64>;
    static Key keyOf(const slurm::Job& job) { return {job.id, job.startTime.value_or(job.firstSubmitTime)}; }

    /// Null if this run of the job has not been examined, or not since it ended.
    const DiagnosisResult* find(const slurm::Job& job) const;
    /// The title of the first finding, or empty.
    QString causeOf(const slurm::Job& job) const;
    QList<Suspects> suspects(const history::Records& records) const;

    QHash<Key, Entry> byAttempt;
    JobFinding nodeFailure; ///< For an attempt that its node cut short, whose log is gone.
};

} // namespace outrigger::diagnosis
