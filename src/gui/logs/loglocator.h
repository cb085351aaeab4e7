#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "logs/logfinder.h"

namespace outrigger::gui {

/// Keeps the paths of one job's logs known, as the job starts, is requeued or is renamed.
class LogLocator : public QObject
{
    Q_OBJECT

public:
    LogLocator(Context& context, QObject* parent);

    /// Call it with each new snapshot. It asks the cluster only about a name that is not certain, and not yet found.
    void setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job);
    /// Looks again for what has not been found.
    void retry();

    /// Empty while it is being looked for, and if there is none.
    QByteArray path(slurm::Stream stream) const { return m_logs.at(size_t(stream)).path; }
    bool isLooking() const { return m_isLooking; }
    const std::optional<Error>& problem() const { return m_problem; }

signals:
    void changed();

private:
    Task<> look();

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    slurm::Job m_job;
    std::array<logs::LogLocation, 2> m_logs;
    std::optional<Error> m_problem;
    bool m_isLooking = false;
    ReplyScope m_replies;
    QTimer m_nextLook;
};

} // namespace outrigger::gui
