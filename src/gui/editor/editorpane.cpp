#include "gui/editor/editorpane.h"

#include "core/shellwords.h"
#include "gui/clusters/costlabel.h"
#include "gui/editor/findbar.h"
#include "gui/editor/scriptactions.h"
#include "gui/editor/scriptview.h"
#include "gui/gpus/guardbox.h"
#include "gui/widgets/basics.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/copycommand.h"
#include "services/clusterservices.h"

#include <QMenu>

namespace outrigger::gui {

using Place = ScriptActions::Place;

EditorPane::EditorPane(Context& context)
    : Pane(context, Kind::Editor)
    , m_cluster(new ClusterChoice(context))
    , m_tabs(new ScriptTabs(context))
    , m_actions(new ScriptActions(context, m_tabs))
    , m_estimate(button(tr("When would it start?"), "estimate"))
    , m_cost(new CostLabel)
    , m_guard(new GuardBox)
    , m_submit(button(tr("Submit"), "submit", ButtonRole::Primary))
{
    buildHeader();
    buildTextTools();
    body()->addWidget(m_tabs, 1);

    connect(&context, &Context::editorRequested, this, &EditorPane::open);
    connect(&context, &Context::newJobRequested, this, [this](const cluster::ClusterPtr& cluster) {
        m_actions->startNewJob(cluster ? cluster : m_cluster->cluster());
    });
    connect(m_actions, &ScriptActions::started, this, [this] {
        emit raiseRequested();
        m_tabs->current()->setFocus();
    });
    connect(&context, &Context::editFileRequested, this, &EditorPane::openFile);
    connect(m_tabs, &ScriptTabs::tabChanged, this, &EditorPane::followTab);
    connect(m_cluster, &QComboBox::currentIndexChanged, this, [this] {
        if (m_tabs->current())
            m_tabs->current()->setCluster(m_cluster->cluster());
    });
    context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) { watchCluster(cluster); });
    auto* clock = new QTimer(this);
    clock->callOnTimeout(this, &EditorPane::refreshFreeGpus);
    clock->start(10s);
    followTab();
}

QAction* EditorPane::addAction(QMenu* menu, const QString& text, const QString& name, const QKeySequence& keys,
                               const std::function<void()>& work)
{
    QAction* action = menu->addAction(text, keys, this, [this, work] {
        if (m_tabs->current())
            work();
    });
    action->setObjectName(name);
    // Adding the action to the pane makes its shortcuts work while the pane is visible.
    QWidget::addAction(action);
    return action;
}

void EditorPane::addFileActions(QMenu* menu)
{
    addAction(menu, tr("&New script"), "newScript", {}, [this] { open({}, {}); });
    addAction(menu, tr("&Open on the cluster…"), "openRemote", QKeySequence::Open,
              [this] { m_actions->open(Place::OnCluster); });
    addAction(menu, tr("Open on this &computer…"), "openLocal", {}, [this] { m_actions->open(Place::Here); });
    menu->addSeparator();
    addAction(menu, tr("&Save"), "save", QKeySequence::Save, [this] { m_actions->save(); });
    addAction(menu, tr("Save on the cluster &as…"), "saveRemote", Qt::CTRL | Qt::SHIFT | Qt::Key_S,
              [this] { m_actions->saveAs(Place::OnCluster); });
    addAction(menu, tr("Save on t&his computer as…"), "saveLocal", {}, [this] { m_actions->saveAs(Place::Here); });
    addAction(menu, tr("Save as a &template…"), "saveTemplate", {}, [this] { m_actions->keepAsTemplate(); });
    menu->addSeparator();
    addAction(menu, tr("Copy the s&batch command"), "copyCommand", {}, [this] {
        if (const std::optional<cluster::Submission> job = m_tabs->current()->submission())
            copySubmitCommand(m_tabs->current()->cluster(), *job);
    });
    addAction(menu, tr("C&lose the tab"), "closeTab", Qt::CTRL | Qt::Key_W,
              [this] { m_tabs->closeTab(m_tabs->current()); });
}

void EditorPane::fillMoveMenu(QMenu* menu)
{
    menu->clear();
    for (const cluster::ClusterPtr& each : context().clusters().all()) {
        if (each == m_cluster->cluster())
            continue;
        const auto move = [this, id = each->id()] {
            if (const cluster::ClusterPtr destination = context().clusters().byId(id))
                m_actions->moveTo(destination);
        };
        menu->addAction(withoutMnemonic(each->name()), this, move)->setObjectName("moveTo:" + each->name());
    }
    menu->addSeparator();
    menu->addAction(tr("Add cluster…"), &context(), &Context::addClusterRequested);
}

void EditorPane::buildHeader()
{
    const auto addMenuButton = [this](const QString& text, const QString& name) {
        QPushButton* opener = button(text + QStringLiteral(" ▾"), name);
        opener->setMenu(new QMenu(opener));
        header()->addWidget(opener);
        return opener->menu();
    };
    header()->addWidget(m_cluster);
    addFileActions(addMenuButton(tr("Script"), "scriptMenu"));
    QPushButton* templates = button(tr("Templates…"), "templates");
    header()->addWidget(templates);
    QMenu* destinations = addMenuButton(tr("Move to"), "moveMenu");
    header()->addStretch();
    header()->addWidget(m_estimate);
    header()->addWidget(m_cost);
    header()->addWidget(m_guard);
    header()->addWidget(m_submit);
    m_submit->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_submit->setToolTip(m_submit->shortcut().toString(QKeySequence::NativeText));

    connect(destinations, &QMenu::aboutToShow, this, [this, destinations] { fillMoveMenu(destinations); });
    connect(templates, &QPushButton::clicked, this, [this] { m_actions->startFromTemplate(m_cluster->cluster()); });
    connect(m_estimate, &QPushButton::clicked, this, [this] { m_tabs->current()->estimate(); });
    connect(m_guard, &QCheckBox::clicked, this, [this](bool isOn) { m_tabs->current()->setGuarded(isOn); });
    connect(m_submit, &QPushButton::clicked, this, [this] { m_tabs->current()->submit(); });
}

void EditorPane::buildTextTools()
{
    auto* tools = new QWidget;
    auto* row = tightLayout<QHBoxLayout>(tools);
    row->setContentsMargins(0, 0, 4, 2);
    const auto addTool = [&](const QString& text, const QString& name, const std::function<void(ScriptTab*)>& work) {
        QPushButton* tool = button(text, name, ButtonRole::Link);
        tool->setFocusPolicy(Qt::NoFocus);
        row->addWidget(tool);
        connect(tool, &QPushButton::clicked, this, [this, work] {
            if (m_tabs->current())
                work(m_tabs->current());
        });
        return tool;
    };
    addTool(tr("Undo"), "undo", [](ScriptTab* tab) {
        tab->finishTyping();
        tab->view()->undo();
    });
    addTool(tr("Redo"), "redo", [](ScriptTab* tab) { tab->view()->redo(); });
    addTool(tr("Find and replace"), "find", [](ScriptTab* tab) {
        tab->findBar()->open();
    })->setShortcut(QKeySequence::Find);
    m_tabs->setCornerWidget(tools);
}

void EditorPane::showEvent(QShowEvent* event)
{
    Pane::showEvent(event);
    m_tabs->restore();
    retarget();
    readCluster();
}

void EditorPane::open(const cluster::ClusterPtr& cluster, const cluster::Submission& submission)
{
    editing::Draft draft = ScriptTabs::blankDraft();
    if (!submission.script.isEmpty()) {
        draft.fileName = submission.fileName;
        draft.text = draft.savedText = submission.script;
    }
    // The tab follows the project's file from here on, and so takes it if it has changed since the run.
    if (submission.purpose.kind == slurm::Purpose::Kind::Run && submission.workDir.isEmpty()) {
        draft.location = {submission.origin.path};
        draft.savedText = context().servicesOf(cluster).runs()->all().value(submission.purpose.owner).script;
    }
    const cluster::ClusterPtr chosen = cluster ? cluster : m_cluster->cluster();
    draft.cluster = chosen ? chosen->id() : 0;
    draft.workDir = submission.workDir;
    draft.arguments = QString::fromUtf8(shellJoin(submission.arguments));
    draft.options = QString::fromUtf8(shellJoin(submission.options));
    ScriptTab* tab = m_tabs->open(draft);
    emit raiseRequested();
    tab->setFocus();
}

void EditorPane::openFile(const cluster::ClusterPtr& cluster, const QByteArray& path)
{
    emit raiseRequested();
    m_actions->openFile({path, cluster ? cluster->id() : 0});
}

void EditorPane::followTab()
{
    ScriptTab* tab = m_tabs->current();
    header()->parentWidget()->setEnabled(tab != nullptr);
    if (!tab)
        return;
    m_submit->setEnabled(!tab->isSubmitting());
    m_estimate->setEnabled(!tab->isSubmitting());
    if (tab->cluster())
        m_cluster->setCluster(tab->cluster());
    else
        tab->setCluster(m_cluster->cluster());
    const cluster::Submission job{.script = tab->draft().text,
                                  .options = shellSplit(tab->draft().options.toUtf8()).valueOr({}),
                                  .isGuarded = tab->isGuarded()};
    m_cost->setJob(tab->cluster(), job);
    m_guard->setJob(tab->cluster(), job);

    if (m_followedTab == tab && m_followedCluster == tab->draft().cluster)
        return;
    m_followedTab = tab;
    m_followedCluster = tab->draft().cluster;
    retarget();
    readCluster();
}

void EditorPane::watchCluster(const cluster::ClusterPtr& cluster)
{
    const auto update = [this, id = cluster->id()] {
        if (id == m_followedCluster)
            retarget();
    };
    connect(&cluster->facts(), &cluster::FactsKeeper::changed, this, update);
    connect(cluster.get(), &cluster::Cluster::settingsChanged, this, update);
    connect(&context().servicesOf(cluster).environments(), &cluster::EnvironmentList::changed, this, update);
    connect(&cluster->connection(), &cluster::Connection::stateChanged, this, [this, update, id = cluster->id()] {
        update();
        if (id == m_followedCluster)
            readCluster();
    });
}

void EditorPane::retarget()
{
    const cluster::ClusterPtr cluster = context().clusters().byId(m_followedCluster);
    if (m_tabs->current() && isVisible())
        m_tabs->current()->retarget(cluster ? context().servicesOf(cluster).environments().current()
                                            : cluster::Environments());
}

Task<> EditorPane::readCluster()
{
    const cluster::ClusterPtr cluster = context().clusters().byId(m_followedCluster);
    if (!isVisible() || !cluster || !cluster->connection().isConnected())
        co_return;
    if (cluster->facts().current())
        refreshFreeGpus();
    else
        m_freeGpusStaleAt[cluster->id()] = QDeadlineTimer(1min);
    // The problem list says so if this fails.
    if (!cluster->facts().isLoading())
        std::ignore = co_await guard(this, cluster->facts().load());
    context().servicesOf(cluster).environments().renewIfOld();
}

void EditorPane::refreshFreeGpus()
{
    const cluster::ClusterPtr cluster = context().clusters().byId(m_followedCluster);
    if (!isVisible() || window()->isMinimized() || !cluster || !cluster->connection().isConnected()
        || !cluster->facts().current() || !m_freeGpusStaleAt[cluster->id()].hasExpired()
        || !cluster->paneBudget().take())
        return;
    m_freeGpusStaleAt[cluster->id()] = QDeadlineTimer(1min);
    cluster->facts().refreshFreeGpus();
}

} // namespace outrigger::gui
