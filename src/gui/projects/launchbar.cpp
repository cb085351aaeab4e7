#include "gui/projects/launchbar.h"

#include "core/shellwords.h"
#include "core/text.h"
#include "gui/editor/submitcard.h"
#include "gui/experiments/experimentbar.h"
#include "gui/gpus/guardbox.h"
#include "gui/projects/newscriptdialog.h"
#include "gui/projects/sentfilesdialog.h"
#include "gui/projects/sourcelinks.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/terms.h"
#include "projects/filekinds.h"
#include "projects/newfiles.h"
#include "projects/runenvironment.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QLineEdit>

namespace outrigger::gui {
namespace {

constexpr qsizetype mostListedScripts = 500;

/// Returns the project's recipe, and those of its scripts that could use an environment built from it. It blocks.
std::pair<projects::EnvironmentRecipe, QSet<QByteArray>> environmentNeedsOf(const projects::WorkingTree& tree)
{
    const projects::EnvironmentRecipe recipe = projects::recipeOf(tree.files);
    QSet<QByteArray> scripts;
    for (const QByteArray& path : recipe.file.isEmpty() ? QByteArrayList() : tree.scripts.mid(0, mostListedScripts)) {
        if (projects::couldUseBuiltEnvironment(
                recipe, script::readScriptFile(QFile::decodeName(joinPath(tree.folder, path))).valueOr({})))
            scripts.insert(path);
    }
    return {recipe, scripts};
}

} // namespace

LaunchBar::LaunchBar(Context& context)
    : m_context(context)
    , m_guard(new GuardBox)
    , m_script(new QComboBox)
    , m_cluster(new ClusterChoice(context))
    , m_arguments(new QLineEdit)
    , m_edit(button(tr("Edit the script"), "editProjectScript"))
    , m_status(new ElidedLabel)
    , m_problem(new Card(Card::Shape::Strip))
    , m_offer(new Card(Card::Shape::Strip))
    , m_card(new SubmitCard(context))
    , m_experiments(new ExperimentBar(
          context,
          [this] {
              const projects::RunRequest bare{.projectFolder = m_folder,
                                              .scriptPath = script(),
                                              .stretches = m_stretches,
                                              .isGuarded = m_isGuarded};
              return ExperimentBar::NextRun{cluster(), m_scriptText, request().valueOr(bare)};
          },
          m_card))
{
    m_script->setToolTip(tr("The job script, which says what the job asks for and what it runs."));
    m_arguments->setToolTip(explanationOf("arguments"));
    layOut();
    m_untilReading.setSingleShot(true);
    m_untilReading.callOnTimeout(this, [this] { readTree(); });
    connect(m_script, &QComboBox::activated, this, [this] {
        showChoicesOfScript();
        remember();
    });
    connect(m_cluster, &QComboBox::activated, this, [this] {
        remember();
        readTree();
    });
    connect(m_cluster, &QComboBox::currentIndexChanged, this, &LaunchBar::changed);
    connect(m_arguments, &QLineEdit::editingFinished, this, [this] {
        if (m_arguments->isModified())
            remember();
    });
    connect(m_arguments, &QLineEdit::returnPressed, this, [this] { run(); });
    connect(m_edit, &QPushButton::clicked, this,
            [this] { emit m_context.editFileRequested({}, joinPath(m_folder, script())); });
    connect(this, &LaunchBar::changed, m_guard,
            [this] { m_guard->setJob(cluster(), {.script = m_scriptText, .isGuarded = m_isGuarded}); });
    connect(m_guard, &QCheckBox::clicked, this, [this](bool isOn) {
        m_isGuarded = cluster() && cluster()->settings().guardsJobs == isOn ? std::nullopt : std::optional(isOn);
        emit changed();
    });
    connect(this, &LaunchBar::changed, m_experiments, &ExperimentBar::refresh);
    connect(m_experiments, &ExperimentBar::stretchesChosen, this, [this](const projects::Stretches& stretches) {
        m_stretches = stretches;
        remember();
        emit changed();
    });
    connect(m_card, &SubmitCard::submittingChanged, this, &LaunchBar::changed);
    connect(m_card, &SubmitCard::runStarted, this,
            [this](const cluster::ClusterPtr& cluster, const projects::Run& started) {
                m_ownRun = started.id;
                emit m_context.runRequested(cluster, started.id, isVisible());
            });
    connect(&context.projects(), &projects::ProjectList::changed, this, &LaunchBar::offerEnvironment);
    // An old refusal above a run that was started in another way would invite a second submission.
    connect(&context, &Context::runRequested, this, [this](const cluster::ClusterPtr&, const QString& id) {
        if (id != m_ownRun && !m_card->isSubmitting())
            m_card->hide();
    });
}

void LaunchBar::layOut()
{
    setObjectName("launchBar");
    m_script->setObjectName("projectScript");
    m_script->setAccessibleName(tr("Script"));
    m_script->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_script->setMaximumWidth(300);
    m_script->setPlaceholderText(tr("No script"));
    m_arguments->setObjectName("arguments");
    m_arguments->setAccessibleName(tr("Arguments"));
    m_arguments->setPlaceholderText(tr("Arguments, such as --lr 3e-4"));
    m_arguments->setMaxLength(1 << 20);
    m_status->setObjectName("projectStatus");
    m_status->setProperty("role", u"muted"_s);
    m_problem->setObjectName("projectProblem");
    m_offer->setObjectName("environmentOffer");
    connect(m_offer->addButton(tr("Build it"), "buildEnvironment"), &QPushButton::clicked, this,
            [this] { setBuildsEnvironment(true); });
    connect(m_offer->addButton(tr("No, thanks"), "declineEnvironment"), &QPushButton::clicked, this,
            [this] { setBuildsEnvironment(false); });
    QPushButton* sent = button(tr("What is sent…"), "showSentFiles", ButtonRole::Link);
    connect(sent, &QPushButton::clicked, this, [this] { showSentFiles(); });

    auto* first = tightLayout<QHBoxLayout>(nullptr, 8);
    first->addWidget(m_script);
    first->addWidget(m_arguments, 1);
    first->addWidget(m_cluster);
    first->addWidget(m_edit);
    auto* second = tightLayout<QHBoxLayout>(nullptr, 4);
    second->addWidget(m_status);
    second->addWidget(sent);
    second->addStretch();
    second->addWidget(m_experiments);
    auto* column = tightLayout<QVBoxLayout>(this, 4);
    column->setContentsMargins(paneMargin, 10, paneMargin, 4);
    column->addLayout(first);
    column->addLayout(second);
    for (QWidget* card : std::initializer_list<QWidget*>{m_problem, m_offer, m_experiments->offer(), m_card})
        column->addWidget(card);
    setFocusProxy(m_arguments);
}

bool LaunchBar::event(QEvent* event)
{
    if (event->type() == QEvent::Show || (event->type() == QEvent::WindowActivate && isVisible()))
        readTree();
    return QWidget::event(event);
}

void LaunchBar::setProject(const QByteArray& folder)
{
    if (folder == m_folder)
        return;
    if (m_arguments->isModified())
        remember();
    m_folder = folder;
    m_replies.renew();
    m_isReading = false;
    m_tree.reset();
    m_recipe = {};
    m_scriptText.clear();
    if (!m_card->isSubmitting())
        m_card->hide();
    m_script->clear();
    m_arguments->clear();
    listScripts();
    showTree();
    if (isVisible())
        readTree();
}

cluster::ClusterPtr LaunchBar::cluster() const
{
    return m_cluster->cluster();
}

QByteArray LaunchBar::script() const
{
    return m_script->currentData().toByteArray();
}

bool LaunchBar::canRun() const
{
    return !script().isEmpty() && !m_card->isSubmitting();
}

Task<> LaunchBar::readTree()
{
    if (m_folder.isEmpty() || !isVisible() || std::exchange(m_isReading, true))
        co_return;
    QElapsedTimer clock;
    clock.start();
    const projects::TreeRequest request{m_folder, cluster() ? projects::namesInConfig(*cluster()) : QStringList(),
                                        m_context.projects().at(m_folder).alsoSent};
    const Result<projects::WorkingTree> tree =
        co_await guard(m_replies.get(), projects::readWorkingTree(m_context.clusters().sharedStore(), request));
    const auto examine = [tree = tree.valueOr({})] { return environmentNeedsOf(tree); };
    const auto needs = co_await guard(m_replies.get(), inBackground(examine));
    std::tie(m_recipe, m_scriptsLackingEnvironment) = needs;
    m_tree = tree;
    m_isReading = false;
    // Looking takes at most a hundredth of the time. A run always looks for itself.
    m_untilReading.start(std::max<std::chrono::milliseconds>(3s, 100ms * clock.elapsed()));
    m_experiments->setTree(tree.valueOr({}));
    listScripts();
    showTree();
    co_await readScript();
}

Task<> LaunchBar::readScript()
{
    const QByteArray path = script();
    const auto read = [file = QFile::decodeName(joinPath(m_folder, path))] {
        return projects::withUnixLineEnds(script::readScriptFile(file).valueOr({}));
    };
    const QByteArray text = co_await guard(m_replies.get(), inBackground(read));
    if (path == script() && std::exchange(m_scriptText, text) != text)
        emit changed();
}

void LaunchBar::listScripts()
{
    const projects::Project project = m_context.projects().at(m_folder);
    const bool isRead = m_tree && m_tree->ok();
    QByteArrayList paths = isRead ? (*m_tree)->scripts.mid(0, mostListedScripts) : QByteArrayList();
    // A script that has been run counts even if it has no #SBATCH line, or git ignores it.
    for (const QByteArray& path : project.scripts.keys()) {
        if (!paths.contains(path) && (!isRead || QFileInfo::exists(QFile::decodeName(joinPath(m_folder, path)))))
            paths.append(path);
    }
    QByteArrayList listed;
    for (int index = 0; index < m_script->count(); ++index)
        listed.append(m_script->itemData(index).toByteArray());
    if (paths == listed)
        return;
    const QByteArray before = script();
    m_script->clear();
    for (const QByteArray& path : std::as_const(paths))
        m_script->addItem(displayText(path), path);
    m_script->setCurrentIndex(std::max(0, int(paths.indexOf(paths.contains(before) ? before : project.script))));
    if (script() != before)
        showChoicesOfScript();
}

void LaunchBar::showChoicesOfScript()
{
    const projects::Project::ScriptChoice choice = m_context.projects().at(m_folder).scripts.value(script());
    m_arguments->setText(choice.arguments);
    m_stretches = choice.stretches;
    m_isGuarded.reset();
    m_scriptText.clear();
    readScript();
    if (const cluster::ClusterPtr chosen = m_context.clusters().byId(choice.cluster))
        m_cluster->setCluster(chosen);
    offerEnvironment();
}

void LaunchBar::showTree()
{
    m_edit->setEnabled(!script().isEmpty());
    offerEnvironment();
    emit changed();
    const bool lacksScript = m_tree && m_tree->ok() && script().isEmpty();
    if (lacksScript != (m_problem->findChild<QPushButton*>() != nullptr)) {
        m_problem->clearButtons();
        if (lacksScript)
            connect(m_problem->addButton(tr("Create a script…"), "makeScript", ButtonRole::Primary),
                    &QPushButton::clicked, this, [this] { addScript(); });
    }
    if (lacksScript)
        m_problem->present(Tone::Info, tr("This project has no job script yet"),
                           tr("Give its command and what it needs, and Outrigger writes one."));
    else if (m_tree && !m_tree->ok())
        m_problem->present(m_tree->error());
    else
        m_problem->hide();
    if (!m_tree || !m_tree->ok())
        return m_status->setText(m_tree ? displayText(m_folder) : tr("Reading the project's files…"));

    const projects::WorkingTree& tree = **m_tree;
    QStringList parts{projects::Run{.revision = tree.revision}.revisionInWords(),
                      projects::sizeInWords(tree.files.size(), tree.bytes)};
    if (const int behind = int(std::ranges::count(tree.heldBack, false, &projects::HeldBack::isSent)); behind > 0)
        parts.append(behind == 1 ? tr("1 file not sent") : tr("%n files not sent", nullptr, behind));
    if (cluster() && !m_recipe.file.isEmpty()
        && m_context.projects().at(m_folder).buildsEnvironment.value(cluster()->id()))
        parts.append(tr("environment from %1").arg(displayText(m_recipe.file)));
    m_status->setText(parts.join(" · "));
}

void LaunchBar::offerEnvironment()
{
    if (!cluster() || m_recipe.file.isEmpty() || !m_scriptsLackingEnvironment.contains(script())
        || m_context.projects().at(m_folder).buildsEnvironment.contains(cluster()->id()))
        return m_offer->hide();
    m_offer->present(Tone::Info,
                     tr("Build an environment from %1 on %2?").arg(displayText(m_recipe.file), cluster()->name()),
                     tr("A small job builds it with your next run, and again when that file changes. Runs wait for it, "
                        "and use it."));
}

Task<> LaunchBar::setBuildsEnvironment(bool builds)
{
    if (!cluster())
        co_return;
    const auto change = [builds, id = cluster()->id()](projects::Project& project) {
        project.buildsEnvironment[id] = builds;
    };
    const Result<> saved = co_await guard(this, m_context.projects().change(m_folder, change));
    if (!saved)
        m_card->report(saved.error());
    showTree();
}

Task<> LaunchBar::remember()
{
    m_arguments->setModified(false);
    if (script().isEmpty())
        co_return;
    const projects::Project::ScriptChoice choice{cluster() ? cluster()->id() : 0, m_arguments->text(), m_stretches};
    const auto change = [choice, path = script()](projects::Project& project) { project.choose(path, choice); };
    const Result<> saved = co_await guard(this, m_context.projects().change(m_folder, change));
    if (!saved)
        m_card->report(saved.error());
}

Result<projects::RunRequest> LaunchBar::request() const
{
    const Result<QByteArrayList> arguments = shellSplit(m_arguments->text().toUtf8());
    if (!arguments)
        return Error(tr("The arguments cannot be read."), arguments.error().text());
    return projects::RunRequest{.projectFolder = m_folder,
                                .scriptPath = script(),
                                .arguments = *arguments,
                                .stretches = m_stretches,
                                .isGuarded = m_isGuarded};
}

void LaunchBar::run()
{
    if (!canRun())
        return;
    if (!cluster())
        return emit m_context.addClusterRequested();
    if (const Result<projects::RunRequest> next = request(); next)
        m_card->run(cluster(), *next);
    else
        m_card->report(next.error());
}

Task<> LaunchBar::addScript()
{
    if (!cluster())
        co_return emit m_context.addClusterRequested();
    const projects::WorkingTree tree = m_tree && m_tree->ok() ? **m_tree : projects::WorkingTree{m_folder};
    auto* dialog = new NewScriptDialog(m_context, tree, cluster(), window());
    if (!co_await guard(this, runDialog(dialog)))
        co_return;
    m_script->addItem(displayText(dialog->path()), dialog->path());
    m_script->setCurrentIndex(m_script->count() - 1);
    m_arguments->clear();
    co_await remember();
    showTree();
    co_await readTree();
}

Task<> LaunchBar::showSentFiles()
{
    co_await guard(this, runDialog(new SentFilesDialog(m_context, m_folder, cluster(), false, window())));
    co_await readTree();
}

void LaunchBar::editConfig()
{
    const QByteArray file = joinPath(m_folder, projects::configFileName);
    Result<> done;
    if (!QFileInfo::exists(QFile::decodeName(file)))
        done = projects::addFileToProject(m_folder, projects::configFileName, resource("projects/outrigger.toml"));
    if (done)
        done = openInCodeEditor(m_context, file, 1);
    if (!done)
        m_card->report(done.error(), Tone::Warning);
}

} // namespace outrigger::gui
