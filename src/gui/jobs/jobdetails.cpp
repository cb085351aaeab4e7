#include "gui/jobs/jobdetails.h"

#include "core/text.h"
#include "gui/diagnosis/diagnosedlog.h"
#include "gui/gpuuse/gpuuseview.h"
#include "gui/history/taskgrid.h"
#include "gui/history/usageview.h"
#include "gui/jobs/faultcard.h"
#include "gui/jobs/jobactions.h"
#include "gui/jobs/joblinks.h"
#include "gui/jobs/joboverview.h"
#include "gui/jobs/jobscriptview.h"
#include "gui/logs/loglocator.h"
#include "gui/projects/folderactions.h"
#include "gui/widgets/basics.h"
#include "history/pastsubmission.h"
#include "slurm/neverstarts.h"

namespace outrigger::gui {

JobDetails::JobDetails(Context& context, const JobActions& actions)
    : m_context(context)
    , m_log(new DiagnosedLog(context))
    , m_overview(new JobOverview)
    , m_gpuUse(new GpuUseView(context))
    , m_script(new JobScriptView)
    , m_usage(new UsageView(context))
    , m_tasks(new TaskGrid(context))
    , m_fault(new FaultCard)
    , m_links(new JobLinks(context, JobLinks::From::Jobs))
    , m_cannotStart(new Card(Card::Shape::Strip))
{
    setObjectName("jobDetails");

    addButton(actions.folderActions().makeButton());
    for (QAction* action : {actions.vsCodeAction(), actions.action(slurm::Action::Hold),
                            actions.action(slurm::Action::Release), actions.changeAction(), actions.runAgainAction(),
                            actions.resubmitAction(), actions.action(slurm::Action::Cancel)})
        addButton(buttonFor(action));

    addTab(tr("Log"), m_log);
    addTab(tr("Overview"), m_overview);
    addTab(tr("GPU use"), m_gpuUse);
    addTab(tr("Usage"), m_usage);
    addTab(tr("Script"), m_script);
    addTab(tr("Tasks"), m_tasks);
    // The card goes below the pages, so that no button moves when it appears.
    addFooter(m_fault);
    m_cannotStart->setObjectName("cannotStart");
    addFooter(m_cannotStart);
    addFooter(m_links);
    connect(&m_log->logLocator(), &LogLocator::changed, this, [this] {
        if (m_row)
            m_overview->setJob(*m_row, m_log->logLocator());
    });
    connect(m_gpuUse, &GpuUseView::logRequested, this, &JobDetails::showLog);
    connect(m_tasks, &TaskGrid::taskChosen, &context, &Context::jobRequested);
}

void JobDetails::showLog()
{
    tabs()->setCurrentIndex(pages()->indexOf(m_log));
}

void JobDetails::showGpuUse()
{
    tabs()->setCurrentIndex(pages()->indexOf(m_gpuUse));
}

void JobDetails::setSelection(const QList<JobRow>& rows)
{
    const bool isSingle = rows.size() == 1;
    m_row = isSingle ? std::optional(rows.first()) : std::nullopt;
    showWhyItCannotStart();
    tabs()->setVisible(isSingle);
    pages()->setVisible(isSingle);
    m_fault->setMark(isSingle ? rows.first().faultMark() : std::nullopt,
                     isSingle ? rows.first().guardResults() : QList<health::GuardResult>());
    setMaximumHeight(isSingle ? QWIDGETSIZE_MAX : layout()->itemAt(0)->sizeHint().height());
    if (!isSingle) {
        title()->setText(tr("%n jobs selected", nullptr, int(rows.size())));
        m_log->setJob({}, {}, {});
        m_gpuUse->setJob({}, {}, false);
        m_script->setJob({}, {});
        m_usage->setJob({}, {});
        m_links->setJob({}, {});
        return;
    }

    const JobRow& row = rows.first();
    const cluster::ClusterPtr cluster = m_context.clusters().byId(row.source->clusterId);
    const QString name = displayText(row.job().name);
    title()->setText(row.member ? tr("%1 · %2").arg(name, row.text(JobColumn::Name)) : name);
    const slurm::Job& shown = jobWhoseLogShows(row);
    const bool fixesArray = row.isFolded() && shown.phase() == slurm::Phase::Failed;
    m_log->setJob(cluster, shown, row.waitingReason(),
                  fixesArray ? history::failedTasksOf(*row.group) : slurm::Tasks());
    m_usage->setJob(cluster, row.member ? *row.member : shown);
    const bool hasTasks = row.group->isArray() && row.isMine() && cluster;
    if (hasTasks)
        m_tasks->setArray(cluster, *row.group);
    setTabVisible(m_tasks, hasTasks);
    m_links->setJob(cluster, row.member ? *row.member : shown);
    m_overview->setJob(row, m_log->logLocator());
    m_gpuUse->setJob(cluster, row.group->isArray() ? jobWhoseLogShows(row) : row.job(), row.isMine());
    m_script->setJob(cluster, row.group->identity());
}

void JobDetails::showWhyItCannotStart()
{
    const slurm::Job* job = m_row ? m_row->jobThatCannotStart() : nullptr;
    if (!job) {
        m_cannotStart->hide();
        return;
    }
    JobRow row = *m_row;
    row.member = job;
    const bool isPart = m_row->isFolded() && m_row->group->members.size() > 1;
    m_cannotStart->present(
        Tone::Bad, isPart ? tr("%1: %2").arg(row.text(JobColumn::Name), row.waitingReason()) : row.waitingReason(),
        slurm::stepToMakeItStart(*job));
}

const slurm::Job& JobDetails::jobWhoseLogShows(const JobRow& row)
{
    // A heterogeneous job's script runs in its first part.
    if (!row.group->isArray())
        return row.group->first();
    if (row.member)
        return *row.member;
    const slurm::Job* pinned =
        m_pinnedTask.first == row.source->clusterId ? row.source->queue->find(m_pinnedTask.second) : nullptr;
    // What the row says is true of the array's leading task, so the log and its card must then be that task's.
    const bool rowNamesCause =
        row.job().phase() == slurm::Phase::Failed || (row.source->noteOn && !row.source->noteOn(row.job()).isEmpty());
    if (!rowNamesCause && pinned && pinned->key.group == row.group->id && pinned->phase() != slurm::Phase::Waiting)
        return *pinned;
    m_pinnedTask = {row.source->clusterId, row.job().id};
    return row.job();
}

} // namespace outrigger::gui
