#include "gui/projects/rundetails.h"

#include "core/tr.h"
#include "gui/diagnosis/diagnosedlog.h"
#include "gui/projects/cleardialog.h"
#include "gui/projects/difftext.h"
#include "gui/projects/folderactions.h"
#include "gui/projects/runabout.h"
#include "gui/projects/runagaindialog.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/scripttext.h"
#include "history/pastsubmission.h"
#include "projects/comparing.h"
#include "services/clusterservices.h"
#include "slurm/neverstarts.h"

namespace outrigger::gui {
namespace {

QStringList idsOfRuns(const QList<RunRow>& rows)
{
    QStringList ids;
    for (const RunRow& row : rows)
        ids.append(row.run.id);
    return ids;
}

bool isActiveRun(const RunRow& row)
{
    return row.group && row.group->isActive();
}

} // namespace

RunDetails::RunDetails(Context& context)
    : m_context(context)
    , m_log(new DiagnosedLog(context))
    , m_about(new RunAbout(context))
    , m_changes(new DiffText("runChanges"))
    , m_script(new ScriptText)
    , m_cannotStart(new Card(Card::Shape::Strip))
    , m_folder(new FolderActions(context, this))
{
    setObjectName("runDetails");
    m_script->setObjectName("runScript");
    m_script->setAccessibleName(tr("Script"));
    m_script->setReadOnly(true);
    m_script->setTabChangesFocus(true);
    addTab(tr("Log"), m_log);
    addTab(tr("Overview"), m_about);
    addTab(tr("Changes"), m_changes);
    addTab(tr("Script"), m_script);
    addFooter(m_cannotStart);
    addActionsAndButtons();
    setSelection({});
}

void RunDetails::addActionsAndButtons()
{
    const auto add = [this](const QString& text, const QString& name, const std::function<void()>& work) {
        QAction* action = m_actions.emplaceBack(new QAction(text, this));
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, work);
        return action;
    };
    m_runAgain = add(tr("Run again…"), "repeatRun", [this] {
        runDialog(new RunAgainDialog(m_context, m_rows.first().cluster, m_rows.first().run, window()));
    });
    m_rename = add(tr("Name and note"), "renameRun", [this] {
        tabs()->setCurrentIndex(pages()->indexOf(m_about));
        m_about->editName();
    });
    m_rename->setShortcut(Qt::Key_F2);
    m_showJob = add(tr("Show in Jobs"), "showRunsJob", [this] {
        emit m_context.jobRequested(m_rows.first().cluster, m_rows.first().run.job.value().text());
    });
    m_actions += m_folder->all();
    m_cancel = add(tr("Cancel…"), "cancelRun", [this] { cancel(); });
    m_clear = add(tr("Clear…"), "clearRun", [this] {
        QList<projects::Run> runs;
        for (const RunRow& row : std::as_const(m_rows))
            runs.append(row.run);
        runDialog(new ClearDialog(m_context, runs, ClearDialog::Scope::Chosen, window()));
    });
    addButton(m_folder->makeButton());
    for (QAction* action : {m_showJob, m_runAgain, m_cancel, m_clear})
        addButton(buttonFor(action));
}

void RunDetails::finishTyping()
{
    m_about->finishTyping();
}

void RunDetails::setSelection(const QList<RunRow>& rows)
{
    const bool isOther = idsOfRuns(rows) != idsOfRuns(m_rows);
    const bool isSingle = rows.size() == 1;
    if (isOther) {
        m_replies.renew();
        finishTyping();
        if (m_rows.size() == 2 && isSingle)
            tabs()->setCurrentIndex(0);
    }
    m_rows = rows;
    m_runAgain->setEnabled(isSingle);
    m_rename->setEnabled(isSingle);
    m_showJob->setEnabled(isSingle && rows.first().job() && rows.first().job()->seenAt > 0);
    m_cancel->setEnabled(std::ranges::any_of(rows, isActiveRun));
    m_clear->setEnabled(!std::ranges::all_of(rows, isActiveRun));
    tabs()->setVisible(isSingle);
    pages()->setVisible(isSingle || rows.size() == 2);
    setMaximumHeight(rows.size() > 2 ? layout()->itemAt(0)->sizeHint().height() : QWIDGETSIZE_MAX);
    if (isSingle)
        return showOne(rows.first(), isOther);

    m_cannotStart->hide();
    m_log->setJob({}, {}, {});
    m_folder->setJob({}, {});
    title()->setText(rows.size() == 2 ? tr("How the two runs differ")
                                      : tr("%n runs selected", nullptr, int(rows.size())));
    if (rows.size() == 2 && isOther) {
        tabs()->setCurrentIndex(pages()->indexOf(m_changes));
        const bool isInOrder = rows[0].run.order() < rows[1].run.order();
        showComparison(rows[isInOrder ? 0 : 1], rows[isInOrder ? 1 : 0]);
    }
}

void RunDetails::showOne(const RunRow& row, bool isOther)
{
    const slurm::Job* job = row.job();
    title()->setText(row.run.title());
    m_about->setRun(row);
    if (job)
        m_log->setJob(row.cluster, *job, row.waitingReason(),
                      row.group->isArray() ? history::failedTasksOf(*row.group) : slurm::Tasks());
    else
        m_log->setJob({}, {}, {});
    setTabVisible(m_log, job != nullptr);
    m_folder->setJob(row.cluster, job ? row.group->members : QList<slurm::Job>{{.workDir = row.run.folder}});
    if (job && slurm::cannotStart(*job))
        m_cannotStart->present(Tone::Bad, row.waitingReason(),
                               row.run.usesBuiltEnvironment && job->reason == u"DependencyNeverSatisfied"
                                   ? tr("If its environment could not be built, Changes in the Environment pane says "
                                        "why. Cancel this run, and run again.")
                                   : slurm::stepToMakeItStart(*job));
    else
        m_cannotStart->hide();
    if (isOther) {
        m_script->setPlainText(QString::fromUtf8(row.run.script));
        showUncommitted(row);
    }
}

Task<> RunDetails::showUncommitted(RunRow row)
{
    m_changes->setDiff({});
    const projects::RunListPtr list = m_context.servicesOf(row.cluster).runs();
    const Result<projects::Run> run = co_await guard(m_replies.get(), list->loadWhole(row.run.id));
    const projects::Revision& revision = row.run.revision;
    QString heading = !revision.isRepository ? tr("The project is not in git, so there is no commit to compare with.")
                      : revision.changeCount == 0 ? tr("The run had no uncommitted changes.")
                                                  : tr("The run had these uncommitted changes.");
    heading = run ? heading + u' ' + tr("To compare two runs, select both.") : run.error().cause;
    m_changes->setDiff("# " + heading.toUtf8() + '\n' + run.valueOr({}).revision.diff);
}

Task<> RunDetails::showComparison(RunRow before, RunRow after)
{
    m_changes->setDiff("# " + tr("Comparing the runs' files…").toUtf8());
    // The pause avoids reading the cluster for each pair that the user passes with the arrow keys.
    co_await guard(m_replies.get(), delay(250ms));
    const projects::ComparedRun one{before.cluster, before.run};
    const projects::ComparedRun other{after.cluster, after.run};
    m_changes->setDiff(co_await guard(m_replies.get(), projects::compareRuns(one, other)));
}

Task<> RunDetails::cancel()
{
    constexpr qsizetype mostNamed = 12;
    QList<RunRow> rows = m_rows;
    rows.removeIf(std::not_fn(&isActiveRun));
    QStringList lines;
    for (const RunRow& row : rows.mid(0, mostNamed))
        lines.append(Tr::tr("%1 (%2 on %3): %4")
                         .arg(row.run.title(), row.text(RunColumn::Job), row.cluster->name(),
                              row.text(RunColumn::State).toLower()));
    const int count = int(rows.size());
    if (count > mostNamed)
        lines.append(Tr::tr("and %n more", nullptr, int(count - mostNamed)));
    const Question question{
        count == 1 ? Tr::tr("Cancel this job?") : Tr::tr("Cancel these %n jobs?", nullptr, count), lines.join(u'\n'),
        count == 1 ? Tr::tr("Cancel job") : Tr::tr("Cancel %n jobs", nullptr, count), Tr::tr("Leave as is")};
    const bool isWanted = co_await guard(this, confirm(this, question));
    if (!isWanted)
        co_return;
    std::map<cluster::ClusterPtr, QList<slurm::Purpose>> purposes;
    for (const RunRow& row : std::as_const(rows))
        purposes[row.cluster].append(row.run.purpose());
    for (const auto& entry : purposes) {
        const Result<> cancelled = co_await guard(this, entry.first->jobs().cancelFor(entry.second));
        if (!cancelled)
            emit m_context.problemReported(cancelled.error());
    }
}

} // namespace outrigger::gui
