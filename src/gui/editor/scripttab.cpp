#include "gui/editor/scripttab.h"

#include "core/settingskeys.h"
#include "core/shellwords.h"
#include "core/text.h"
#include "editing/scriptchecker.h"
#include "gui/editor/filefollower.h"
#include "gui/editor/findbar.h"
#include "gui/editor/jobform.h"
#include "gui/editor/problemlist.h"
#include "gui/editor/runbar.h"
#include "gui/editor/savecard.h"
#include "gui/editor/scriptview.h"
#include "gui/editor/submitcard.h"
#include "script/edits.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QSplitter>

namespace outrigger::gui {

ScriptTab::ScriptTab(Context& context, editing::Draft draft)
    : m_context(context)
    , m_draft(std::move(draft))
    , m_view(new ScriptView)
    , m_form(new JobForm([this] { return activeJobs(); }))
    , m_runBar(new RunBar(m_draft))
    , m_findBar(new FindBar(m_view))
    , m_problems(new ProblemList)
    , m_saveCard(new SaveCard(context.clusters(), [this] { return m_draft.text; }))
    , m_submitCard(new SubmitCard(context))
    , m_checker(new editing::ScriptChecker(this))
    , m_file(new FileFollower(context.clusters(), m_draft, [this] { return m_saveCard->isSaving(); }, this))
{
    m_view->loadBytes(m_draft.text);
    m_view->setCompleter([this](const script::Script& script, qsizetype offset) {
        return script::complete(script, offset, editing::targetOf(cluster()), activeJobs());
    });
    layOut();
    connectParts();
    connectFile();
    setFocusProxy(m_view);
    textChanged();
    findProject();
}

void ScriptTab::layOut()
{
    m_form->layout()->setContentsMargins(paneMargin, 6, 10, 4);
    auto* formArea = new QScrollArea;
    formArea->setWidget(m_form);
    formArea->setWidgetResizable(true);
    formArea->setFrameShape(QFrame::NoFrame);
    formArea->setFocusPolicy(Qt::NoFocus);
    formArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    formArea->setMinimumWidth(fontMetrics().averageCharWidth() * 38);

    auto* left = new QWidget;
    auto* formColumn = tightLayout<QVBoxLayout>(left);
    formColumn->addWidget(formArea, 1);
    formColumn->addWidget(m_form->explanation());
    m_form->explanation()->setContentsMargins(paneMargin, 6, 10, 0);

    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins(12, 10, paneMargin, 0);
    column->setSpacing(0);
    auto* top = tightLayout<QVBoxLayout>(nullptr, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{m_submitCard, m_saveCard, m_runBar, m_findBar})
        top->addWidget(part);
    top->addWidget(m_view, 1);
    column->addLayout(top, 1);
    column->addWidget(m_problems);

    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setCollapsible(1, false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({fontMetrics().averageCharWidth() * 58, 700});
    tightLayout<QVBoxLayout>(this)->addWidget(splitter);
}

void ScriptTab::connectParts()
{
    connect(m_view, &QPlainTextEdit::textChanged, this, [this] {
        // Highlighting also triggers this signal, so the text is compared.
        const QByteArray text = m_view->bytes();
        if (std::exchange(m_draft.text, text) != text)
            textChanged();
    });
    connect(m_form, &JobForm::edited, m_view, &ScriptView::changeBytes);
    m_form->setUnfolded(m_context.settings().value(setting::showsAllFields).toBool());
    connect(m_form, &JobForm::foldingChanged, this,
            [this](bool isUnfolded) { m_context.settings().setValue(setting::showsAllFields, isUnfolded); });
    for (QWidget* field : m_form->fields())
        field->installEventFilter(this);

    connect(m_runBar, &RunBar::changed, this, [this] {
        m_draft.workDir = m_runBar->workDir();
        m_draft.arguments = m_runBar->arguments();
        m_draft.options = m_runBar->options();
        jobChanged();
    });
    connect(m_runBar, &RunBar::mergeWanted, this, &ScriptTab::mergeOptions);
    connect(m_runBar, &RunBar::folderChoiceWanted, this, [this] {
        if (const cluster::ClusterPtr chosen = neededCluster())
            m_runBar->chooseFolder(chosen);
    });

    connect(m_checker, &editing::ScriptChecker::checked, this, &ScriptTab::showFindings);
    connect(m_problems, &ProblemList::chosen, m_view, &ScriptView::select);
    connect(m_problems, &ProblemList::fixWanted, this, &ScriptTab::applyFix);
    connect(m_problems, &ProblemList::fixAllWanted, this, [this] { fixAll(); });

    connect(m_submitCard, &SubmitCard::submitAnywayWanted, this, [this] { submit(false); });
    connect(m_submitCard, &SubmitCard::submittingChanged, this, &ScriptTab::changed);
    connect(m_submitCard, &SubmitCard::timeLimitWanted, this, &ScriptTab::limitTime);
    connect(m_submitCard, &SubmitCard::runStarted, this,
            [this](const cluster::ClusterPtr& cluster, const projects::Run& run) {
                emit m_context.runRequested(cluster, run.id, isVisible());
            });
    connect(&m_context.projects(), &projects::ProjectList::changed, this, [this] { findProject(); });
    connect(m_submitCard, &SubmitCard::submitted, this,
            [this](const cluster::ClusterPtr& cluster, const slurm::GroupId& id) {
                emit m_context.jobRequested(cluster, id.text());
            });
}

void ScriptTab::connectFile()
{
    connect(m_saveCard, &SaveCard::saved, this, &ScriptTab::markSaved);
    connect(m_saveCard, &SaveCard::reloadWanted, this, &ScriptTab::takeFile);
    connect(m_saveCard, &SaveCard::tabTextKept, m_file, &FileFollower::keepTabText);
    connect(m_file, &FileFollower::differenceFound, this, &ScriptTab::finishTyping);
    connect(m_file, &FileFollower::reloadWanted, this, [this](const QByteArray& text) {
        m_saveCard->hide();
        takeFile(m_draft.location, text);
    });
    connect(m_file, &FileFollower::conflictFound, this, [this](const Result<QByteArray>& file) {
        m_saveCard->presentConflict(m_draft.location, file);
        emit changed();
    });
    connect(m_file, &FileFollower::conflictEnded, this, [this] {
        m_saveCard->hide();
        emit changed();
    });
}

bool ScriptTab::event(QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        m_file->setWatching(event->type() == QEvent::Show);
    else if (event->type() == QEvent::WindowActivate && isVisible())
        m_file->compare(FileFollower::Trigger::InBackground);
    return QWidget::event(event);
}

bool ScriptTab::eventFilter(QObject* watched, QEvent* event)
{
    // In the form, Undo goes to the script, unless a value is half typed.
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !(key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    if (const auto* edit = watched->findChild<QLineEdit*>(); edit && edit->isModified())
        return false;
    key->matches(QKeySequence::Undo) ? m_view->undo() : m_view->redo();
    return true;
}

Task<> ScriptTab::findProject()
{
    const editing::ScriptLocation location = m_draft.location;
    QByteArray project;
    if (!location.isRemote() && !location.path.isEmpty())
        project = co_await guard(this, m_context.projects().folderHolding(location.path));
    if (location != m_draft.location || std::exchange(m_project, project) == project)
        co_return;
    m_runBar->setProject(project);
    check();
}

void ScriptTab::textChanged()
{
    // A long script is read in the background. Until then the form must not write to its old text.
    const bool isShort = m_draft.text.size() <= ScriptText::mostAssisted;
    if (isShort && m_form->script().text() != m_draft.text)
        m_form->setScript(script::Script(m_draft.text));
    m_form->setEnabled(m_form->script().text() == m_draft.text);
    jobChanged();
}

void ScriptTab::jobChanged()
{
    m_submitCard->outdate();
    check();
    emit changed();
}

void ScriptTab::check()
{
    m_checker->check(m_draft.text, cluster(), m_draft.workDir, runsInProject() ? m_project : QByteArray());
}

void ScriptTab::showFindings()
{
    if (m_checker->script().text() != m_draft.text)
        return;
    if (!m_form->isEnabled()) {
        m_form->setScript(m_checker->script());
        m_form->setEnabled(true);
    }
    const QList<script::LintFinding> findings = m_checker->findings();
    m_view->showFindings(m_checker->script(), findings);
    m_problems->setFindings(findings, m_checker->coverage());
}

bool ScriptTab::isModified() const
{
    return m_draft.text != m_draft.savedText || m_file->isFileGone();
}

bool ScriptTab::hasHistory() const
{
    return m_view->document()->isUndoAvailable() || m_view->document()->isRedoAvailable();
}

cluster::ClusterPtr ScriptTab::cluster() const
{
    return m_context.clusters().byId(m_draft.cluster);
}

cluster::ClusterPtr ScriptTab::neededCluster()
{
    if (!cluster())
        emit m_context.addClusterRequested();
    return cluster();
}

void ScriptTab::setCluster(const cluster::ClusterPtr& cluster)
{
    const qint64 id = cluster ? cluster->id() : 0;
    if (std::exchange(m_draft.cluster, id) != id)
        jobChanged();
}

void ScriptTab::retarget(const cluster::Environments& environments)
{
    m_form->setTarget(editing::targetOf(cluster()));
    m_form->setEnvironments(environments);
    m_checker->forgetPaths();
    check();
}

QList<script::Suggestion> ScriptTab::activeJobs() const
{
    QList<script::Suggestion> jobs;
    const cluster::ClusterPtr chosen = cluster();
    for (const cluster::JobGroup& group : chosen ? chosen->jobs().snapshot()->mine : QList<cluster::JobGroup>()) {
        if (group.isActive())
            jobs.prepend({QByteArray::number(group.id.number), displayText(group.first().name)});
    }
    return jobs;
}

void ScriptTab::applyFix(const script::Fix& fix)
{
    if (!fix.folderToCreate.isEmpty())
        createFolder(fix.folderToCreate);
    else if (m_checker->script().text() == m_draft.text)
        m_view->changeBytes(script::applyEdits(m_draft.text, fix.edits));
}

Task<> ScriptTab::fixAll()
{
    const QByteArray before = m_draft.text;
    const auto work = [before, target = editing::targetOf(cluster())] { return script::fixAll(before, target); };
    const QByteArray after = co_await guard(this, inBackground(work));
    if (m_draft.text == before)
        m_view->changeBytes(after);
}

Task<> ScriptTab::createFolder(QByteArray folder)
{
    const cluster::ClusterPtr chosen = neededCluster();
    if (!chosen)
        co_return;
    const Result<> made = co_await guard(this, cluster::createFolder(chosen, m_draft.workDir, folder));
    if (!made)
        report(made.error());
    m_checker->forgetPaths();
    check();
}

void ScriptTab::finishTyping()
{
    m_form->finishTyping();
}

void ScriptTab::setGuarded(bool isGuarded)
{
    // Ticking the box again must not make a later job without GPUs a guarded one.
    m_isGuarded = cluster() && cluster()->settings().guardsJobs == isGuarded ? std::nullopt : std::optional(isGuarded);
    emit changed();
}

std::optional<cluster::Submission> ScriptTab::submission()
{
    finishTyping();
    const Result<QByteArrayList> arguments = shellSplit(m_draft.arguments.toUtf8());
    const Result<QByteArrayList> options = shellSplit(m_draft.options.toUtf8());
    if (arguments && options) {
        cluster::Submission job{m_draft.text, m_draft.fileName, m_draft.workDir, *options, *arguments};
        job.origin = {m_draft.location.path, m_draft.location.cluster};
        job.isGuarded = m_isGuarded;
        return job;
    }
    m_submitCard->report(arguments ? Error(tr("The sbatch options cannot be read."), options.error().text())
                                   : Error(tr("The arguments cannot be read."), arguments.error().text()));
    return std::nullopt;
}

bool ScriptTab::mergeOptions()
{
    const std::optional<cluster::Submission> job = submission();
    if (!job)
        return false;
    const std::optional<QByteArray> merged = script::withCommandLine(job->script, job->options);
    if (!merged) {
        m_submitCard->report(
            Error(tr("Some of these options cannot go in a script."), tr("They still apply where they are.")),
            Tone::Warning);
        return false;
    }
    m_view->changeBytes(*merged);
    m_runBar->setOptions({});
    return true;
}

void ScriptTab::limitTime(Seconds limit)
{
    // A command-line option could override the new limit, so the options are first merged into the script.
    if (!mergeOptions())
        return;
    m_view->changeBytes(script::withOption(m_draft.text, "time", toSlurmDuration(limit)));
    estimate();
}

Task<> ScriptTab::submit(bool stopsAtErrors)
{
    using Outcome = FileFollower::Outcome;
    if (isSubmitting() || !neededCluster())
        co_return;
    finishTyping();
    const cluster::ClusterPtr chosen = cluster();
    m_isReadingFile = true;
    emit changed();
    const Outcome outcome = co_await guard(this, m_file->compare(FileFollower::Trigger::BeforeUse));
    co_await findProject();
    m_isReadingFile = false;
    emit changed();
    std::optional<cluster::Submission> job = submission();
    if (!job || outcome == Outcome::NeedsChoice || chosen != cluster())
        co_return;
    const bool isNewText = outcome == Outcome::Reloaded;
    job->stopsAtLintErrors = stopsAtErrors || isNewText;
    if (runsInProject()) {
        const QByteArray path =
            projects::resolvedFile(QFile::decodeName(m_draft.location.path)).mid(joinPath(m_project, {}).size());
        m_submitCard->run(chosen, {.projectFolder = m_project,
                                   .scriptPath = path,
                                   .scriptText = job->script,
                                   .arguments = job->arguments,
                                   .options = job->options,
                                   .stopsAtLintErrors = job->stopsAtLintErrors,
                                   .isGuarded = m_isGuarded});
        co_return;
    }
    m_submitCard->submit(chosen, *job,
                         isNewText ? tr("The file had just changed, so its new text was submitted.") : QString());
}

Task<> ScriptTab::estimate()
{
    co_await guard(this, m_file->compare(FileFollower::Trigger::InBackground));
    const std::optional<cluster::Submission> job = submission();
    if (job && !isSubmitting() && neededCluster())
        m_submitCard->estimate(cluster(), *job);
}

bool ScriptTab::isSubmitting() const
{
    return m_isReadingFile || m_submitCard->isSubmitting();
}

void ScriptTab::save(const editing::ScriptLocation& location, const cluster::Expectation& expected)
{
    finishTyping();
    if (!m_saveCard->isSaving())
        m_saveCard->save(location, expected);
}

void ScriptTab::markSaved(const editing::ScriptLocation& location, const QByteArray& text)
{
    m_draft.location = location;
    m_draft.fileName = location.fileName();
    m_draft.savedText = text;
    m_file->startAfresh();
    findProject();
    emit changed();
}

void ScriptTab::takeFile(const editing::ScriptLocation& location, const QByteArray& text)
{
    m_view->changeBytes(text);
    markSaved(location, text);
}

void ScriptTab::report(const Error& error)
{
    m_saveCard->report(error);
}

} // namespace outrigger::gui
