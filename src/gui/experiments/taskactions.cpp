#include "gui/experiments/taskactions.h"

#include "core/text.h"
#include "core/tr.h"
#include "diagnosis/proposal.h"
#include "gui/diagnosis/resubmitdialog.h"
#include "gui/experiments/stretchdialog.h"
#include "gui/experiments/sweepdialog.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "services/clusterservices.h"

#include <QAction>

namespace outrigger::gui {

namespace {

struct TaskRepair
{
    diagnosis::JobFinding finding;
    slurm::Job job;
    slurm::Tasks indices;
};

/// The first remedy that one of the tasks has, and the tasks of the same array that failed in the same way.
std::optional<TaskRepair> repairFor(const QList<projects::RunTask>& tasks, const diagnosis::DiagnosisResults& reports)
{
    std::optional<TaskRepair> repair;
    for (const projects::RunTask& task : tasks) {
        const diagnosis::DiagnosisResult* report = reports.find(task.job);
        if (!task.hasFailed() || !report || report->findings.isEmpty())
            continue;
        const diagnosis::JobFinding& finding = report->findings.first();
        if (!repair && finding.remedy.kind != diagnosis::Remedy::Kind::None)
            repair = {finding, task.job};
        if (repair && finding.rule == repair->finding.rule && task.job.key.group == repair->job.key.group)
            repair->indices.push_back(task.job.key.index);
    }
    if (repair)
        std::ranges::sort(repair->indices);
    return repair;
}

Task<Result<projects::MoreTasks>> resumeFromSweep(projects::RunListPtr list, QString id, qsizetype count)
{
    const Result<QList<projects::StartedRun>> started = co_await projects::resumePipeline(list, id);
    if (!started)
        co_return started.error();
    co_return projects::MoreTasks{count, started->first().jobs};
}

} // namespace

TaskActions::TaskActions(Context& context, QWidget* parent)
    : QObject(parent)
    , m_context(context)
    , m_parent(parent)
    , m_rerun(new QAction(this))
    , m_repair(new QAction(tr("Fix and run again…"), this))
    , m_add(new QAction(tr("Add tasks…"), this))
    , m_cancel(new QAction(this))
    , m_tensorBoard(new QAction(u"TensorBoard"_s, this))
    , m_outcome(new Card(Card::Shape::Strip))
{
    const auto give = [this](QAction* action, const QString& name, const std::function<void()>& work) {
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, work);
    };
    give(m_rerun, "rerunTasks", [this] { rerun(); });
    give(m_repair, "repairTasks", [this] { repair(); });
    give(m_add, "addPoints", [this] { addPoints(); });
    give(m_cancel, "cancelTasks", [this] { cancel(); });
    give(m_tensorBoard, "startTensorBoard",
         [this] { emit m_context.tensorBoardRequested(m_cluster.lock(), m_run.value().id); });
    m_tensorBoard->setToolTip(
        tr("Starts TensorBoard on this run's folder, in a job of up to two hours without a GPU."));
    m_outcome->setObjectName("taskOutcome");
    m_outcome->addDismissButton();
    updateActions();
}

void TaskActions::setRows(const QList<projects::Run>& runs, const Rows& rows, Rows selected)
{
    m_run = runs.size() == 1 && !runs.first().isGone ? std::optional(runs.first()) : std::nullopt;
    m_cluster = m_run ? m_context.clusters().byId(m_run->cluster) : nullptr;
    m_selected = std::move(selected);
    m_toRerun.clear();
    for (const experiments::Comparison::Row& row : m_selected.isEmpty() ? rows : m_selected) {
        if (m_selected.isEmpty()
                ? row.task.hasFailed()
                : !row.task.job.isActive() && (row.task.job.phase() != slurm::Phase::Done || row.isAlarming))
            m_toRerun.append(row.task);
    }
    updateActions();
}

void TaskActions::updateActions()
{
    const cluster::ClusterPtr cluster = m_cluster.lock();
    const bool isSweep = cluster && m_run && !m_run->sweep.isEmpty() && !m_isSubmitting;
    const auto active = std::ranges::count_if(
        m_selected, [](const experiments::Comparison::Row& row) { return row.task.job.isActive(); });
    m_rerun->setText(
        (m_selected.isEmpty() ? tr("Rerun failed (%L1)") : tr("Rerun selected (%L1)")).arg(m_toRerun.size()));
    m_rerun->setEnabled(isSweep && !m_toRerun.isEmpty());
    m_repair->setEnabled(isSweep && repairFor(m_toRerun, m_context.servicesOf(cluster).diagnoses().reports()));
    m_add->setEnabled(isSweep);
    m_cancel->setText(tr("Cancel %L1 selected…").arg(active));
    m_cancel->setEnabled(active > 0);
    m_tensorBoard->setEnabled(cluster != nullptr);
}

Task<> TaskActions::await(Task<Result<projects::MoreTasks>> submitting)
{
    m_isSubmitting = true;
    updateActions();
    m_outcome->present(Tone::Info, {}, tr("Submitting…"));
    const Result<projects::MoreTasks> more = co_await guard(this, std::move(submitting));
    m_isSubmitting = false;
    updateActions();
    if (more) {
        m_outcome->present(Tone::Good, {}, Tr::tr("Tasks submitted: %L1").arg(more->count));
        m_outcome->hideAfter(6s);
    } else if (more.error().kind == Error::Kind::Cancelled) {
        m_outcome->hide();
    } else {
        m_outcome->present(more.error());
    }
}

Task<> TaskActions::rerun()
{
    const projects::RunListPtr list = m_context.servicesOf(m_cluster.lock()).runs();
    const projects::Run run = m_run.value();
    slurm::Tasks tasks;
    for (const projects::RunTask& task : std::as_const(m_toRerun))
        tasks.push_back(task.number);
    // The later steps of a pipeline wait for the failed jobs, and so must be submitted anew.
    if (!run.pipeline.isEmpty() && m_selected.isEmpty())
        return await(resumeFromSweep(list, run.id, m_toRerun.size()));
    return await(projects::rerunTasks(list, run.id, tasks));
}

void TaskActions::repair()
{
    const cluster::ClusterPtr cluster = m_cluster.lock();
    services::ClusterServices& services = m_context.servicesOf(cluster);
    if (const std::optional<TaskRepair> found = repairFor(m_toRerun, services.diagnoses().reports()))
        ResubmitDialog::review(m_context, cluster, found->finding.title,
                               diagnosis::proposeRepair(services.history(), found->job, found->indices, found->finding),
                               m_parent);
}

Task<> TaskActions::addPoints()
{
    const cluster::ClusterPtr cluster = m_cluster.lock();
    const projects::RunListPtr list = m_context.servicesOf(cluster).runs();
    const projects::Run run = m_run.value();
    const projects::Call call = run.batches.last().repair.value_or(run.call());
    const cluster::Submission job = jobInStretches(
        cluster, {.script = call.script, .options = call.options, .arguments = call.arguments}, run.stretches);
    auto* dialog = new SweepDialog(cluster, job, run.sweep, run.sweep.asGrid(), m_parent->window());
    if (!co_await guard(this, runDialog(dialog)))
        co_return;
    co_await await(projects::addPoints(list, run.id, dialog->sweep()));
}

Task<> TaskActions::cancel()
{
    constexpr qsizetype mostNamed = 12;
    struct Choice
    {
        QStringList ids;
        cluster::SnapshotPtr seenIn;
    };
    std::map<cluster::ClusterPtr, Choice> choices;
    QStringList lines;
    for (const experiments::Comparison::Row& row : std::as_const(m_selected)) {
        const cluster::ClusterPtr cluster = m_context.clusters().byId(row.cluster);
        if (!cluster || !row.task.job.isActive())
            continue;
        choices[cluster].ids.append(row.task.job.id);
        choices[cluster].seenIn = cluster->jobs().snapshot();
        QStringList words{row.title};
        for (const QByteArray& name : m_run ? m_run->sweep.names.mid(0, 4) : QByteArrayList())
            words.append(displayText(name) + u'=' + row.parameters.value(displayText(name)).left(20));
        lines.append(Tr::tr("%1 (%2 on %3): %4")
                         .arg(words.join(u' '), row.task.job.id, cluster->name(), row.task.stateInWords().toLower()));
    }
    const int count = int(lines.size());
    if (count > mostNamed)
        lines = lines.first(mostNamed) << Tr::tr("and %n more", nullptr, int(count - mostNamed));
    const Question question{
        count == 1 ? Tr::tr("Cancel this job?") : Tr::tr("Cancel these %n jobs?", nullptr, count), lines.join(u'\n'),
        count == 1 ? Tr::tr("Cancel job") : Tr::tr("Cancel %n jobs", nullptr, count), Tr::tr("Go back")};
    const bool isWanted = co_await guard(this, confirm(m_parent, question));
    if (!isWanted)
        co_return;
    for (const auto& choice : choices) {
        const Result<> cancelled = co_await guard(
            this, choice.first->jobs().act(slurm::Action::Cancel, choice.second.ids, choice.second.seenIn));
        if (!cancelled)
            m_outcome->present(cancelled.error());
    }
}

} // namespace outrigger::gui
