#include "gui/jobs/jobactions.h"

#include "cluster/requeue.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "core/tr.h"
#include "gui/diagnosis/resubmitdialog.h"
#include "gui/jobs/changejobdialog.h"
#include "gui/mainwindow.h"
#include "gui/projects/folderactions.h"
#include "gui/terminal/jobhostdialog.h"
#include "gui/widgets/dialogs.h"
#include "history/pastsubmission.h"
#include "projects/starting.h"
#include "services/clusterservices.h"

#include <QApplication>
#include <QClipboard>

namespace outrigger::gui {

using slurm::Action;

namespace {

using IdsByCluster = QMap<qint64, QStringList>;

bool isWaitingJob(const slurm::Job& job)
{
    return job.phase() == slurm::Phase::Waiting;
}

std::function<bool(const slurm::Job&)> suiting(Action action)
{
    return [action](const slurm::Job& job) { return slurm::appliesTo(action, job); };
}

/// An array's own number applies to all its tasks, so it is used only if all of them are meant.
IdsByCluster idsOf(const QList<JobRow>& rows, const std::function<bool(const slurm::Job&)>& applies, bool isWholeMeant)
{
    IdsByCluster ids;
    for (const JobRow& row : rows) {
        QStringList& list = ids[row.source->clusterId];
        if (!row.isFolded() || isWholeMeant || !row.group->isArray()) {
            list.append(row.id());
            continue;
        }
        slurm::Tasks tasks;
        for (const slurm::Job& job : row.group->members) {
            if (applies(job))
                std::ranges::copy(slurm::tasksOf(job.id), std::back_inserter(tasks));
        }
        std::ranges::sort(tasks);
        list.append(slurm::JobId::ofTasks(row.group->id, tasks));
    }
    return ids;
}

QString describeRow(const JobRow& row)
{
    const bool isWholeArray = row.isFolded() && row.group->isArray();
    return Tr::tr("%1 (%2 on %3): %4")
        .arg(displayText(row.job().name).left(80), row.id().left(40), row.source->clusterName,
             isWholeArray ? Tr::tr("the whole array, with %1").arg(cluster::countsInWords(*row.group))
                          : row.text(JobColumn::State).toLower());
}

QString commandsFor(Action action, const QStringList& ids)
{
    QByteArrayList commands;
    for (const QStringList& list : slurm::splitByCluster(ids))
        commands.append(shellJoin(slurm::actionCommand(action, list)));
    return QString::fromUtf8(commands.join("; "));
}

Question questionFor(Action action, const QList<JobRow>& rows, const IdsByCluster& ids)
{
    constexpr qsizetype mostNamed = 12;
    QStringList lines;
    for (const JobRow& row : rows.mid(0, mostNamed))
        lines.append(describeRow(row));
    if (rows.size() > mostNamed)
        lines.append(Tr::tr("and %n more", nullptr, int(rows.size() - mostNamed)));
    // One row can stand for many waiting tasks.
    int count = 0;
    for (const JobRow& row : rows)
        count += row.member ? row.member->key.count : 1;
    QStringList commands;
    for (const QStringList& list : ids)
        commands.append(commandsFor(action, list));

    Question question{{}, lines.join(u'\n'), {}, Tr::tr("Go back"), commands.join("; ")};
    if (action == Action::Cancel) {
        question.title = count == 1 ? Tr::tr("Cancel this job?") : Tr::tr("Cancel these %n jobs?", nullptr, count);
        question.acceptText = count == 1 ? Tr::tr("Cancel job") : Tr::tr("Cancel %n jobs", nullptr, count);
    } else {
        question.title = count == 1 ? Tr::tr("Requeue this job?") : Tr::tr("Requeue these %n jobs?", nullptr, count);
        question.text +=
            "\n\n"
            + Tr::tr("A requeued job stops, waits again and starts from the beginning. Its log may be overwritten.")
            + u' '
            + Tr::tr("It stays off your avoided nodes, unless its --nodelist names them or too few others suit it.");
        question.acceptText = Tr::tr("Requeue");
    }
    return question;
}

} // namespace

JobActions::JobActions(Context& context, QWidget* pane)
    : QObject(pane)
    , m_context(context)
    , m_pane(pane)
    , m_folder(new FolderActions(context, pane))
{
    const auto addSlurmAction = [this](Action action, const QString& text, const QString& name) {
        m_slurmActions[size_t(action)] = add(text, name, [this, action] { perform(action); });
    };
    addSlurmAction(Action::Hold, tr("Hold"), "hold");
    addSlurmAction(Action::Release, tr("Release"), "release");
    m_change = add(tr("Change…"), "change", [this] { openChangeDialog(); });
    addSlurmAction(Action::Requeue, tr("Requeue…"), "requeue");
    m_runAgain = add(tr("Run again"), "runAgain", [this] { runAgain(); });
    m_resubmit = add(tr("Edit and resubmit"), "resubmit", [this] { openInEditor(); });
    m_vsCode = add(tr("Open in VS Code…"), "openInVsCode", [this] { openInVsCode(); });
    addSlurmAction(Action::Cancel, tr("Cancel…"), "cancel");
    m_all += m_folder->all();
    m_copyId = add(tr("Copy job id"), "copyId", [this] {
        QStringList ids;
        for (const JobRow& row : std::as_const(m_selection))
            ids.append(row.id());
        QApplication::clipboard()->setText(ids.join(u' '));
    });
    action(Action::Cancel)->setShortcut(QKeySequence::Delete);
    setSelection({});
}

QAction* JobActions::add(const QString& text, const QString& name, const std::function<void()>& run)
{
    QAction* added = m_all.emplaceBack(new QAction(text, this));
    added->setObjectName(name);
    added->setShortcutContext(Qt::WidgetShortcut);
    connect(added, &QAction::triggered, this, run);
    return added;
}

void JobActions::setSelection(const QList<JobRow>& rows)
{
    m_selection = rows;
    for (const Action which : {Action::Cancel, Action::Hold, Action::Release, Action::Requeue}) {
        const QList<JobRow> suited = rowsFor(suiting(which));
        const QStringList ids = idsOf(suited.mid(0, 20), suiting(which), which == Action::Cancel).values().value(0);
        action(which)->setEnabled(!suited.isEmpty());
        action(which)->setToolTip(plainToolTip(commandsFor(which, ids)));
    }
    const QList<JobRow> waiting = rowsFor(isWaitingJob);
    m_change->setEnabled(idsOf(waiting, isWaitingJob, true).size() == 1);
    m_resubmit->setEnabled(rows.size() == 1 && rows.first().isMine() && rows.first().job().isBatch);
    m_runAgain->setEnabled(m_resubmit->isEnabled());
    m_vsCode->setEnabled(!oneActiveJob().isEmpty());
    m_copyId->setEnabled(!rows.isEmpty());
    if (const JobRow row = rows.value(0); rows.size() == 1 && row.isMine())
        m_folder->setJob(m_context.clusters().byId(row.source->clusterId),
                         row.member ? QList{*row.member} : row.group->members);
    else
        m_folder->setJob({}, {});
}

QList<JobRow> JobActions::rowsFor(const Applies& applies) const
{
    QSet<const cluster::JobGroup*> wholeGroups;
    for (const JobRow& row : m_selection) {
        if (row.isFolded())
            wholeGroups.insert(row.group);
    }
    QList<JobRow> rows;
    for (const JobRow& row : m_selection) {
        const bool suits = row.member ? applies(*row.member) && !wholeGroups.contains(row.group)
                                      : std::ranges::any_of(row.group->members, applies);
        if (suits && row.isMine())
            rows.append(row);
    }
    return rows;
}

Task<> JobActions::perform(Action action)
{
    const QList<JobRow> rows = rowsFor(suiting(action));
    const IdsByCluster ids = idsOf(rows, suiting(action), action == Action::Cancel);
    if (action == Action::Cancel || action == Action::Requeue) {
        const bool isWanted = co_await guard(this, confirm(m_pane, questionFor(action, rows, ids)));
        if (!isWanted)
            co_return;
    }
    for (const auto& [clusterId, list] : ids.asKeyValueRange()) {
        const auto row = std::ranges::find(rows, clusterId, [](const JobRow& each) { return each.source->clusterId; });
        if (const cluster::ClusterPtr cluster = m_context.clusters().byId(clusterId))
            performOn(cluster, action, list, row->source->queue);
    }
}

Task<> JobActions::performOn(cluster::ClusterPtr cluster, Action action, QStringList ids, cluster::SnapshotPtr seenIn)
{
    auto work = action == Action::Requeue ? cluster::requeueOffAvoidedNodes(cluster, ids, seenIn)
                                          : cluster->jobs().act(action, ids, seenIn);
    const Result<> done = co_await guard(this, std::move(work));
    if (!done)
        emit failed(
            Error(tr("%1: %2").arg(cluster->name(), done.error().cause), done.error().advice, done.error().detail));
}

void JobActions::openChangeDialog()
{
    const QList<JobRow> rows = rowsFor(isWaitingJob);
    const JobRow& first = rows.first();
    const slurm::Job& example =
        first.member ? *first.member : *std::ranges::find_if(first.group->members, isWaitingJob);
    if (const cluster::ClusterPtr cluster = m_context.clusters().byId(first.source->clusterId))
        runDialog(new ChangeJobDialog(cluster, idsOf(rows, isWaitingJob, false).first(), first.source->queue, example,
                                      m_pane));
}

QString JobActions::oneActiveJob() const
{
    if (m_selection.size() != 1 || !m_selection.first().isMine())
        return {};
    const JobRow& row = m_selection.first();
    const bool isWholeArray = row.isFolded() && row.group->isArray();
    const bool isWorthWaiting = row.job().isForEditor() && row.job().isActive();
    return !isWholeArray && (row.job().state == u"RUNNING" || isWorthWaiting) ? row.job().id : QString();
}

void JobActions::openInVsCode()
{
    if (const cluster::ClusterPtr cluster = m_context.clusters().byId(m_selection.first().source->clusterId))
        runDialog(new JobHostDialog(m_context, cluster, oneActiveJob(), m_pane));
}

void JobActions::runAgain()
{
    const JobRow& row = m_selection.first();
    if (const cluster::ClusterPtr cluster = m_context.clusters().byId(row.source->clusterId))
        ResubmitDialog::runAgain(m_context, cluster, row.job(), slurm::tasksOf(row.id()), m_pane);
}

Task<> JobActions::openInEditor()
{
    const JobRow row = m_selection.first();
    const cluster::ClusterPtr cluster = m_context.clusters().byId(row.source->clusterId);
    if (!cluster)
        co_return;
    // In the old run's folder it would overwrite that run's results, so the project's own script is opened.
    const std::optional<projects::Run> run = m_context.servicesOf(cluster).runs()->inFolder(row.job().workDir);
    if (run && projects::Run::idOf(row.job().purpose) == run->id) {
        if (const QByteArray project = m_context.projects().folderOf(*run); project.isEmpty())
            runAgain();
        else
            emit m_context.editorRequested(cluster, projects::submissionForEditing(*run, project));
        co_return;
    }
    const Result<history::Rerun> rerun =
        co_await guard(this, history::findPastSubmission(m_context.servicesOf(cluster).history(), row.job()));
    if (!rerun) {
        emit failed(rerun.error());
        co_return;
    }
    emit m_context.editorRequested(cluster, history::toSubmission(*rerun));
    // The editor does not say how this differs from the first run, such as by a dependency that is left out.
    if (auto* window = qobject_cast<MainWindow*>(m_pane->window()); window && !rerun->caveats.isEmpty())
        window->announce(rerun->caveats.join(u' '));
}

} // namespace outrigger::gui
