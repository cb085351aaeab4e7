#include "gui/mainwindow.h"

#include "core/settingskeys.h"
#include "gui/clusters/activitydialog.h"
#include "gui/clusters/clusterdialog.h"
#include "gui/clusters/clusterstatus.h"
#include "gui/clusters/dialogprompter.h"
#include "gui/clusters/reviewquestion.h"
#include "gui/clusters/sitedraftdialog.h"
#include "gui/desktop/desktop.h"
#include "gui/desktop/notifier.h"
#include "gui/gpus/avoidancenotice.h"
#include "gui/jobs/jobspane.h"
#include "gui/menus.h"
#include "gui/sidebar.h"
#include "gui/widgets/card.h"
#include "gui/widgets/clickguard.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/noticeoverlay.h"
#include "gui/widgets/taborder.h"
#include "services/clusterservices.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QFontDatabase>
#include <QImageReader>
#include <QMimeData>
#include <QStatusBar>
#include <QThreadPool>

namespace outrigger::gui {
namespace {

constexpr auto longestWaitForJobs = 50ms;

ssh::Keychain keychainOf(MainWindow* window, const Folders& folders)
{
    return ssh::Keychain(folders.config, [open = QPointer(window)](const Error& error) {
        if (open)
            emit open->context().problemReported(error);
    });
}

/// Qt finds the fonts and the image plug-ins when they are first used, which another processor core can do sooner.
void loadFontsAndPluginsInBackground()
{
    QThreadPool::globalInstance()->start([] {
        std::ignore = QFontDatabase::families();
        std::ignore = QImageReader::supportedImageFormats();
    });
}

QString droppedFolderOf(const QDropEvent& event)
{
    const QString path = event.mimeData()->urls().value(0).toLocalFile();
    return !event.source() && QFileInfo(path).isDir() ? path : QString();
}

} // namespace

MainWindow::MainWindow(const Folders& folders, const QString& sshConfig)
    : m_context(folders, {sshConfig, std::make_shared<DialogPrompter>(this), keychainOf(this, folders), false,
                          ssh::Sharing::Offers})
{
    // Loading starts first, so that the store reads the clusters while the widgets are created.
    loadClusters();
    loadFontsAndPluginsInBackground();
    QApplication::setApplicationDisplayName("Outrigger");
    ClickGuard::install();
    setAcceptDrops(true);
    if (!restoreGeometry(m_context.settings().value(setting::windowGeometry).toByteArray()))
        resize(1280, 720);

    m_context.forEachCluster(this, [this](const cluster::ClusterPtr& cluster) { watchCluster(cluster); });
    askBeforeSubmitting(m_context, this);
    buildFrame();
    Menus::addTo(this);
    // The style sheet comes last, because each change of a parent would apply it to all children again.
    Theme::instance().apply(Theme::modeNamed(m_context.settings().value(setting::theme).toString()));
    m_panes->open(Pane::kindNamed(m_context.settings().value(setting::shownPane).toString()));
    m_panes->currentWidget()->setFocus();
    holdFirstPaint();

    connect(&m_context, &Context::addClusterRequested, this, [this] { openClusterDialog({}); });
    connect(&m_context, &Context::editClusterRequested, this,
            [this](const cluster::ClusterPtr& cluster) { openClusterDialog(cluster); });
    connect(&m_context, &Context::activityRequested, this, [this](const cluster::ClusterPtr& cluster) {
        auto* dialog = new ActivityDialog(m_context, cluster, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    });
    connect(&m_context, &Context::problemReported, this, [this](const Error& error) { m_problem->present(error); });
    connect(&m_context.clusters(), &cluster::ClusterList::profileFailed, &m_context, &Context::problemReported);
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_context.clusters().load();
    });
}

MainWindow::~MainWindow()
{
    // These objects refer to the context, which would otherwise be destroyed before them.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete findChild<Notifier*>();
    delete centralWidget();
}

/// The remembered jobs arrive in a moment. A window that was painted without them would flicker, and show them later.
void MainWindow::holdFirstPaint()
{
    setUpdatesEnabled(false);
    const auto release = [this] { setUpdatesEnabled(true); };
    QTimer::singleShot(longestWaitForJobs, this, release);
    connect(m_panes->findChild<JobsPane*>(), &JobsPane::jobsListed, this, release, Qt::SingleShotConnection);
}

void MainWindow::finishStarting()
{
    setWindowIcon(QIcon(":/icons/outrigger.svg"));
    new Notifier(m_context, this);
    followColourScheme(this);
    m_context.forEachCluster(
        this, [this](const cluster::ClusterPtr& cluster) { m_context.servicesOf(cluster).resumeWork(); });
}

void MainWindow::buildFrame()
{
    setCentralWidget(new QWidget);
    m_panes = new PaneStack(m_context, centralWidget());
    connect(m_panes, &PaneStack::completed, this, &MainWindow::finishStarting);
    m_problem = new Card(Card::Shape::Strip);
    m_problem->setObjectName("windowProblem");
    m_problem->addDismissButton();

    auto* row = tightLayout<QHBoxLayout>(centralWidget());
    row->addWidget(new Sidebar(m_context, *m_panes));
    row->addWidget(m_panes, 1);
    new NoticeOverlay(m_panes, {m_problem, new AvoidanceNotice(m_context)});

    m_freshness = new ElidedLabel;
    m_freshness->setObjectName("freshness");
    m_freshness->setContentsMargins(10, 0, 0, 0);
    statusBar()->addWidget(m_freshness, 1);
    statusBar()->setSizeGripEnabled(false);
    auto* clock = new QTimer(m_freshness);
    clock->callOnTimeout(this, [this] { m_freshness->setText(freshnessOf(m_context.clusters().all())); });
    clock->start(1s);
}

void MainWindow::openFiles(const QStringList& files)
{
    for (const QString& file : files) {
        m_panes->complete();
        if (QFileInfo(file).isDir())
            emit m_context.projectRequested(QFile::encodeName(file));
        else
            emit m_context.editFileRequested({}, QFile::encodeName(file));
    }
}

void MainWindow::announce(const QString& news)
{
    statusBar()->showMessage(news, 6000);
}

void MainWindow::watchCluster(const cluster::ClusterPtr& cluster)
{
    services::ClusterServices& services = m_context.servicesOf(cluster);
    connect(&services, &services::ClusterServices::storeFailed, this,
            [this, id = cluster->id()](const Error& error) { reportStoreFailure(id, error); });
    connect(&services, &services::ClusterServices::alerted, &m_context, &Context::notifyAboutJob);
    if (m_hasLoadedClusters)
        return services.watch();
    // At the start, the remembered jobs are painted before the logins take the processor.
    cluster->jobs().load();
    QTimer::singleShot(longestWaitForJobs, &services, &services::ClusterServices::watch);
}

Task<> MainWindow::reportStoreFailure(qint64 cluster, Error error)
{
    // The failure is expected if another copy of the app has removed the cluster, and is then not shown.
    std::ignore = co_await guard(this, m_context.clusters().load());
    if (m_context.clusters().byId(cluster))
        m_problem->present(error);
}

Task<> MainWindow::openClusterDialog(cluster::ClusterPtr existing)
{
    auto* dialog = new ClusterDialog(m_context, existing, this);
    const bool isSaved = co_await guard(this, runDialog(dialog));
    const cluster::ClusterPtr added = isSaved ? dialog->added() : nullptr;
    if (added && added->settings().site.isEmpty() && added->connection().isConnected())
        runDialog(new SiteDraftDialog(m_context, added, this));
}

Task<> MainWindow::loadClusters()
{
    const Result<> loaded = co_await guard(this, m_context.clusters().load());
    m_hasLoadedClusters = true;
    if (!loaded)
        m_problem->present(loaded.error());
    else if (m_context.clusters().all().isEmpty())
        openClusterDialog({});
}

bool MainWindow::focusNextPrevChild(bool isForward)
{
    orderTabStops(centralWidget());
    return QMainWindow::focusNextPrevChild(isForward);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (droppedFolderOf(*event).isEmpty())
        return;
    // A file manager would take an accepted move as its cue to delete the folder.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (const QString folder = droppedFolderOf(*event); !folder.isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        openFiles({folder});
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_panes->mayClose());
    m_context.settings().setValue(setting::windowGeometry, saveGeometry());
    m_context.settings().setValue(setting::shownPane, Pane::nameOf(m_panes->current()));
}

} // namespace outrigger::gui
