#include "gui/terminal/terminalpane.h"

#include "core/hostlist.h"
#include "core/text.h"
#include "gui/clusters/clusterstatus.h"
#include "gui/terminal/jobhostdialog.h"
#include "gui/terminal/newjobdialog.h"
#include "gui/terminal/terminalview.h"
#include "gui/widgets/card.h"
#include "gui/widgets/clusterchoice.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/emptystate.h"

#include <QMenu>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace outrigger::gui {
namespace {

using terminal::Console;
using terminal::Launch;

constexpr int mostListedShells = 40;

/// A terminal, with a notice above it once its program has ended.
QWidget* terminalPage(const cluster::ClusterPtr& cluster, const Launch& launch, const std::function<void()>& askForJob)
{
    auto* page = new QWidget;
    auto* ended = new Card(Card::Shape::Strip);
    ended->setObjectName("terminalEnded");
    auto* layout = tightLayout<QVBoxLayout>(page);
    layout->addWidget(ended);
    auto* console = new Console(cluster, launch, page);
    auto* view = new TerminalView(console->screen());
    layout->addWidget(view, 1);
    page->setFocusProxy(view);

    const bool isJob = launch.kind == Launch::Kind::NewJob;
    QPushButton* again = ended->addButton(isJob ? TerminalPane::tr("Start a new job…") : TerminalPane::tr("Open again"),
                                          "reopenTerminal");
    QObject::connect(again, &QPushButton::clicked, console, [=] {
        // A new job goes through the review again, and stays off the nodes that are avoided by now.
        if (isJob)
            return askForJob();
        view->setFocus();
        console->start();
    });
    QObject::connect(console, &Console::stateChanged, ended, [=] {
        if (console->isRunning())
            ended->hide();
        else if (console->problem())
            ended->present(*console->problem());
        else
            ended->present(Tone::Neutral,
                           isJob ? TerminalPane::tr("The job has ended.") : TerminalPane::tr("The shell has ended."));
    });
    return page;
}

} // namespace

TerminalPane::TerminalPane(Context& context)
    : Pane(context, Kind::Terminal)
    , m_cluster(new ClusterChoice(context))
    , m_tabs(new QTabBar)
    , m_pages(new QStackedWidget)
    , m_empty(new EmptyState)
{
    QPushButton* inJob = button(tr("Shell in a job"), "shellInJob");
    QPushButton* newJob = button(tr("Interactive GPU job…"), "interactiveJob");
    QPushButton* editorJob = button(tr("VS Code in a new job…"), "editorJob");
    QPushButton* login = button(tr("Login shell"), "loginShell", ButtonRole::Primary);
    header()->addWidget(m_cluster);
    header()->addStretch();
    for (QPushButton* each : {editorJob, inJob, newJob, login}) {
        header()->addWidget(each);
        each->setEnabled(m_cluster->count() > 0);
        connect(m_cluster, &QComboBox::currentIndexChanged, each, [each](int index) { each->setEnabled(index >= 0); });
    }
    inJob->setMenu(new QMenu(inJob));
    connect(inJob->menu(), &QMenu::aboutToShow, this, [this, inJob] { listRunningJobs(inJob->menu()); });
    connect(newJob, &QPushButton::clicked, this, [this] { askForNewJob(m_cluster->cluster()); });
    connect(editorJob, &QPushButton::clicked, this, [this] { askForEditorJob(m_cluster->cluster()); });
    connect(login, &QPushButton::clicked, this,
            [this] { open(m_cluster->cluster(), {}, m_cluster->cluster()->name()); });

    connect(&context, &Context::interactiveJobRequested, this, [this](const cluster::ClusterPtr& cluster) {
        m_cluster->setCluster(cluster);
        emit raiseRequested();
        askForNewJob(cluster);
    });
    connect(&context, &Context::shellRequested, this,
            [this](const cluster::ClusterPtr& cluster, const QByteArray& folder) {
                emit raiseRequested();
                open(cluster, terminal::inFolder(folder),
                     tr("%1 on %2").arg(displayText(baseName(folder)), cluster->name()));
            });

    const auto explainEmptiness = [this] {
        if (m_cluster->cluster())
            m_empty->present(tr("No terminal is open"),
                             tr("Terminals share the cluster's login, so you need no second password or code."));
        else
            presentConnection(m_empty, this->context(), {});
    };
    connect(m_cluster, &QComboBox::currentIndexChanged, this, explainEmptiness);
    explainEmptiness();
    buildTabs();
    body()->addWidget(m_tabs);
    body()->addWidget(m_pages, 1);
    body()->addWidget(m_empty, 1);

    refresh();
}

void TerminalPane::buildTabs()
{
    m_tabs->setObjectName("terminalTabs");
    m_tabs->setTabsClosable(true);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    connect(m_tabs, &QTabBar::tabCloseRequested, this, [this](int index) { closeTab(index); });
    connect(m_tabs, &QTabBar::currentChanged, this, &TerminalPane::refresh);
    connect(this, &Pane::raiseRequested, this, &TerminalPane::refresh, Qt::QueuedConnection);
    for (const int step : {-1, 1}) {
        new QShortcut(Qt::CTRL | (step < 0 ? Qt::Key_PageUp : Qt::Key_PageDown), this,
                      [this, step] { m_tabs->setCurrentIndex(m_tabs->currentIndex() + step); });
    }
}

void TerminalPane::listRunningJobs(QMenu* menu)
{
    menu->clear();
    const cluster::ClusterPtr cluster = m_cluster->cluster();
    const cluster::SnapshotPtr snapshot = cluster->jobs().snapshot();
    const QVersionNumber version = cluster->connection().facts().slurmVersion.valueOr({});
    for (const cluster::JobGroup& group : snapshot->mine) {
        for (const slurm::Job& job : group.members) {
            if (job.state != "RUNNING")
                continue;
            for (const QString& node : expandHostList(job.nodeList).valueOr({}).mid(0, mostListedShells / 4)) {
                const QString title = tr("%1 (%2) on %3").arg(displayText(job.name), job.id, node);
                if (menu->actions().size() < mostListedShells)
                    menu->addAction(
                        withoutMnemonic(title), this,
                        [this, title, launch = terminal::insideJob(job, node, version), weak = std::weak_ptr(cluster)] {
                            if (const cluster::ClusterPtr alive = weak.lock())
                                open(alive, launch, title);
                        });
            }
        }
    }
    if (menu->isEmpty())
        menu->addAction(withoutMnemonic(tr("None of your jobs is running on %1").arg(cluster->name())))
            ->setEnabled(false);
}

Task<> TerminalPane::askForNewJob(cluster::ClusterPtr cluster)
{
    auto* dialog = new NewJobDialog(context(), cluster, NewJobDialog::Use::Terminal, this);
    const bool isAccepted = co_await guard(this, runDialog(dialog));
    if (!isAccepted)
        co_return;
    open(cluster, dialog->launch(), tr("Job on %1").arg(cluster->name()));
    co_await guard(this, delay(3s));
    cluster->poller().follow({});
}

Task<> TerminalPane::askForEditorJob(cluster::ClusterPtr cluster)
{
    auto* dialog = new NewJobDialog(context(), cluster, NewJobDialog::Use::Editor, this);
    const bool isAccepted = co_await guard(this, runDialog(dialog));
    if (isAccepted)
        runDialog(new JobHostDialog(context(), cluster, dialog->submittedJob(), this));
}

void TerminalPane::open(const cluster::ClusterPtr& cluster, const Launch& launch, const QString& title)
{
    QWidget* page = terminalPage(cluster, launch, [this, cluster] { askForNewJob(cluster); });
    m_pages->addWidget(page);
    QStringList taken;
    for (int index = 0; index < m_tabs->count(); ++index)
        taken.append(m_tabs->tabText(index));
    m_tabs->setCurrentIndex(m_tabs->addTab(unusedTitle(withoutMnemonic(title), taken)));
    auto* console = page->findChild<Console*>();
    connect(console, &Console::stateChanged, this, &TerminalPane::countRunning);
    // The start is deferred until the page has its size.
    QTimer::singleShot(0, console, [console] { console->start(); });
}

Task<> TerminalPane::closeTab(int index)
{
    const QPointer<QWidget> page = m_pages->widget(index);
    const auto* console = page->findChild<Console*>();
    if (console->isRunning() && console->kind() == Launch::Kind::NewJob) {
        const Question question{tr("End the interactive job?"),
                                tr("Closing its terminal ends the job, and all that runs in it."), tr("End the job"),
                                tr("Keep it")};
        const bool isSure = co_await guard(this, confirm(this, question));
        if (!isSure || !page)
            co_return;
    }
    index = m_pages->indexOf(page);
    delete page;
    m_tabs->removeTab(index);
    refresh();
}

void TerminalPane::refresh()
{
    const bool hasTabs = m_tabs->count() > 0;
    m_tabs->setVisible(hasTabs);
    m_pages->setVisible(hasTabs);
    m_empty->setVisible(!hasTabs);
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    if (QWidget* page = m_pages->currentWidget())
        page->setFocus();
    countRunning();
}

void TerminalPane::countRunning()
{
    const qsizetype running = runningConsoles().size();
    setBadge({running > 0 ? QString::number(running) : QString()});
}

QList<Console*> TerminalPane::runningConsoles() const
{
    QList<Console*> consoles = findChildren<Console*>();
    consoles.removeIf(std::not_fn(&Console::isRunning));
    return consoles;
}

bool TerminalPane::mayClose()
{
    const auto holdsJob = [](const Console* console) { return console->kind() == Launch::Kind::NewJob; };
    const auto hasGuests = [](const cluster::ClusterPtr& cluster) {
        return cluster->connection().isConnected() && *cluster->connection().loginOptions().guests > 0;
    };
    const bool endsJob = std::ranges::any_of(runningConsoles(), holdsJob);
    if (m_mayQuit || (!endsJob && std::ranges::none_of(context().clusters().all(), hasGuests)))
        return true;
    confirmQuit(endsJob);
    return false;
}

Task<> TerminalPane::confirmQuit(bool endsJob)
{
    const Question question{
        endsJob ? tr("Quit and end your interactive jobs?") : tr("Quit and disconnect your editor or command?"),
        endsJob ? tr("A job that was started in a terminal ends with it.")
                : tr("Another program is using this window's login. It will be cut off, and its job goes on."),
        tr("Quit"), tr("Do not quit")};
    m_mayQuit = co_await guard(this, confirm(this, question));
    if (m_mayQuit)
        window()->close();
}

} // namespace outrigger::gui
