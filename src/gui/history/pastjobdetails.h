#pragma once

#include "core/replyscope.h"
#include "gui/context.h"
#include "gui/widgets/detailsframe.h"
#include "history/record.h"

namespace outrigger::gui {

class DiagnosedLog;
class FaultCard;
class FolderActions;
class JobLinks;
class TaskGrid;
class UsageView;

/// The selected job, below the History table: its usage, its log with the diagnosis, and its array's tasks.
class PastJobDetails : public DetailsFrame
{
    Q_OBJECT

public:
    explicit PastJobDetails(Context& context);

    /// A null record hides the details. Call it again with each refresh.
    void setRecord(const history::Record* record);

signals:
    void taskChosen(const outrigger::cluster::ClusterPtr& cluster, const QString& id);

private:
    Task<> openLog();
    Task<> showArray();

    Context& m_context;
    cluster::ClusterPtr m_cluster;
    slurm::Job m_job;
    ReplyScope m_replies;
    bool m_isLogRequested = false;

    QPushButton* m_runAgain;
    UsageView* m_usage;
    QStackedWidget* m_logPages;
    DiagnosedLog* m_log;
    TaskGrid* m_tasks;
    FaultCard* m_fault;
    JobLinks* m_links;
    FolderActions* m_folder;
};

} // namespace outrigger::gui
