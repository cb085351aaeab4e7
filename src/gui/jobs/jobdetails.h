#pragma once

#include "gui/context.h"
#include "gui/jobs/jobrow.h"
#include "gui/widgets/detailsframe.h"

namespace outrigger::gui {

class Card;
class FaultCard;
class GpuUseView;
class DiagnosedLog;
class JobActions;
class JobLinks;
class JobOverview;
class JobScriptView;
class TaskGrid;
class UsageView;

/// The selected job, below the table: its log, overview and script, and the buttons that suit it.
class JobDetails : public DetailsFrame
{
    Q_OBJECT

public:
    JobDetails(Context& context, const JobActions& actions);

    /// Call it with each new snapshot too.
    void setSelection(const QList<JobRow>& rows);
    void showLog();
    void showGpuUse();

private:
    void showWhyItCannotStart();
    const slurm::Job& jobWhoseLogShows(const JobRow& row);

    Context& m_context;
    DiagnosedLog* m_log;
    JobOverview* m_overview;
    GpuUseView* m_gpuUse;
    JobScriptView* m_script;
    UsageView* m_usage;
    TaskGrid* m_tasks;
    FaultCard* m_fault;
    JobLinks* m_links;
    Card* m_cannotStart;
    std::optional<JobRow> m_row;
    /// For a whole array, the log stays with this task instead of jumping as tasks end.
    std::pair<qint64, QString> m_pinnedTask;
};

} // namespace outrigger::gui
