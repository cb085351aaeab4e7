#include "gui/gpuuse/gpuuseview.h"

#include "core/text.h"
#include "gui/gpuuse/usageplots.h"
#include "gui/widgets/card.h"
#include "gui/widgets/emptystate.h"
#include "services/clusterservices.h"

#include <QApplication>
#include <QClipboard>
#include <QStackedWidget>

namespace outrigger::gui {

GpuUseView::GpuUseView(Context& context)
    : m_context(context)
    , m_idle(new Card(Card::Shape::Strip))
    , m_problem(new Card(Card::Shape::Strip))
    , m_absence(new EmptyState)
    , m_plots(new UsagePlots)
    , m_pages(new QStackedWidget)
    , m_replayed(plainLabel(tr("Replayed from a recording, not this job's GPUs")))
    , m_status(new ElidedLabel)
    , m_copy(button(tr("Copy command"), "copySamplingCommand", ButtonRole::Link))
    , m_toggle(button({}, "toggleSampling"))
{
    setObjectName("gpuUse");
    m_idle->setObjectName("gpusIdle");
    m_problem->setObjectName("samplingProblem");
    m_absence->setObjectName("noGpuUse");
    m_pages->addWidget(m_absence);
    m_pages->addWidget(m_plots);
    m_footer = makeFooter();
    auto* column = tightLayout<QVBoxLayout>(this, 6);
    column->addWidget(m_idle);
    column->addWidget(m_problem);
    column->addWidget(m_pages, 1);
    column->addWidget(m_footer);

    connect(m_idle->addButton(tr("Show log"), "showLogOfIdleJob"), &QPushButton::clicked, this,
            &GpuUseView::logRequested);
    m_refreshSoon.setSingleShot(true);
    m_refreshSoon.setInterval(100ms);
    m_refreshSoon.callOnTimeout(this, &GpuUseView::refresh);
}

QWidget* GpuUseView::makeFooter()
{
    m_replayed->setObjectName("replayed");
    m_replayed->setFont(uiFont(1, QFont::Bold));
    m_status->setObjectName("gpuSummary");
    m_status->setProperty("role", QString("muted"));
    auto* footer = new QWidget;
    auto* row = tightLayout<QHBoxLayout>(footer, 10);
    row->addWidget(m_replayed);
    row->addWidget(m_status, 1);
    row->addWidget(m_copy);
    row->addWidget(m_toggle);

    connect(m_copy, &QPushButton::clicked, this, [this] {
        if (sampler())
            QApplication::clipboard()->setText(QString::fromUtf8(sampler()->command()));
    });
    connect(m_toggle, &QPushButton::clicked, this, [this] {
        if (sampler() && sampler()->state() != gpuuse::Sampler::State::Stopped)
            sampler()->stop();
        else
            start();
    });
    return footer;
}

void GpuUseView::setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job, bool isMine)
{
    const bool isAnother = cluster != m_cluster || !job.isSameJob(m_job);
    m_cluster = cluster;
    m_job = job;
    m_isMine = isMine;
    if (isAnother) {
        disconnect(m_watch);
        m_plots->clear();
        m_stored.reset();
    }
    if (isAnother && cluster) {
        m_watch = connect(&m_context.servicesOf(cluster).samplers(), &gpuuse::Samplers::changed, this,
                          [this](const QString& id) {
                              if (id == m_job.id && !m_refreshSoon.isActive())
                                  m_refreshSoon.start();
                          });
        loadStored();
    }
    refresh();
}

void GpuUseView::showEvent(QShowEvent*)
{
    refresh();
}

gpuuse::Sampler* GpuUseView::sampler() const
{
    return m_cluster ? m_context.servicesOf(m_cluster).samplers().find(m_job.id) : nullptr;
}

bool GpuUseView::canStart() const
{
    // The queue shows no GPUs for a job that got them with --exclusive, so that is left to the sampler.
    return m_cluster && m_isMine && m_job.state == "RUNNING";
}

void GpuUseView::start()
{
    if (canStart())
        m_context.servicesOf(m_cluster).samplers().forJob(m_job.id).start();
    refresh();
}

Task<> GpuUseView::loadStored()
{
    const cluster::ClusterPtr cluster = m_cluster;
    const slurm::Job job = m_job;
    const auto stored = co_await guard(this, gpuuse::loadSummary(cluster->store(), cluster->id(), job));
    if (stored && cluster == m_cluster && job.isSameJob(m_job)) {
        m_stored = *stored;
        refresh();
    }
}

void GpuUseView::refresh()
{
    if (!isVisible())
        return;
    const gpuuse::Sampler* source = sampler();
    const bool isRunning = source && source->state() != gpuuse::Sampler::State::Stopped;
    const bool hasReadings = source && !source->usage().tracks().isEmpty();

    if (const auto idle = source ? source->idleness() : std::nullopt)
        m_idle->present(Tone::Warning, idle->inWords(),
                        idle->idleGpus == idle->gpus
                            ? tr("The job may be waiting for data, stuck, or running on the CPU.")
                            : tr("The program may use fewer GPUs than the job asked for."));
    else
        m_idle->hide();
    if (const auto problem = source && canStart() ? source->problem() : std::nullopt)
        m_problem->present(*problem, Tone::Warning);
    else
        m_problem->hide();

    m_footer->setVisible(hasReadings || isRunning);
    m_toggle->setText(isRunning ? tr("Stop sampling") : tr("Start sampling"));
    m_toggle->setVisible(isRunning || canStart());
    m_copy->setVisible(isRunning && !source->command().isEmpty());
    m_copy->setToolTip(isRunning ? plainToolTip(QString::fromUtf8(source->command())) : QString());
    m_replayed->setVisible(hasReadings && source->summary().isReplayed);
    if (hasReadings)
        showReadings(*source);
    else
        explainAbsence(source);
}

void GpuUseView::showReadings(const gpuuse::Sampler& sampler)
{
    gpuuse::Summary summary = sampler.summary();
    // This view has its own label for replayed readings, so the summary must not repeat it.
    summary.isReplayed = false;
    QStringList parts{summary.inWords(), QString::fromUtf8(sampler.tool())};
    if (const qsizetype read = sampler.usage().tracks().size(); read < sampler.gpusHeld())
        parts.prepend(tr("%1 of %2 GPUs read").arg(read).arg(sampler.gpusHeld()));
    if (m_job.key.kind != slurm::JobId::Kind::Plain)
        parts.prepend(tr("Job %1").arg(m_job.id));
    m_status->setText(parts.join(" · "));
    m_status->setToolTip(plainToolTip(parts.join(u'\n')));
    m_plots->setUsage(sampler.usage());
    m_pages->setCurrentWidget(m_plots);
}

void GpuUseView::explainAbsence(const gpuuse::Sampler* sampler)
{
    const QString earlier = m_stored ? m_stored->inWords() + u'.' : QString();
    const auto begin = [this] { start(); };
    m_status->clear();
    m_pages->setCurrentWidget(m_absence);
    if (sampler && sampler->state() != gpuuse::Sampler::State::Stopped)
        m_absence->present(m_problem->isVisible() ? tr("No readings yet") : tr("Starting to sample…"));
    else if (m_problem->isVisible())
        m_absence->present(tr("GPU use is unknown"), earlier, tr("Try again"), begin);
    else if (!m_isMine)
        m_absence->present(tr("Only your own jobs can be sampled"));
    else if (canStart())
        m_absence->present(m_job.gpus == 0 ? tr("This job did not ask for a GPU") : tr("See what the GPUs are doing"),
                           m_stored ? earlier
                                    : tr("Sampling adds one small step to job %1, which reads utilisation, memory, "
                                         "temperature and power every few seconds. It warns you if a GPU sits idle.")
                                          .arg(m_job.id),
                           tr("Start sampling"), begin);
    else if (m_stored)
        m_absence->present(tr("GPU use while it was sampled"), earlier);
    else if (m_job.isActive())
        m_absence->present(tr("The job is not running"), tr("Its GPUs can be sampled while it runs."));
    else
        m_absence->present(tr("GPU use is unknown"), tr("The job was not sampled while it ran."));
}

} // namespace outrigger::gui
