#pragma once

#include "gui/context.h"

#include <QWidget>

class QPushButton;

namespace outrigger::gui {

/// A row of links from a job to what the other panes know of it.
class JobLinks : public QWidget
{
    Q_OBJECT

public:
    /// The pane that the row is in gets no link to itself.
    enum class From { Jobs, Projects, History };

    JobLinks(Context& context, From from);

    /// Without a cluster, the row is hidden.
    void setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job);

private:
    QPushButton* addLink(const QString& name, const std::function<void(const cluster::ClusterPtr&)>& follow);

    Context& m_context;
    From m_from;
    std::weak_ptr<cluster::Cluster> m_cluster;
    slurm::Job m_job;
    QPushButton* m_run;
    QPushButton* m_nodes;
    QPushButton* m_folder;
    QPushButton* m_history;
};

} // namespace outrigger::gui
