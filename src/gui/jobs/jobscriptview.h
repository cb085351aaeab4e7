#pragma once

#include "cluster/cluster.h"
#include "core/replyscope.h"

#include <QStackedWidget>

namespace outrigger::gui {

class EmptyState;
class ScriptText;

/// The script that a job was submitted with, fetched when it is first looked at.
class JobScriptView : public QStackedWidget
{
    Q_OBJECT

public:
    explicit JobScriptView(QWidget* parent = nullptr);

    void setJob(const cluster::ClusterPtr& cluster, const slurm::Identity& job);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Task<> load();

    EmptyState* m_absence;
    ScriptText* m_text;
    cluster::ClusterPtr m_cluster;
    slurm::Identity m_job;
    ReplyScope m_replies;
    bool m_isRequested = false;
};

} // namespace outrigger::gui
