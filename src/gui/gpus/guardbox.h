#pragma once

#include "cluster/cluster.h"
#include "core/replyscope.h"

#include <QCheckBox>

namespace outrigger::gui {

/// Switches the guard for one job, beside the button that submits it. It shows only for a job with GPUs.
class GuardBox : public QCheckBox
{
    Q_OBJECT

public:
    explicit GuardBox(QWidget* parent = nullptr);

    /// `cluster` may be null. Unless the job says whether it is guarded, the cluster's setting is shown.
    void setJob(const cluster::ClusterPtr& cluster, const cluster::Submission& job);

private:
    void showChoice();
    Task<> examine();

    std::weak_ptr<cluster::Cluster> m_cluster;
    cluster::Submission m_job;
    QMetaObject::Connection m_onSettings;
    QTimer m_pause;
    ReplyScope m_replies;
};

} // namespace outrigger::gui
