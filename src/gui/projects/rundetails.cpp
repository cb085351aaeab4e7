#include "gui/projects/rundetails.h"

#include "core/tr.h"
#include "gui/diagnosis/diagnosedlog.h"
#include "gui/experiments/comparisonview.h"
#include "gui/experiments/pipelinegraph.h"
#include "gui/jobs/faultcard.h"
#include "gui/jobs/joblinks.h"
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
#include "projects/pipeline.h"
#include "projects/rerunning.h"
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
    , m_comparison(new ComparisonView(context))
    , m_pipeline(new PipelineGraph)
    , m_about(new RunAbout(context))
    , m_changes(new DiffText("runChanges"))
    , m_script(new ScriptText)
    , m_warning(new Card(Card::Shape::Strip))
    , m_fault(new FaultCard)
    , m_links(new JobLinks(context, JobLinks::From::Projects))
    , m_folder(new FolderActions(context, this))
{
    setObjectName("runDetails");
    m_script->setObjectName("runScript");
    m_script->setAccessibleName(tr("Script"));
    m_script->setReadOnly(true);
    m_script->setTabChangesFocus(true);
    addTab(tr("Log"), m_log);
    addTab(tr("Metrics"), m_comparison);
    addTab(tr("Pipeline"), m_pipeline);
    addTab(tr("Overview"), m_about);
    addTab(tr("Changes"), m_changes);
    addTab(tr("Script"), m_script);
    addFooter(m_warning);
    addFooter(m_fault);
    addFooter(m_links);
    addActionsAndButtons();
    m_warning->setObjectName("runWarning");
    m_goOn = m_warning->addButton({}, "moreStretches", ButtonRole::Primary);
    connect(m_goOn, &QPushButton::clicked, this, [this] { goOn(m_rows.first()); });
    connect(m_comparison, &ComparisonView::choiceChanged, this, &RunDetails::showLog);
    connect(m_comparison, &ComparisonView::rowActivated, this, [this] {
        if (m_rows.size() == 1)
            tabs()->setCurrentIndex(pages()->indexOf(m_log));
    });
    connect(m_pipeline, &PipelineGraph::stepChosen, this, [this](const QString& name) {
        const RunRow row = m_rows.first();
        for (const projects::Run& step :
             projects::stepsOfPipeline(row.run.pipeline, m_context.servicesOf(row.cluster).runs()->all())) {
            if (step.step == name)
                emit m_context.runRequested(row.cluster, step.id);
        }
    });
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
        emit m_context.jobRequested(m_rows.first().cluster, m_rows.first().job()->key.group.text());
    });
    m_actions += m_folder->all();
    m_cancel = add(tr("Cancel…"), "cancelRun", [this] { cancel(); });
    m_clear = add(tr("Delete…"), "clearRun", [this] {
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
    }
    const QList<RunRow> before = std::exchange(m_rows, rows);
    const bool isStep = isSingle && !rows.first().run.pipeline.isEmpty();
    m_runAgain->setText(isStep ? tr("Run again from here…") : tr("Run again…"));
    m_runAgain->setEnabled(isSingle);
    m_rename->setEnabled(isSingle);
    m_showJob->setEnabled(isSingle && rows.first().job() && rows.first().job()->seenAt > 0);
    m_cancel->setEnabled(std::ranges::any_of(rows, isActiveRun));
    m_clear->setEnabled(!std::ranges::all_of(rows, isActiveRun));
    setTabVisible(m_log, isSingle && rows.first().job());
    setTabVisible(m_pipeline, isStep);
    setTabVisible(m_about, isSingle);
    setTabVisible(m_changes, rows.size() <= 2);
    setTabVisible(m_script, isSingle);
    if (isOther || !tabs()->isTabVisible(tabs()->currentIndex()))
        chooseTab(before);
    QList<projects::Run> runs;
    for (const RunRow& row : rows)
        runs.append(row.run);
    std::ranges::sort(runs, {}, &projects::Run::order);
    m_comparison->setRuns(runs);
    showLog();
    if (isSingle)
        return showOne(rows.first(), isOther);

    m_warning->hide();
    m_fault->hide();
    m_folder->setJob({}, {});
    m_links->setJob({}, {});
    title()->setText(tr("%n runs selected", nullptr, int(rows.size())));
    if (rows.size() == 2 && isOther) {
        const bool isInOrder = rows[0].run.order() < rows[1].run.order();
        showComparison(rows[isInOrder ? 0 : 1], rows[isInOrder ? 1 : 0]);
    }
}

/// The tab stays while the user moves among runs of one kind.
void RunDetails::chooseTab(const QList<RunRow>& before)
{
    const auto usualPageOf = [this](const QList<RunRow>& rows) -> QWidget* {
        if (rows.size() == 1 && !rows.first().run.pipeline.isEmpty())
            return m_pipeline;
        if (rows.size() == 1 && rows.first().run.sweep.isEmpty() && rows.first().job())
            return m_log;
        return m_comparison;
    };
    if (usualPageOf(m_rows) != usualPageOf(before) || before.isEmpty() || !tabs()->isTabVisible(tabs()->currentIndex()))
        tabs()->setCurrentIndex(pages()->indexOf(usualPageOf(m_rows)));
}

void RunDetails::showLog()
{
    if (m_rows.size() != 1 || !m_rows.first().job())
        return m_log->setJob({}, {}, {});
    const RunRow& row = m_rows.first();
    const std::optional<experiments::Comparison::Row> chosen = m_comparison->chosenRow();
    const bool hasChoice =
        chosen && chosen->run == row.run.id && row.group->isArray() && !chosen->task.job.id.isEmpty();
    const auto isChosen = [&](const slurm::Job& job) { return job.id == chosen->task.job.id; };
    const auto latest = hasChoice ? std::ranges::find_if(row.group->members, isChosen) : row.group->members.end();
    const slurm::Job job = latest != row.group->members.end() ? *latest : hasChoice ? chosen->task.job : *row.job();
    // A fix applies to the failed tasks of the same array.
    QList<slurm::Job> siblings = row.group->members;
    siblings.removeIf([&](const slurm::Job& other) { return other.key.group != job.key.group; });
    const bool takesSiblings = job.key.isArray() && !hasChoice;
    m_log->setJob(row.cluster, job, row.waitingReason(),
                  takesSiblings ? history::failedTasksOf(cluster::JobGroup::of(siblings)) : slurm::Tasks());
    const int offset = hasChoice ? chosen->task.number - job.key.index : 0;
    const bool namesTask =
        job.key.kind == slurm::JobId::Kind::Task && (hasChoice || row.run.batches.last().offset == 0);
    tabs()->setTabText(pages()->indexOf(m_log),
                       namesTask ? tr("Log of task %1").arg(job.key.index + offset) : tr("Log"));
}

void RunDetails::showPipeline(const RunRow& row)
{
    const QMap<QString, projects::Run>& runs = m_context.servicesOf(row.cluster).runs()->all();
    QList<PipelineGraph::Node> nodes;
    for (const projects::Run& run : projects::stepsOfPipeline(row.run.pipeline, runs)) {
        const RunRow step(row.cluster, run, runs, [](const slurm::Job&) { return QString(); });
        nodes.append({run.step, projects::stepsAwaitedBy(run, runs), step.symbol() + u' ' + step.text(RunColumn::State),
                      step.tone(), run.id == row.run.id});
    }
    m_pipeline->setNodes(nodes);
}

void RunDetails::showWarning(const RunRow& row)
{
    const slurm::Job* job = row.job();
    const experiments::RunCurves curves = m_context.servicesOf(row.cluster).metrics().of(row.run.id);
    const bool isUnfinished = projects::canGetMoreStretches(row.run, *row.cluster->jobs().snapshot());
    m_goOn->setVisible(isUnfinished);
    m_goOn->setText(tr("Continue for up to %n stretches", nullptr, row.run.stretches.more + 1));
    if (isUnfinished)
        m_warning->present(Tone::Warning, row.stretch, tr("It can go on in the same folder, from its checkpoint."));
    else if (!row.blocker.isEmpty())
        m_warning->present(Tone::Bad, Tr::tr("%1 did not succeed").arg(row.blocker),
                           row.run.pipeline.isEmpty()
                               ? tr("This run will never start. Cancel it.")
                               : tr("Select that step, and run again from there. What succeeded is kept."));
    else if (job && slurm::cannotStart(*job))
        m_warning->present(Tone::Bad, row.waitingReason(),
                           row.run.usesBuiltEnvironment && job->reason == u"DependencyNeverSatisfied"
                               ? tr("If its environment could not be built, Changes in the Environment pane says "
                                    "why. Cancel this run, and run again.")
                               : slurm::stepToMakeItStart(*job));
    else if (row.run.stretches.more > 0 && std::ranges::any_of(curves, &experiments::TaskCurves::startsOver))
        m_warning->present(
            Tone::Warning, Tr::tr("Training seems to have started over"),
            Tr::tr("The program does not seem to resume from its checkpoint, so each stretch repeats the first."));
    else
        m_warning->hide();
}

Task<> RunDetails::goOn(RunRow row)
{
    const projects::RunListPtr list = m_context.servicesOf(row.cluster).runs();
    std::optional<Error> problem;
    m_goOn->setEnabled(false);
    if (row.run.pipeline.isEmpty()) {
        const auto more = co_await guard(this, projects::rerunTasks(list, row.run.id));
        problem = more ? std::nullopt : std::optional(more.error());
    } else {
        const auto started = co_await guard(this, projects::resumePipeline(list, row.run.id));
        problem = started ? std::nullopt : std::optional(started.error());
    }
    m_goOn->setEnabled(true);
    if (problem && problem->kind != Error::Kind::Cancelled)
        emit m_context.problemReported(*problem);
}

void RunDetails::showOne(const RunRow& row, bool isOther)
{
    title()->setText(row.run.title());
    m_about->setRun(row);
    slurm::Job linked = row.job() ? *row.job() : slurm::Job();
    linked.workDir = row.run.folder;
    m_links->setJob(row.cluster, linked);
    m_folder->setJob(row.cluster, row.job() ? row.group->members : QList<slurm::Job>{{.workDir = row.run.folder}});
    showPipeline(row);
    showWarning(row);
    m_fault->setMark(row.faultMark(), row.job() && !row.group->isArray() ? row.faults.guardResultsOf(*row.job())
                                                                         : QList<health::GuardResult>());
    if (isOther) {
        m_script->setPlainText(QString::fromUtf8(row.run.script));
        m_context.servicesOf(row.cluster).metrics().load({row.run.id});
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
        count == 1 ? Tr::tr("Cancel job") : Tr::tr("Cancel %n jobs", nullptr, count), Tr::tr("Go back")};
    const bool isWanted = co_await guard(this, confirm(this, question));
    if (!isWanted)
        co_return;
    std::map<cluster::ClusterPtr, QList<slurm::Purpose>> purposes;
    for (const RunRow& row : std::as_const(rows))
        purposes[row.cluster].append(row.run.purposes());
    for (const auto& entry : purposes) {
        const Result<> cancelled = co_await guard(this, entry.first->jobs().cancelFor(entry.second));
        if (!cancelled)
            emit m_context.problemReported(cancelled.error());
    }
}

} // namespace outrigger::gui
