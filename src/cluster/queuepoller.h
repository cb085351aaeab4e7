#pragma once

#include "cluster/jobtracker.h"
#include "cluster/querybudget.h"

namespace outrigger::cluster {

/// Decides when the queue is read. Left alone that is twice a minute, plus up to two queries for catching up.
/// After an action it looks at once, and a few more times while those jobs are still changing.
class QueuePoller : public QObject
{
public:
    QueuePoller(Connection& connection, JobTracker& tracker);

    void start();
    /// Reads the queue now, and again shortly if these jobs are still changing.
    void follow(const QList<slurm::GroupId>& groups);

private:
    Task<> poll();
    void onTimer();
    bool isFollowedUnsettled() const;

    Connection& m_connection;
    JobTracker& m_tracker;
    bool m_isStarted = false;
    QTimer m_timer;
    QueryBudget m_queueBudget{2};
    QueryBudget m_catchUpBudget{2};
    int m_failures = 0;

    QSet<slurm::GroupId> m_followed;
    QList<std::chrono::seconds> m_followUps;
    bool m_isFollowUpDue = false;
};

} // namespace outrigger::cluster
