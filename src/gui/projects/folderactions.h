#pragma once

#include "gui/context.h"

#include <QAction>

class QPushButton;

namespace outrigger::gui {

/// What can be done with the folder of any job: download what it wrote, open it, or open a shell there.
class FolderActions : public QObject
{
    Q_OBJECT

public:
    FolderActions(Context& context, QWidget* parent);

    /// `tasks` holds the job, or those of an array's tasks that are meant. With none, the actions are off.
    void setJob(const cluster::ClusterPtr& cluster, const QList<slurm::Job>& tasks);
    QList<QAction*> all() const { return {m_download, m_open, m_shell}; }
    /// Makes a button with the actions as its menu, which shows while there are results to look for.
    QPushButton* makeButton() const;

private:
    std::weak_ptr<cluster::Cluster> m_cluster;
    QList<slurm::Job> m_tasks;
    QAction* m_download;
    QAction* m_open;
    QAction* m_shell;
};

} // namespace outrigger::gui
