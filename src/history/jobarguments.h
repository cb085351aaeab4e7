#pragma once

#include "history/jobhistory.h"

namespace outrigger::history {

/// The arguments that jobs' scripts were given: from our own records, or else from what Slurm has kept.
class JobArguments : public QObject
{
    Q_OBJECT

public:
    /// Gives them as text with secrets masked, or nothing if they are not known. Any thread may call it.
    using Lookup = std::function<std::optional<QString>(const slurm::Job&)>;

    explicit JobArguments(JobHistoryPtr history);

    /// From now on reads the records of new jobs.
    void follow();
    /// Asks once about active jobs that were submitted elsewhere, as far as the limit on queries allows.
    Task<> askAccounting();
    Lookup lookup() const;

signals:
    void changed();

private:
    Task<> readRecords();

    JobHistoryPtr m_history;
    QHash<slurm::Identity, QByteArray> m_recorded;
    QSet<slurm::Identity> m_askedFor;
    std::pair<qsizetype, slurm::Identity> m_readFor; ///< The number of jobs at the last reading, and the newest.
};

} // namespace outrigger::history
