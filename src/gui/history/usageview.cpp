#include "gui/history/usageview.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/diagnosis/resubmitdialog.h"
#include "gui/history/attempttable.h"
#include "gui/widgets/card.h"
#include "gui/widgets/meter.h"
#include "history/sizing.h"
#include "services/clusterservices.h"

#include <QGridLayout>

namespace outrigger::gui {
namespace {

Tone toneOfLimit(std::optional<double> share)
{
    constexpr double nearlyAll = 0.9;
    return share > nearlyAll ? Tone::Warning : Tone::Info;
}

QString timeUsage(const slurm::Job& job)
{
    if (!job.timeUsed)
        return Tr::tr("Unknown");
    if (job.timeLimit.value_or(unlimitedTime) == unlimitedTime)
        return formatDuration(*job.timeUsed);
    const QString share = Tr::tr("%1 of %2").arg(formatDuration(*job.timeUsed), formatDuration(*job.timeLimit));
    const std::optional<Seconds> total = job.totalTimeUsed();
    if (job.restarts == 0 || !total)
        return share;
    return Tr::tr("%1 in the last attempt, %2 in all").arg(share, formatDuration(*total));
}

QString cpuUsage(const history::Record& record)
{
    if (!record.cpuShare())
        return record.usage.cpuTime ? Tr::tr("Unknown: the job was too short to tell") : Tr::tr("Unknown");
    const int cpus = *record.job.cpus;
    return Tr::tr("%1 of %2 busy on average").arg(QLocale().toString(*record.cpuShare() * cpus, 'f', 1)).arg(cpus);
}

QString memoryUsage(const history::Record& record)
{
    if (!record.usage.peakMemory)
        return Tr::tr("Unknown");
    const QString peak = formatSize(*record.usage.peakMemory);
    return record.memoryPerNode()
               ? Tr::tr("%1 of %2 on one node, at most").arg(peak, formatSize(*record.memoryPerNode()))
               : peak;
}

QString gpuUsage(const history::Record& record)
{
    if (record.job.gpus == 0)
        return Tr::tr("The job had no GPU");
    QStringList parts{record.usage.gpuBusy ? Tr::tr("%1% busy").arg(qRound(*record.usage.gpuBusy * 100))
                                           : Tr::tr("Unknown")};
    if (record.usage.gpuMemory)
        parts.append(Tr::tr("%1 of GPU memory").arg(formatSize(*record.usage.gpuMemory)));
    if (record.gpuHours())
        parts.append(Tr::tr("%1 GPU-hours").arg(QLocale().toString(*record.gpuHours(), 'f', 2)));
    return parts.join(" · ");
}

} // namespace

UsageView::UsageView(Context& context, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_attempts(new AttemptTable)
    , m_note(paragraph())
    , m_suggestion(new Card(Card::Shape::Strip))
{
    setObjectName("usage");
    auto* grid = tightLayout<QGridLayout>(nullptr, 10);
    m_time = new Meter(grid, tr("Time"));
    m_cpu = new Meter(grid, tr("CPUs"));
    m_memory = new Meter(grid, tr("Memory"));
    m_gpu = new Meter(grid, tr("GPUs"));
    m_note->setProperty("role", u"muted"_s);
    m_suggestion->setObjectName("suggestion");

    auto* column = tightLayout<QVBoxLayout>(this, 12);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(grid);
    column->addWidget(m_note);
    column->addWidget(m_suggestion);
    column->addWidget(m_attempts, 100);
    column->addStretch(1);
    connect(m_suggestion->addButton(tr("Review and resubmit"), "rightSize"), &QPushButton::clicked, this, [this] {
        ResubmitDialog::review(m_context, m_cluster, tr("Run %1 with a smaller request").arg(displayText(m_job.name)),
                               diagnosis::proposeRightSize(m_context.servicesOf(m_cluster).history(), record()), this);
    });
}

void UsageView::setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job)
{
    const bool isOther = cluster != m_cluster || !job.isSameJob(m_job) || job.isActive() != m_job.isActive()
                         || job.submitTime != m_job.submitTime;
    m_cluster = cluster;
    m_job = job;
    if (isOther) {
        m_replies.renew();
        m_problem.reset();
        m_isAsking = false;
    }
    if (!cluster)
        return;
    if (isOther) {
        connect(m_context.servicesOf(cluster).history().get(), &history::JobHistory::changed, m_replies.get(),
                [this] { showUsage(); });
        askAccounting();
    }
    showUsage();
}

void UsageView::showEvent(QShowEvent*)
{
    if (m_cluster)
        askAccounting();
}

Task<> UsageView::askAccounting()
{
    if (!isVisible() || std::exchange(m_isAsking, true))
        co_return;
    // This delay avoids a query for each job that the user passes with the arrow keys.
    co_await guard(m_replies.get(), delay(250ms));
    const Result<> answer = co_await guard(m_replies.get(), m_context.servicesOf(m_cluster).history()->account(m_job));
    m_isAsking = false;
    if (!answer)
        m_problem = answer.error();
    showUsage();
}

history::Record UsageView::record() const
{
    return m_context.servicesOf(m_cluster).history()->historySnapshot().recordOf(m_job);
}

void UsageView::showUsage()
{
    const history::Record used = record();
    m_time->present(used.timeShare(), timeUsage(used.job), toneOfLimit(used.timeShare()));
    m_cpu->present(used.cpuShare(), cpuUsage(used));
    m_memory->present(used.memoryShare(), memoryUsage(used), toneOfLimit(used.memoryShare()));
    m_gpu->present(used.usage.gpuBusy, gpuUsage(used));
    m_attempts->setJob(used.job);
    const QString scope =
        m_job.key.isArray() ? tr("These figures are for %1 alone, not for the whole array.").arg(m_job.id) : QString();
    m_note->setText((scope + u' ' + whyUnknown()).trimmed());
    m_note->setHidden(m_note->text().isEmpty());

    const history::RightSize size = history::RightSize::of(used, m_cluster->profile());
    if (size.isEmpty() || !m_job.isBatch) {
        m_suggestion->hide();
    } else {
        m_suggestion->present(Tone::Info, tr("%1 would have been enough").arg(size.describe()),
                              tr("A smaller request usually starts sooner."));
    }
}

QString UsageView::whyUnknown() const
{
    const history::JobHistory& jobHistory = *m_context.servicesOf(m_cluster).history();
    if (jobHistory.historySnapshot().hasAccounted(m_job))
        return {};
    if (m_job.isActive())
        return tr("CPU and memory use come from accounting, once the job has ended.");
    if (jobHistory.lacksAccounting())
        return tr("This cluster keeps no accounting, so CPU and memory use are unknown.");
    if (m_problem)
        return m_problem->cause + u' ' + m_problem->advice;
    return m_isAsking ? tr("Reading Slurm's job history…") : tr("Accounting has no record of this job yet.");
}

} // namespace outrigger::gui
