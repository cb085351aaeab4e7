#include "gui/history/pastjobdetails.h"

#include "core/text.h"
#include "gui/diagnosis/diagnosedlog.h"
#include "gui/diagnosis/resubmitdialog.h"
#include "gui/history/taskgrid.h"
#include "gui/history/usageview.h"
#include "gui/jobs/faultcard.h"
#include "gui/jobs/joblinks.h"
#include "gui/projects/folderactions.h"
#include "gui/widgets/emptystate.h"
#include "history/pastsubmission.h"
#include "services/clusterservices.h"

namespace outrigger::gui {

PastJobDetails::PastJobDetails(Context& context)
    : m_context(context)
    , m_runAgain(button(tr("Run again"), "runAgainButton"))
    , m_usage(new UsageView(context))
    , m_logPages(new QStackedWidget)
    , m_log(new DiagnosedLog(context))
    , m_tasks(new TaskGrid(context))
    , m_fault(new FaultCard)
    , m_links(new JobLinks(context, JobLinks::From::History))
    , m_folder(new FolderActions(context, this))
{
    setObjectName("pastJobDetails");
    auto* waiting = new EmptyState;
    waiting->present({}, tr("Looking up where the job wrote its log…"));
    m_logPages->addWidget(waiting);
    m_logPages->addWidget(m_log);

    addButton(m_folder->makeButton());
    addButton(m_runAgain);
    addTab(tr("Usage"), m_usage);
    addTab(tr("Log"), m_logPages);
    addTab(tr("Tasks"), m_tasks);
    addFooter(m_fault);
    addFooter(m_links);

    connect(tabs(), &QTabBar::currentChanged, this, [this] { openLog(); });
    connect(m_runAgain, &QPushButton::clicked, this,
            [this] { ResubmitDialog::runAgain(m_context, m_cluster, m_job, slurm::tasksOf(m_job.id), this); });
    connect(m_tasks, &TaskGrid::taskChosen, this, [this](const cluster::ClusterPtr& cluster, const QString& id) {
        emit taskChosen(cluster, id);
        if (m_job.id == id)
            tabs()->setCurrentIndex(pages()->indexOf(m_logPages));
    });
    hide();
}

void PastJobDetails::setRecord(const history::Record* record)
{
    const cluster::ClusterPtr cluster = record ? m_context.clusters().byId(record->clusterId) : nullptr;
    const slurm::Job job = cluster ? record->job : slurm::Job();
    if (cluster != m_cluster || !job.isSameJob(m_job)) {
        m_replies.renew();
        m_isLogRequested = false;
        m_log->setJob({}, {}, {});
        m_logPages->setCurrentIndex(0);
    }
    const auto hasFailed = [](const slurm::Job& each) {
        return !each.id.isEmpty() && each.phase() == slurm::Phase::Failed;
    };
    const bool isOtherKind = hasFailed(job) != hasFailed(m_job);
    m_cluster = cluster;
    m_job = job;
    // The cause of a failure is above its log. The tab stays while the user moves among jobs that ended alike.
    if (isOtherKind)
        tabs()->setCurrentIndex(pages()->indexOf(hasFailed(job) ? static_cast<QWidget*>(m_logPages) : m_usage));
    m_links->setJob(cluster, job);
    m_usage->setJob(cluster, job);
    m_folder->setJob(cluster, {job});
    setVisible(cluster != nullptr);
    if (!cluster)
        return;
    title()->setText(tr("%1 · %2").arg(displayText(job.name), job.id));
    const health::KnownFaults& faults = m_context.servicesOf(cluster).faults().known();
    m_fault->setMark(faults.markOf(job), faults.guardResultsOf(job));
    m_runAgain->setVisible(job.isBatch);
    setTabVisible(m_tasks, job.key.isArray());
    openLog();
    showArray();
}

Task<> PastJobDetails::openLog()
{
    if (!m_cluster || pages()->currentWidget() != m_logPages || std::exchange(m_isLogRequested, true))
        co_return;
    // This delay avoids a query for each job that the user passes with the arrow keys.
    if (m_job.batchHost.isEmpty())
        co_await guard(m_replies.get(), delay(250ms));
    const slurm::Job job =
        co_await guard(m_replies.get(), history::withLogPaths(m_context.servicesOf(m_cluster).history(), m_job));
    m_log->setJob(m_cluster, job, {});
    m_logPages->setCurrentWidget(m_log);
}

Task<> PastJobDetails::showArray()
{
    if (!m_job.key.isArray())
        co_return;
    const auto gather = [historySnapshot = m_context.servicesOf(m_cluster).history()->historySnapshot(),
                         group = m_job.identity()] { return historySnapshot.group(group); };
    const cluster::JobGroup group = co_await guard(m_replies.get(), inBackground(gather));
    m_tasks->setArray(m_cluster, group);
}

} // namespace outrigger::gui
