#include "gui/diagnosis/jobdiagnosis.h"

#include "core/hostlist.h"
#include "editing/scriptchecker.h"
#include "gui/diagnosis/resubmitdialog.h"
#include "health/suspicion.h"
#include "history/pastsubmission.h"
#include "services/clusterservices.h"

namespace outrigger::gui {

using diagnosis::DiagnosisResult;
using diagnosis::JobFinding;

namespace {

/// This delay avoids examining each job that the user passes with the arrow keys.
constexpr std::chrono::milliseconds settlingTime = 250ms;
constexpr std::chrono::milliseconds timeBetweenGlances = 10s;

bool hasRemedy(const JobFinding& finding)
{
    return finding.remedy.kind != diagnosis::Remedy::Kind::None;
}

bool isNumerical(const JobFinding& finding)
{
    return finding.category == u"numerics";
}

bool concernsPython(const JobFinding& finding)
{
    return finding.category == u"python-environment" || finding.rule.startsWith(u"torch-cpu")
           || finding.rule == u"torch-no-nvidia-driver" || finding.rule == u"quota"
           || (finding.category == u"gpu-build-mismatch" && finding.evidence.text.contains(u"Error: "))
           || finding.values.contains("userSite");
}

/// Returns true for the failures that a faulty GPU and a mistake in the code cause alike.
bool mayBeGpuFault(const diagnosis::JobFindings& findings, const slurm::Job& job)
{
    static const QStringList rules{"rocm-memory-fault", "cuda-illegal-access", "gpu-library-init"};
    return job.gpus != 0 && !job.nodeList.isEmpty() && std::ranges::any_of(findings, [](const JobFinding& finding) {
               return isNumerical(finding) || rules.contains(finding.rule)
                      || (finding.category == u"gpu-hardware" && finding.rule != u"guard-stopped");
           });
}

} // namespace

JobDiagnosis::JobDiagnosis(Context& context, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_card(new DiagnosisCard)
    , m_progress(mutedLabel(tr("Looking for the cause…")))
{
    auto* column = tightLayout<QVBoxLayout>(this);
    column->addWidget(m_card);
    column->addWidget(m_progress);
    connect(m_card, &DiagnosisCard::evidenceChosen, this, &JobDiagnosis::evidenceWanted);
    m_nextLook.setSingleShot(true);
    m_nextLook.callOnTimeout(this, [this] { look(); });
    hide();
}

diagnosis::DiagnosisStore& JobDiagnosis::diagnosisStore() const
{
    return m_context.servicesOf(m_cluster).diagnoses();
}

void JobDiagnosis::setJob(const cluster::ClusterPtr& cluster, const slurm::Job& job, const slurm::Tasks& tasks)
{
    const bool isSameRun = cluster == m_cluster && job.isSameJob(m_job) && job.phase() == m_job.phase()
                           && job.startTime == m_job.startTime;
    m_cluster = cluster;
    m_job = job;
    m_tasks = tasks;
    if (isSameRun)
        return;
    m_replies.renew();
    m_shown.clear();
    m_whyNoFix.reset();
    m_checkNote.clear();
    m_hasShownEvidence = false;
    m_nextLook.stop();
    if (!cluster || job.phase() == slurm::Phase::Waiting) {
        hide();
        return;
    }
    const auto refresh = [this] { showReport(); };
    connect(&diagnosisStore(), &diagnosis::DiagnosisStore::examined, m_replies.get(), refresh);
    connect(&m_context.servicesOf(cluster).failures(), &diagnosis::FailureMonitor::suspectsChanged, m_replies.get(),
            refresh);
    connect(&m_context.servicesOf(cluster).faults(), &health::FaultWatch::changed, m_replies.get(), refresh);
    connect(&m_context.servicesOf(cluster).checks(), &health::CheckRunner::changed, m_replies.get(), refresh);
    connect(&cluster->connection(), &cluster::Connection::stateChanged, m_replies.get(), [this] {
        showReport();
        m_nextLook.start(settlingTime);
    });
    showReport();
    m_nextLook.start(settlingTime);
}

Task<> JobDiagnosis::look()
{
    if (m_job.isActive()) {
        if (parentWidget()->isVisible() && !window()->isMinimized())
            co_await guard(m_replies.get(), diagnosisStore().scanLogTails(m_job));
        m_nextLook.start(timeBetweenGlances);
        co_return;
    }
    co_await guard(m_replies.get(), diagnosisStore().examineOnce(m_job));
    if (const DiagnosisResult* report = diagnosisStore().reports().find(m_job); report && !report->findings.isEmpty())
        co_await tryFix(report->findings.first());
}

Task<> JobDiagnosis::rescan()
{
    diagnosisStore().reloadRules();
    m_card->setEnabled(false);
    const QPointer<QWidget> card(m_card);
    const auto reenable = qScopeGuard([card] {
        if (card)
            card->setEnabled(true);
    });
    co_await guard(m_replies.get(), diagnosisStore().examine(m_job));
    m_whyNoFix.reset();
    showReport();
    co_await look();
}

Task<> JobDiagnosis::tryFix(JobFinding finding)
{
    if (!hasRemedy(finding) || !m_cluster->connection().isConnected())
        co_return;
    const auto proposal = co_await guard(
        m_replies.get(), diagnosis::proposeRepair(m_context.servicesOf(m_cluster).history(), m_job, m_tasks, finding));
    if (!proposal && proposal.error().kind == Error::Kind::Refused) {
        m_whyNoFix = proposal.error();
        showReport();
    }
}

/// Slurm cannot be asked for particular GPUs, so for a job that has ended, all of its nodes' GPUs are checked.
Task<> JobDiagnosis::checkGpus()
{
    if (!m_job.isActive())
        co_return emit m_context.checkNodesRequested(m_cluster, expandHostList(m_job.nodeList).valueOr({}));
    const QString underWay = tr("Checking its GPUs…");
    if (std::exchange(m_checkNote, underWay) == underWay)
        co_return;
    showReport();
    health::FaultWatch& faults = m_context.servicesOf(m_cluster).faults();
    const Result<> checked = co_await guard(m_replies.get(), faults.checkRunningJob(m_job));
    const QList<health::GuardResult> results = faults.known().guardResultsOf(m_job);
    if (!checked)
        m_checkNote = checked.error().cause + u' ' + checked.error().advice;
    else if (results.isEmpty() || results.last().action != health::GuardResult::Action::Asked)
        m_checkNote = tr("The check left no result. Your disk quota may be full where Outrigger keeps its files.");
    else
        m_checkNote = results.last().gpusChecked == 0 ? results.last().inWords() : QString();
    showReport();
}

Task<Result<environment::PythonSetup>> JobDiagnosis::findPython()
{
    const cluster::ClusterPtr cluster = m_cluster;
    const Result<history::Rerun> submitted = co_await guard(
        m_replies.get(), history::findOriginalSubmission(m_context.servicesOf(cluster).history(), m_job));
    if (!submitted)
        co_return submitted.error();
    const cluster::Environments known = co_await guard(m_replies.get(), cluster::findEnvironments(cluster));
    co_return environment::PythonSetup::ofScript(submitted->effective(), m_job.workDir, known, cluster->profile());
}

Task<> JobDiagnosis::openDoctor(QByteArray wantedModule)
{
    const Result<environment::PythonSetup> python = co_await guard(m_replies.get(), findPython());
    if (python)
        emit m_context.doctorRequested(m_cluster, *python, wantedModule);
    else
        emit m_context.problemReported(python.error());
}

Task<> JobDiagnosis::checkPrecision()
{
    // If the job's own Python is not known, the dialog offers the site's.
    const environment::PythonSetup python = (co_await guard(m_replies.get(), findPython())).valueOr({});
    const sites::Vendor vendor = editing::targetOf(m_cluster).vendorFor(m_job.partition, m_job.gpuType);
    emit m_context.precisionCheckRequested(
        m_cluster, expandHostList(m_job.nodeList).valueOr({}),
        python == environment::PythonSetup() ? QByteArray() : python.gpuPythonCommand(m_cluster->profile(), vendor));
}

void JobDiagnosis::showReport()
{
    const DiagnosisResult* report = diagnosisStore().reports().find(m_job);
    const bool isAwaited = !report && m_job.phase() == slurm::Phase::Failed && m_cluster->connection().isConnected();
    const bool hasFindings = report && !report->findings.isEmpty();
    m_progress->setVisible(isAwaited);
    m_card->setVisible(hasFindings);
    setVisible(isAwaited || hasFindings);
    if (!hasFindings)
        return;

    const JobFinding root = report->findings.first();
    const QString node = diagnosis::nodeAtFault(root, m_job);
    const QStringList notes = notesOn(*report, node);
    // Showing the same content again would collapse the consequences and take the focus from the card's buttons.
    const QString verdict = verdictOn(*report);
    QString content = verdict + notes.join(u'\n');
    for (const JobFinding& finding : report->findings)
        content += finding.title + finding.explanation + QString::number(finding.evidence.line);
    if (std::exchange(m_shown, content) == content)
        return;
    m_card->presentFindings(report->findings, node, notes, verdict);
    addButtons(*report, node);
    if (!m_job.isActive() && root.evidence.exists() && !std::exchange(m_hasShownEvidence, true))
        emit evidenceWanted(root.evidence);
}

QString JobDiagnosis::verdictOn(const DiagnosisResult& report) const
{
    services::ClusterServices& services = m_context.servicesOf(m_cluster);
    const health::KnownFaults& faults = services.faults().known();
    const QList<health::GuardResult> guarded = faults.guardResultsOf(m_job);
    if (!guarded.isEmpty() && guarded.last().action == health::GuardResult::Action::Stopped)
        return guarded.last().detail;
    if (!mayBeGpuFault(report.findings, m_job))
        return {};
    return (health::whatToSuspect(m_job, faults, services.checks().health()) + u' ' + m_checkNote).trimmed();
}

QStringList JobDiagnosis::notesOn(const DiagnosisResult& report, const QString& node) const
{
    QStringList notes;
    for (const diagnosis::Suspects& suspects : m_context.servicesOf(m_cluster).failures().suspects()) {
        if (suspects.failuresByNode.contains(node))
            notes.append(suspects.describe());
    }
    if (const QString guarded = m_context.servicesOf(m_cluster).faults().known().clearanceOf(m_job);
        !guarded.isEmpty() && report.findings.first().mayBlameHardware())
        notes.append(guarded);
    if (m_whyNoFix)
        notes.append(tr("No automatic fix: %1").arg(m_whyNoFix->cause));
    if (report.logProblem)
        notes.append(report.logProblem->cause);
    for (const Error& error : diagnosisStore().rules().errors())
        notes.append(error.text().simplified());
    return notes;
}

void JobDiagnosis::addButtons(const DiagnosisResult& report, const QString& node)
{
    const JobFinding root = report.findings.first();
    const auto add = [this](const QString& text, const QString& name, ButtonRole role, const auto& onClick) {
        connect(m_card->addButton(text, name, role), &QPushButton::clicked, this, onClick);
    };
    m_card->clearButtons();
    if (hasRemedy(root) && m_job.isBatch && !m_whyNoFix) {
        add(tr("Review fix and resubmit"), "reviewFix", ButtonRole::Primary, [this, root] {
            ResubmitDialog::review(
                m_context, m_cluster, root.title,
                diagnosis::proposeRepair(m_context.servicesOf(m_cluster).history(), m_job, m_tasks, root), this);
        });
    }
    if (concernsPython(root) && m_job.isBatch)
        add(tr("Examine its environment"), "examineEnvironment", ButtonRole::Normal,
            [this, root] { openDoctor(root.values.value("package").toUtf8()); });
    if (mayBeGpuFault(report.findings, m_job)) {
        add(tr("Check this job's GPUs"), "checkJobGpus", ButtonRole::Normal, [this] { checkGpus(); });
        if (std::ranges::any_of(report.findings, isNumerical))
            add(tr("Check mixed precision…"), "checkPrecision", ButtonRole::Normal, [this] { checkPrecision(); });
    } else if (!node.isEmpty()) {
        add(tr("Check this node"), "checkNode", ButtonRole::Normal,
            [this, node] { emit m_context.checkNodesRequested(m_cluster, {node}); });
    }
    if (!node.isEmpty() && !m_cluster->avoided().names().contains(node)) {
        add(tr("Avoid this node"), "avoidNode", ButtonRole::Normal, [this, node, root] {
            emit m_context.avoidNodesRequested(m_cluster, {node}, tr("Job %1: %2").arg(m_job.id, root.title));
        });
    }
    // The log may have arrived late, or the user may have written a rule since.
    if (!m_job.isActive()
        && (!root.isRecognised() || root.rule == JobFinding::exceptionRule || report.logProblem
            || !diagnosisStore().rules().errors().isEmpty()))
        add(tr("Scan again"), "scanAgain", ButtonRole::Normal, [this] { rescan(); });
}

} // namespace outrigger::gui
