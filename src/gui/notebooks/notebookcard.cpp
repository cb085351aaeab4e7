#include "gui/notebooks/notebookcard.h"

#include "core/text.h"
#include "core/tr.h"
#include "gui/diagnosis/diagnosiscard.h"
#include "gui/widgets/dialogs.h"
#include "notebooks/recipe.h"
#include "notebooks/redirectfile.h"
#include "services/clusterservices.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QHideEvent>
#include <QPlainTextEdit>

namespace outrigger::gui {

using NotebookStage = notebooks::Notebook::Stage;

namespace {
constexpr Seconds idleTimeWorthShowing = 5min;
constexpr int mostTailLinesShown = 8;
} // namespace

NotebookCard::NotebookCard(Context& context, notebooks::Notebook& notebook)
    : TunnelCard(notebook.tunnel())
    , m_context(context)
    , m_notebook(notebook)
    , m_diagnosis(new DiagnosisCard)
    , m_logTail(new QPlainTextEdit)
    , m_open(addButton(tr("Open"), "open", ButtonRole::Primary))
    , m_copy(addButton(tr("Copy URL"), "copyUrl"))
    , m_log(addButton(tr("Show job"), "showJob"))
    , m_stop(addButton(tr("Stop…"), "stop"))
    , m_dismiss(addButton({}, "dismiss"))
{
    const tunnels::Tunnel& tunnel = notebook.tunnel();
    setObjectName(u"notebook:%1:%2"_s.arg(tunnel.cluster()->name(), tunnel.jobId()));
    m_copy->setToolTip(tr("For VS Code's “Existing Jupyter Server”. The URL holds the token, so keep it to yourself."));
    m_diagnosis->setObjectName("diagnosisCard");
    m_logTail->setObjectName("logTail");
    m_logTail->setAccessibleName(tr("The end of the job's log"));
    m_logTail->setProperty("role", u"code"_s);
    m_logTail->setReadOnly(true);
    m_logTail->setFont(codeFont());
    m_logTail->hide();
    body()->insertWidget(body()->count() - 1, m_diagnosis);
    body()->insertWidget(body()->count() - 1, m_logTail);

    const auto showJob = [this, &tunnel] { emit m_context.jobRequested(tunnel.cluster(), tunnel.jobId()); };
    connect(&notebook, &notebooks::Notebook::changed, this, &NotebookCard::onChanged);
    connect(&notebook, &notebooks::Notebook::reminded, this, [this](notebooks::Reminder reminder) {
        const bool isIdle = reminder == notebooks::Reminder::LongIdle;
        emit m_context.notificationRequested(isIdle ? tr("Your notebook is idle") : tr("Your notebook ends soon"),
                                             m_notebook.reminderInWords(reminder));
    });
    connect(m_open, &QPushButton::clicked, this, &NotebookCard::openBrowser);
    connect(m_copy, &QPushButton::clicked, this, &NotebookCard::copyUrl);
    connect(m_log, &QPushButton::clicked, this, showJob);
    connect(m_diagnosis, &DiagnosisCard::evidenceChosen, this, showJob);
    connect(m_stop, &QPushButton::clicked, this, [this] { stop(); });
    connect(m_dismiss, &QPushButton::clicked, this, &TunnelCard::removeRequested);
}

NotebookCard::~NotebookCard()
{
    sampleGpus(false);
}

void NotebookCard::openWhenReady()
{
    m_opensWhenReady = true;
    onChanged();
}

void NotebookCard::onChanged()
{
    const NotebookStage stage = m_notebook.stage();
    if (stage == NotebookStage::Ready && std::exchange(m_opensWhenReady, false))
        openBrowser();
    const bool hasFailed = stage == NotebookStage::Failed;
    if (!std::exchange(m_isExplained, hasFailed) && hasFailed)
        explainFailure();
    if (!hasFailed) {
        m_diagnosis->hide();
        m_logTail->hide();
    }
    refresh();
}

void NotebookCard::refresh()
{
    const NotebookStage stage = m_notebook.stage();
    const std::optional<slurm::Job> job = m_notebook.tunnel().job();
    const bool isAdopted = job && !job->isNotebook();
    const bool isOver = m_notebook.isOver();
    sampleGpus(stage == NotebookStage::Ready && isVisible() && job && job->gpus != 0);

    const QString program = notebooks::programOf(job.value_or(slurm::Job()));
    if (isAdopted)
        showTitle(tr("Jupyter in %1").arg(displayText(job->name).left(30)));
    else
        showTitle(job && program == u"TensorBoard" ? tr("TensorBoard on %1").arg(displayText(baseName(job->workDir)))
                                                   : program);
    showStage();
    if (m_actionProblem && !isOver)
        showNote(m_actionProblem, Tone::Bad);
    else if (const std::optional<Error> problem = m_notebook.problem())
        showNote(problem, stage == NotebookStage::Blocked ? Tone::Bad : Tone::Warning);
    else
        showNote(m_notebook.warning(), Tone::Warning);

    m_open->setVisible(stage == NotebookStage::Ready);
    m_copy->setVisible(stage == NotebookStage::Ready);
    m_stop->setVisible(!isOver && stage != NotebookStage::Stopping);
    m_stop->setEnabled(stage != NotebookStage::Reconnecting);
    m_dismiss->setVisible(isOver || isAdopted);
    m_dismiss->setText(isOver ? tr("Dismiss") : tr("Close tunnel"));
}

void NotebookCard::showStage()
{
    const std::optional<Seconds> idleTime = m_notebook.idleTime();
    switch (m_notebook.stage()) {
    case NotebookStage::Waiting:
        showState("◷ " + tr("Waiting"), Tone::Warning);
        showFacts(waitingFacts());
        break;
    case NotebookStage::Starting:
        showState("… " + tr("Starting"), Tone::Info);
        showRunningFacts({tr("Waiting for %1 to answer")
                              .arg(notebooks::programOf(m_notebook.tunnel().job().value_or(slurm::Job())))});
        break;
    case NotebookStage::Ready:
        showState("▶ " + tr("Ready"), Tone::Good);
        showRunningFacts(
            {gpuFact(), idleTime >= idleTimeWorthShowing ? tr("Idle for %1").arg(formatDuration(*idleTime)) : QString(),
             u"127.0.0.1:%1"_s.arg(m_notebook.tunnel().localPort()), trafficFact()});
        break;
    case NotebookStage::Reconnecting:
        showState("↻ " + tr("Reconnecting"), Tone::Warning);
        showFacts({reconnectingFact()});
        break;
    case NotebookStage::Blocked:
        showState("✕ " + tr("Blocked"), Tone::Bad);
        showRunningFacts({tr("The job still uses your allocation")});
        break;
    case NotebookStage::Stopping:
        showState("… " + tr("Stopping"), Tone::Neutral);
        showFacts({});
        break;
    case NotebookStage::Failed:
        showState("✕ " + tr("Failed"), Tone::Bad);
        showFacts({endFact()});
        break;
    case NotebookStage::Ended:
        showState("⊘ " + tr("Ended"), Tone::Neutral);
        showFacts({endFact()});
        break;
    }
}

void NotebookCard::showRunningFacts(const QStringList& facts)
{
    const std::optional<Seconds> left = m_notebook.timeLeft();
    const Seconds limit = m_notebook.tunnel().job().value_or(slurm::Job()).timeLimit.value_or(0s);
    if (!left || limit <= 0s) {
        showFacts(QStringList{limit == unlimitedTime ? tr("No time limit") : tr("Time left unknown")} + facts);
        return;
    }
    showFacts(QStringList{tr("%1 left").arg(formatDuration(*left))} + facts,
              1 - double(left->count()) / double(limit.count()),
              *left <= notebooks::firstWarningBeforeEnd ? Tone::Warning : Tone::Info);
}

QString NotebookCard::gpuFact() const
{
    const tunnels::Tunnel& tunnel = m_notebook.tunnel();
    if (tunnel.job().value_or(slurm::Job()).gpus == 0)
        return {};
    const gpuuse::Sampler* sampler = m_context.servicesOf(tunnel.cluster()).samplers().find(tunnel.jobId());
    const std::optional<double> use = sampler ? sampler->usage().utilisation() : std::nullopt;
    if (!use)
        return tr("GPU use unknown");
    return (sampler->summary().isReplayed ? tr("GPU use %1% (replayed)") : tr("GPU use %1%")).arg(qRound(*use));
}

void NotebookCard::sampleGpus(bool isWanted)
{
    if (std::exchange(m_wantsSamples, isWanted) == isWanted)
        return;
    if (!isWanted) {
        if (gpuuse::Sampler* own = std::exchange(m_ownSampler, nullptr))
            own->stop();
        return;
    }
    gpuuse::Sampler& sampler =
        m_context.servicesOf(m_notebook.tunnel().cluster()).samplers().forJob(m_notebook.tunnel().jobId());
    m_ownSampler = sampler.state() == gpuuse::Sampler::State::Stopped ? &sampler : nullptr;
    sampler.start();
}

void NotebookCard::hideEvent(QHideEvent* event)
{
    TunnelCard::hideEvent(event);
    // Sampling goes on while the window is minimised, which is most of the time, since a restart would cost a job step.
    if (!event->spontaneous())
        sampleGpus(false);
}

void NotebookCard::openBrowser()
{
    const Result<QUrl> page = notebooks::writeRedirectFile(m_context.clusters().folders().data, m_notebook.url(), this);
    m_actionProblem.reset();
    if (!page)
        m_actionProblem = page.error();
    else if (!QDesktopServices::openUrl(*page))
        m_actionProblem = Error(tr("No browser could be opened."), tr("Use “Copy URL”, and paste that into yours."));
    refresh();
}

void NotebookCard::copyUrl()
{
    QApplication::clipboard()->setText(m_notebook.url().toString(QUrl::FullyEncoded));
    m_actionProblem.reset();
    m_copy->setText(tr("Copied"));
    QTimer::singleShot(2s, m_copy, [this] { m_copy->setText(tr("Copy URL")); });
    refresh();
}

Task<> NotebookCard::stop()
{
    const tunnels::Tunnel& tunnel = m_notebook.tunnel();
    Question question{tr("Stop this notebook?"),
                      tr("Job %1 on %2 ends. Its kernels' variables, and changes that are not saved, are lost.")
                          .arg(tunnel.jobId(), tunnel.cluster()->name()),
                      tr("Stop notebook"), tr("Keep running"),
                      QString::fromUtf8(slurm::onCluster(slurm::clusterOf(tunnel.jobId()),
                                                         {"scancel", slurm::addressOf(tunnel.jobId())})
                                            .join(' '))};
    if (notebooks::programOf(tunnel.job().value_or(slurm::Job())) == u"TensorBoard")
        question = {tr("Stop this TensorBoard?"),
                    tr("Job %1 on %2 ends. The run goes on.").arg(tunnel.jobId(), tunnel.cluster()->name()),
                    tr("Stop TensorBoard"), question.rejectText, question.command};
    const bool isConfirmed = co_await guard(this, confirm(window(), question));
    if (!isConfirmed)
        co_return;
    const Result<> stopped = co_await guard(this, m_notebook.stop());
    m_actionProblem = stopped ? std::nullopt : std::optional(stopped.error());
    refresh();
}

Task<> NotebookCard::explainFailure()
{
    const cluster::ClusterPtr cluster = m_notebook.tunnel().cluster();
    const slurm::Job job = m_notebook.tunnel().job().value_or(slurm::Job());
    const Result<QString> tail = co_await guard(this, m_notebook.readLogTail());
    auto& diagnosisStore = m_context.servicesOf(cluster).diagnoses();
    const diagnosis::DiagnosisResult report = co_await guard(this, diagnosisStore.examine(job));
    if (!m_isExplained)
        co_return;
    m_diagnosis->presentFindings(report.findings, job.nodeList);
    m_logTail->setPlainText(tail ? *tail : tail.error().text());
    const int lines = std::min(m_logTail->blockCount() + 1, mostTailLinesShown);
    m_logTail->setFixedHeight(lines * m_logTail->fontMetrics().lineSpacing() + 20);
    m_logTail->setVisible(!m_logTail->toPlainText().isEmpty());
    m_logTail->moveCursor(QTextCursor::End);
}

} // namespace outrigger::gui
