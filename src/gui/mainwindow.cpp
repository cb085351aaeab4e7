#include "gui/mainwindow.h"

#include "gui/clusters/clusterdialog.h"
#include "gui/clusters/clusterstatus.h"
#include "gui/clusters/dialogprompter.h"
#include "gui/desktop/notifier.h"
#include "gui/diagnosis/jobnotes.h"
#include "gui/gpus/avoidancenotice.h"
#include "gui/gpuuse/idlealerts.h"
#include "gui/sidebar.h"
#include "gui/widgets/card.h"
#include "gui/widgets/dialogs.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QStatusBar>

namespace outrigger::gui {
namespace {

const QStringList& themeNames()
{
    static const QStringList names{"system", "light", "dark"};
    return names;
}

Theme::Mode savedTheme(const QSettings& settings)
{
    return Theme::Mode(std::max<qsizetype>(themeNames().indexOf(settings.value("theme").toString()), 0));
}

ssh::Keychain keychainOf(MainWindow* window, const Folders& folders)
{
    return ssh::Keychain(folders.config, [open = QPointer(window)](const Error& error) {
        if (open)
            emit open->context().problemReported(error);
    });
}

void addPasswordMenu(QMenu* parent, const ssh::Keychain& keychain)
{
    QMenu* menu = parent->addMenu(MainWindow::tr("&Forget saved password"));
    QObject::connect(parent, &QMenu::aboutToShow, menu, [menu, keychain] {
        menu->clear();
        for (const QString& account : keychain.accounts())
            menu->addAction(withoutMnemonic(account), menu, [keychain, account] { keychain.forget(account); });
        menu->setEnabled(!menu->isEmpty());
    });
}

void addThemeMenu(QMenu* parent, QSettings& settings)
{
    QMenu* menu = parent->addMenu(MainWindow::tr("&Theme"));
    auto* group = new QActionGroup(menu);
    const QStringList titles{MainWindow::tr("As the &system"), MainWindow::tr("&Light"), MainWindow::tr("&Dark")};
    for (int mode = 0; mode < titles.size(); ++mode) {
        QAction* action = menu->addAction(titles[mode], menu, [&settings, mode] {
            settings.setValue("theme", themeNames()[mode]);
            Theme::instance().apply(Theme::Mode(mode));
        });
        action->setCheckable(true);
        action->setChecked(savedTheme(settings) == Theme::Mode(mode));
        action->setActionGroup(group);
    }
}

} // namespace

MainWindow::MainWindow(const Folders& folders, const QString& sshConfig)
    : m_context(folders, {sshConfig, std::make_shared<DialogPrompter>(this), keychainOf(this, folders)})
{
    // The store reads them while the widgets are made.
    loadClusters();
    QApplication::setApplicationDisplayName("Outrigger");
    Theme::instance().apply(savedTheme(m_context.settings()));
    setWindowIcon(QIcon(":/icons/outrigger.svg"));
    if (!restoreGeometry(m_context.settings().value("window/geometry").toByteArray()))
        resize(1280, 720);

    m_context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) { watchCluster(cluster); });
    buildFrame();
    buildMenus();
    m_panes->currentWidget()->setFocus();

    connect(&m_context, &Context::addClusterRequested, this, [this] { openClusterDialog({}); });
    connect(&m_context, &Context::editClusterRequested, this, &MainWindow::openClusterDialog);
    connect(&m_context, &Context::problemReported, this, [this](const Error& error) { m_problem->present(error); });
    connect(&m_context.clusters(), &cluster::ClusterList::profileFailed, &m_context, &Context::problemReported);
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_context.clusters().load();
    });
}

MainWindow::~MainWindow()
{
    // They refer to the context, which would otherwise go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete findChild<Notifier*>();
    delete centralWidget();
}

void MainWindow::finishStarting()
{
    new Notifier(m_context, this);
    announceIdleGpus(m_context);
    m_context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) { watchForTrouble(m_context, cluster); });
}

void MainWindow::buildFrame()
{
    m_panes = new PaneStack(m_context);
    connect(m_panes, &PaneStack::completed, this, &MainWindow::finishStarting);
    m_problem = new Card(Card::Shape::Strip);
    m_problem->setObjectName("windowProblem");
    m_problem->addDismissButton();

    auto* right = tightLayout<QVBoxLayout>();
    right->addWidget(m_problem);
    right->addWidget(new AvoidanceNotice(m_context));
    right->addWidget(m_panes, 1);
    setCentralWidget(new QWidget);
    auto* row = tightLayout<QHBoxLayout>(centralWidget());
    row->addWidget(new Sidebar(m_context, *m_panes));
    row->addLayout(right, 1);

    m_freshness = new ElidedLabel;
    m_freshness->setObjectName("freshness");
    m_freshness->setContentsMargins(10, 0, 0, 0);
    statusBar()->addWidget(m_freshness, 1);
    statusBar()->setSizeGripEnabled(false);
    auto* clock = new QTimer(m_freshness);
    clock->callOnTimeout(this, [this] { m_freshness->setText(freshnessOf(m_context.clusters().all())); });
    clock->start(1s);
}

void MainWindow::buildMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New job"), QKeySequence::New, this, [this] { emit m_context.editorRequested({}, {}); });
    file->addAction(tr("&Add cluster…"), &m_context, &Context::addClusterRequested);
    addPasswordMenu(file, *m_context.clusters().access().keychain);
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int kind = 0; kind < Pane::kindCount; ++kind)
        view->addAction(Pane::titleOf(Pane::Kind(kind)), Qt::CTRL | Qt::Key(Qt::Key_1 + kind), this,
                        [this, kind] { m_panes->open(Pane::Kind(kind)); });
    view->addSeparator();
    view
        ->addAction(tr("&Refresh jobs"), QKeySequence::Refresh, this,
                    [this] {
                        for (const cluster::ClusterPtr& cluster : m_context.clusters().all())
                            cluster->poller().follow({});
                    })
        ->setObjectName("refresh");
    addThemeMenu(view, m_context.settings());
    QAction* notifications = view->addAction(
        tr("&Notify about jobs"), this, [this](bool isOn) { m_context.settings().setValue("notifications", isOn); });
    notifications->setCheckable(true);
    notifications->setChecked(m_context.settings().value("notifications", true).toBool());
}

void MainWindow::watchCluster(const cluster::ClusterPtr& cluster)
{
    connect(&cluster->jobs(), &cluster::JobTracker::storeFailed, this,
            [this, id = cluster->id()](const Error& error) { reportStoreFailure(id, error); });
    cluster->watch();
    if (!cluster->connection().isConnected())
        cluster->connection().logIn(cluster::Connection::Prompts::Never);
}

Task<> MainWindow::reportStoreFailure(qint64 cluster, Error error)
{
    // It is no fault if another copy of the app has removed the cluster.
    std::ignore = co_await guard(this, m_context.clusters().load());
    if (m_context.clusters().byId(cluster))
        m_problem->present(error);
}

void MainWindow::openClusterDialog(const cluster::ClusterPtr& existing)
{
    runDialog(new ClusterDialog(m_context, existing, this));
}

Task<> MainWindow::loadClusters()
{
    const Result<> loaded = co_await guard(this, m_context.clusters().load());
    if (!loaded)
        m_problem->present(loaded.error());
    else if (m_context.clusters().all().isEmpty())
        openClusterDialog({});
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_panes->mayClose());
    m_context.settings().setValue("window/geometry", saveGeometry());
}

} // namespace outrigger::gui
