#pragma once

#include "cluster/cluster.h"
#include "core/replyscope.h"
#include "gui/widgets/basics.h"

namespace outrigger::gui {

/// Shows the most GPU-hours that a job can use, and what is left of the allocation, beside the button that submits it.
class CostLabel : public ElidedLabel
{
    Q_OBJECT

public:
    explicit CostLabel(script::Launcher launcher = script::Launcher::Sbatch);
    /// For Designer files.
    explicit CostLabel(QWidget* parent);

    /// `cluster` may be null.
    void setJob(const cluster::ClusterPtr& cluster, const cluster::Submission& job);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void outdate();
    Task<> recount();

    script::Launcher m_launcher;
    std::weak_ptr<cluster::Cluster> m_cluster;
    cluster::Submission m_job;
    QMetaObject::Connection m_onFacts;
    QMetaObject::Connection m_onLogin;
    std::optional<QByteArrayList> m_variables; ///< The present login's variables, once they have been read.
    bool m_hasAskedForAllowance = false;
    QTimer m_pause;
    ReplyScope m_replies;
};

} // namespace outrigger::gui
